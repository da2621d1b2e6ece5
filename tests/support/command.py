import os
import shutil
import subprocess
import sys

import pytest


def command_line(*arguments):
    return [sys.executable, "-m", "caddie_tools", *map(str, arguments)]


def environment(variables):
    inherited = {name: value for name, value in os.environ.items() if name != "CADDIE_MICROPYTHON"}
    return inherited | {name: str(value) for name, value in variables.items()}


def in_a_shell(script):
    """A prefix that runs the command where the script has "$@"."""
    if sys.platform != "linux":
        pytest.skip("needs Linux's shell and limits")
    return ["sh", "-c", script, "sh"]


def bound_by_permissions():
    """A prefix that takes from root its right to ignore a file's mode."""
    if sys.platform == "win32" or (os.geteuid() == 0 and not shutil.which("setpriv")):
        pytest.skip("needs file modes that bind this user")
    rights = "-dac_override,-dac_read_search"
    return [] if os.geteuid() else ["setpriv", f"--bounding-set={rights}", f"--inh-caps={rights}"]


def caddie(*arguments, stdin=b"", prefix=(), **variables):
    """Run the command as a user would. It must never end in a traceback."""
    command = [*prefix, *command_line(*arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, env=environment(variables))
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done
