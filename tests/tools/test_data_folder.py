import contextlib
import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest

from caddie_firmware.storage.envelope import seal
from caddie_tools import backup
from caddie_tools.data_folder import UNDO_FILE, FolderSaves
from caddie_tools.errors import CaddieError
from support.command import bound_by_permissions, caddie, command_line, in_a_shell

OLD = {"settings.a": seal(1, {}), "state/1.a": seal(1, "old"), "state/2.b": b""}
NEW = {"settings.a": seal(2, {}), "state/1.a": seal(1, "new"), "later/kind.b": b"\xff damaged"}
DECK = Path(__file__).parents[1] / "data" / "inputs" / "deck-qty.csv"


def folder_of(files, folder):
    folder.mkdir(exist_ok=True)
    saves = FolderSaves(folder)
    for name, data in files.items():
        saves.write(name, data)
    return saves


def on_disk(folder):
    paths = [path for path in folder.rglob("*.[ab]") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("killed", [True, False], ids=["killed", "interrupted"])
def test_a_restore_stopped_at_any_step_leaves_the_old_saves_or_the_new(killed, tmp_path):
    def stopping(call, steps, stop):
        def step(*arguments, **options):
            number = next(steps)
            if number == stop or (killed and number > stop):  # the dead tidy nothing up
                raise KeyboardInterrupt
            return call(*arguments, **options)

        return step

    found = []
    for stop in range(30):
        folder, steps = tmp_path / str(stop), itertools.count()
        saves = folder_of(OLD, folder)
        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(KeyboardInterrupt):
            for name in ("replace", "unlink"):
                patch.setattr(Path, name, stopping(getattr(Path, name), steps, stop))
            saves.replace(NEW)
        found.append(saves.read())
        assert found[-1] in (OLD, NEW)
        with saves.changing():
            assert on_disk(folder) == found[-1]
        assert not (folder / UNDO_FILE).exists()
    assert (found[0], found[-1]) == (OLD, NEW)


def test_a_restore_that_meets_an_obstacle_changes_nothing(tmp_path):
    saves = folder_of(OLD | {"later": b"somebody's own"}, tmp_path)
    with pytest.raises(FileExistsError):
        saves.replace(NEW)
    assert on_disk(tmp_path) == OLD
    assert not (tmp_path / UNDO_FILE).exists()


def test_somebodys_large_file_is_neither_backed_up_nor_replaced(tmp_path):
    saves = folder_of(OLD | {"libbig.a": bytes(2 << 20)}, tmp_path)
    assert saves.read() == OLD
    with pytest.raises(CaddieError, match=r"libbig\.a is larger"):
        saves.replace({"libbig.a": b""})


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_while_one_plays_others_may_only_read_and_the_lock_dies_with_it(tmp_path):
    data, file = tmp_path / "data", tmp_path / "backup"
    caddie("play", "--data", data, "--keys", "ok ok")
    ours, theirs = os.openpty()
    with subprocess.Popen(command_line("play", "--data", data), stdin=theirs, stdout=theirs) as one:
        try:
            os.close(theirs)
            os.read(ours, 1)  # it has begun to draw
            before = on_disk(data)
            for reader in (["backup", file], ["history"], ["config"]):
                assert caddie(*reader, "--data", data).returncode == 0
            for writer in (
                ["play", "--keys", "ok"],
                ["restore", file],
                ["deck", "install", DECK],
                ["deck", "remove", "any"],
                ["config", "sound=9"],
                ["config", "--reset"],
            ):
                done = caddie(*writer, "--data", data)
                assert (done.returncode, "Another caddie command" in done.stderr) == (1, True)
        finally:
            one.kill()
            os.close(ours)
    assert on_disk(data) == backup.decode(file.read_text()) == before
    assert caddie("restore", file, "--data", data).returncode == 0


@pytest.mark.parametrize(
    ("name", "mode", "cause"),
    [("", 0o555, "read-only"), ("state", 0o555, "read-only"), ("state/1.a", 0o200, "not be read")],
)
def test_a_folder_that_cannot_be_saved_in_is_refused_with_the_cause(name, mode, cause, tmp_path):
    user = bound_by_permissions()
    folder_of(OLD, tmp_path)
    (tmp_path / name).chmod(mode)
    done = caddie("play", "--data", tmp_path, "--keys", "ok ok", prefix=user)
    if not name:
        assert caddie("history", "--data", tmp_path, prefix=user).returncode == 0
    (tmp_path / name).chmod(0o755)
    assert (done.returncode, done.stdout) == (1, "")
    assert str(tmp_path / name) in done.stderr
    assert cause in done.stderr
    assert on_disk(tmp_path) == OLD


def test_a_save_that_fails_during_play_fails_the_command(tmp_path):
    no_room = in_a_shell('ulimit -f 0; "$@"')
    arguments = ("play", "--data", tmp_path, "--keys", "ok ok")
    done = caddie(*arguments, prefix=no_room, PYTHONDONTWRITEBYTECODE=1)
    assert (done.returncode, "File too large" in done.stderr) == (1, True)
