from PIL import Image

from caddie_tools import pictures
from caddie_tools.sim.device import Device
from support.command import caddie
from support.images import fake_micropython


def test_emulate_runs_the_built_file(built, tmp_path):
    (tmp_path / "caddie.uf2").write_bytes(built.encode())
    done = caddie("emulate", tmp_path / "caddie.uf2", "--keys", "down", "--png", tmp_path / "a.png")
    device = Device()
    device.run("down")
    assert done.returncode == 0
    with Image.open(tmp_path / "a.png") as saved:
        assert saved.convert("RGB") == pictures.image(device.pixels()).convert("RGB")


def test_emulate_refuses_another_boards_file(tmp_path):
    (tmp_path / "two.uf2").write_bytes(fake_micropython("pico2"))
    done = caddie("emulate", tmp_path / "two.uf2")
    assert (done.returncode, "--board pico" in done.stderr) == (1, True)
