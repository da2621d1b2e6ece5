import shutil

import pytest
import trimesh

from caddie_hardware import case

pytestmark = pytest.mark.skipif(not shutil.which("openscad"), reason="OpenSCAD is not installed")


def test_the_files_are_watertight_clear_the_parts_and_lie_on_the_bed(tmp_path):
    assert case.write(tmp_path) == []
    for name in case.PRINTED:
        mesh = trimesh.load_mesh(tmp_path / f"case-{name}.stl")
        assert mesh.is_volume
        assert mesh.bounds[0].tolist() == pytest.approx([0, 0, 0])


def test_a_low_lid_and_a_hole_in_a_mesh_are_both_found():
    meshes = case.export("head_room=7.8")
    assert any("lid runs into the contents" in fault for fault in case.faults(meshes))
    meshes["door"].update_faces(range(1, len(meshes["door"].faces)))
    assert case.faults(meshes) == ["the door is not watertight"]
