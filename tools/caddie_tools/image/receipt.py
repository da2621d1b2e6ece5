"""Which files on a board are ours.

Our own packages' folders are. Other paths, such as main.py, are ours only while they match the
receipt that was installed with them.
"""

import hashlib

PATH = "lib/caddie_firmware/receipt.txt"
FOLDERS = ("lib/caddie_engine", "lib/caddie_firmware")
_OUR_KINDS = (".mpy", ".bin")
_SHORT = 16  # hex digits


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def in_our_folders(path: str) -> bool:
    return path.startswith(tuple(f"{folder}/" for folder in FOLDERS))


def entries(digests: dict[str, str]) -> set[tuple[str, str]]:
    return {(path, each[:_SHORT]) for path, each in digests.items() if not in_our_folders(path)}


def encode(listed: set[tuple[str, str]]) -> bytes:
    return "".join(f"{path} {short}\n" for path, short in sorted(listed)).encode()


def decode(data: bytes) -> set[tuple[str, str]]:
    lines = [line.split() for line in data.decode(errors="replace").splitlines()]
    return {(line[0], line[1]) for line in lines if len(line) == 2}


def is_ours(path: str, digest: str, listed: set[tuple[str, str]]) -> bool:
    return path.endswith(_OUR_KINDS) if in_our_folders(path) else (path, digest[:_SHORT]) in listed


def with_receipt(files: dict[str, bytes]) -> dict[str, bytes]:
    digests = {path: digest(data) for path, data in files.items()}
    return files | {PATH: encode(entries(digests))}
