"""Official MicroPython: finding the image, and checking that it suits the board."""

import hashlib
import re
import struct
import sys
import urllib.request
from http.client import HTTPException
from pathlib import Path

import platformdirs

from .. import output_files
from ..errors import CaddieError
from . import uf2
from .boards import BLOCK_SIZE, Target, identify

RELEASE = "20260406-v1.28.0"
DOWNLOADS = "https://micropython.org/resources/firmware"
OLDEST = (1, 21)  # the first whose `machine.PWM` takes our arguments
_DIGESTS = {
    "pico": "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152",
    "pico-w": "a0210c9c8a085391cb66f530c298a5a4fb804a9d072289254c24df5fdf210f7a",
    "pico2": "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae",
}
_LARGEST_DOWNLOAD = 32 << 20  # bytes


def cache_folder() -> Path:
    return platformdirs.user_cache_path("card-caddie", appauthor=False)


def file_name(target: Target) -> str:
    return f"{target.product}-{RELEASE}.uf2"


def cached(target: Target, cache: Path) -> Path | None:
    """The pinned release, if a sound copy is there."""
    path = cache / file_name(target)
    return path if path.exists() and not _fault(target, path.read_bytes()) else None


def download(target: Target, cache: Path, site: str = DOWNLOADS) -> Path:
    """The pinned release, from the cache if a sound copy is there."""
    path = cache / file_name(target)
    if not cached(target, cache):
        url = f"{site}/{path.name}"
        data = _fetch(url)
        if fault := _fault(target, data):
            raise CaddieError(f"{url} is not the official image: {fault}.")
        cache.mkdir(parents=True, exist_ok=True)
        output_files.write(path, data)
    if target.key not in _DIGESTS:
        print(
            f"Warning: no SHA-256 is known for {path.name}, so it was not checked.", file=sys.stderr
        )
    return path


def _fetch(url: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            return bytes(response.read(_LARGEST_DOWNLOAD))
    except (OSError, HTTPException) as error:
        raise CaddieError(
            f"Could not download MicroPython ({error}). Get {url} "
            "and name it with --micropython FILE or CADDIE_MICROPYTHON."
        ) from error


def _fault(target: Target, data: bytes) -> str | None:
    try:
        uf2.decode(data)
    except ValueError as error:
        return str(error)
    if target.key in _DIGESTS and hashlib.sha256(data).hexdigest() != _DIGESTS[target.key]:
        return "its SHA-256 differs"
    return None


def official(target: Target, file: Path | None) -> uf2.Uf2:
    return load(file or download(target, cache_folder()), target)


def load(path: Path, target: Target) -> uf2.Uf2:
    image = uf2.read(path)
    program = image.contents()
    built_for = identify(program)
    version = re.search(rb"MicroPython v(\d+)\.(\d+)", program)
    wanted = file_name(target)
    if built_for is None or version is None:
        raise CaddieError(f"{path} is not MicroPython for a Raspberry Pi Pico. Get {wanted}.")
    if built_for != target:
        raise CaddieError(
            f"{path} is for a {built_for.key}, not a {target.key}. "
            f"Use --board {built_for.key}, or get {wanted}."
        )
    if (int(version[1]), int(version[2])) < OLDEST:
        raise CaddieError(f"{path} holds {version[0].decode()}, which is too old. Get {wanted}.")
    if max(image.pages) >= target.files_start:
        raise CaddieError(f"{path} already holds files. Get plain MicroPython: {wanted}.")
    # The image declares its own file system. Given any other size, it would format ours.
    if struct.pack("<II", target.files_start, target.blocks * BLOCK_SIZE) not in program:
        raise CaddieError(f"{path} lays out its flash in an unknown way. Get {wanted}.")
    return image
