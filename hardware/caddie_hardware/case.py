"""Exports the case's STL files, and checks them by geometry: python -m caddie_hardware.case DIR."""

import itertools
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import trimesh

SOURCE = Path(__file__).parents[1] / "case.scad"
PRINTED = ("base", "lid", "door", "caps")
_TOUCHING = 0.05  # cubic millimetres: no more than the rounding in an STL file


def export(*changes: str) -> dict[str, trimesh.Trimesh]:
    """Each part where it sits in the closed case, and the contents. A change is "NAME=VALUE"."""

    def one(part: str) -> trimesh.Trimesh:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "part.stl")
            options = [f"-D{change}" for change in (f'part="{part}"', *changes)]
            subprocess.run(
                ["openscad", "-o", path, *options, SOURCE], check=True, capture_output=True
            )
            return trimesh.load_mesh(path)

    parts = (*PRINTED, "contents")
    with ThreadPoolExecutor() as pool:
        return dict(zip(parts, pool.map(one, parts)))


def faults(meshes: dict[str, trimesh.Trimesh]) -> list[str]:
    found = [f"the {name} is not watertight" for name, mesh in meshes.items() if not mesh.is_volume]
    if found:
        return found
    for name in PRINTED:
        if meshes[name].body_count != (6 if name == "caps" else 1):
            found.append(f"the {name} is in {meshes[name].body_count} pieces")
    for one, other in itertools.combinations(meshes, 2):
        shared = trimesh.boolean.intersection([meshes[one], meshes[other]], engine="manifold")
        if len(shared.faces) and shared.area and abs(_volume(shared)) > _TOUCHING:
            found.append(
                f"the {one} runs into the {other} within {shared.bounds.round(1).tolist()}"
            )
    return found


def _volume(mesh: trimesh.Trimesh) -> float:
    """Faces that only touch have none, and trimesh would divide by that."""
    a, b, c = mesh.triangles.transpose(1, 0, 2)
    return float((a * np.cross(b, c)).sum() / 6)


def write(folder: Path) -> list[str]:
    """Each part lies ready to print, on its flat side. Returns what is wrong, if anything."""
    meshes = export()
    if found := faults(meshes):
        return found
    folder.mkdir(parents=True, exist_ok=True)
    for name in PRINTED:
        mesh = meshes[name]
        if name == "lid":
            mesh.apply_transform(np.diag([1, -1, -1, 1]))
        mesh.apply_translation(-mesh.bounds[0])
        mesh.export(folder / f"case-{name}.stl")
    return []


if __name__ == "__main__":
    if not shutil.which("openscad"):
        sys.exit("Install OpenSCAD, from openscad.org or your package manager.")
    sys.exit("\n".join(write(Path(sys.argv[1]))) or None)
