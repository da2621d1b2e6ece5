"""Writes all that a builder needs, with checksums: python -m caddie_dev.release DIR [IMAGE]...

An IMAGE is official MicroPython for one of the boards. Those that are not given are downloaded.
"""

import hashlib
import io
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from caddie_hardware import case
from caddie_tools import licences
from caddie_tools.decks import pack
from caddie_tools.errors import CaddieError
from caddie_tools.image import micropython, uf2
from caddie_tools.image.boards import TARGETS, identify
from caddie_tools.image.build import build
from caddie_tools.printing.document import PAPERS, make_pdf
from caddie_tools.web import runtime, site


def contents(images: list[Path], web_runtime: Path) -> dict[str, bytes]:
    given = {identify(uf2.read(path).contents()): path for path in images}
    if None in given:
        raise CaddieError(f"{given[None]} is not MicroPython for a Raspberry Pi Pico.")
    files = {
        f"caddie-{key}.uf2": build(target, given.get(target)) for key, target in TARGETS.items()
    }
    files[licences.FILE] = licences.for_uf2()
    files["web.zip"] = _zipped(site.contents(web_runtime))
    for name in pack.BUILT_IN:
        for paper in PAPERS:
            for suffix, backs in (("", False), ("-with-backs", True)):
                files[f"cards-{name}-{paper}{suffix}.pdf"] = make_pdf(
                    pack.built_in(name), paper, backs
                )
    return files


def write(files: dict[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sums = "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    for name, data in (files | {"SHA256SUMS": sums.encode()}).items():
        (folder / name).write_bytes(data)


def _zipped(files: dict[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _case() -> dict[str, bytes]:
    if not shutil.which("openscad"):
        print("OpenSCAD is not installed, so the case is left out.")
        return {}
    with tempfile.TemporaryDirectory() as folder:
        if found := case.write(Path(folder)):
            raise CaddieError("; ".join(found))
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def main() -> None:
    folder, *images = sys.argv[1:]
    paths = [Path(name) for name in (os.environ.get("CADDIE_MICROPYTHON"), *images) if name]
    try:
        write(contents(paths, runtime.fetch(micropython.cache_folder())) | _case(), Path(folder))
    except (CaddieError, OSError) as error:
        sys.exit(
            f"{error}\nMicroPython's files can be given as: make release IMAGES='one.uf2 two.uf2'"
        )
    print(f"Wrote the release to {folder}.")


if __name__ == "__main__":
    main()
