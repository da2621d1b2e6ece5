import os
import subprocess
import sys


def command_line(*arguments):
    return [sys.executable, "-m", "caddie_tools", *map(str, arguments)]


def environment(variables):
    inherited = {name: value for name, value in os.environ.items() if name != "CADDIE_MICROPYTHON"}
    return inherited | {name: str(value) for name, value in variables.items()}


def caddie(*arguments, stdin=b"", **variables):
    """Run the command as a user would. It must never end in a traceback."""
    done = subprocess.run(
        command_line(*arguments), input=stdin, capture_output=True, env=environment(variables)
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done
