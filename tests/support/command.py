import os
import subprocess
import sys


def caddie(*arguments, stdin=b"", **environment):
    """Run the command as a user would. It must never end in a traceback."""
    inherited = {name: value for name, value in os.environ.items() if name != "CADDIE_MICROPYTHON"}
    done = subprocess.run(
        [sys.executable, "-m", "caddie_tools", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=inherited | {name: str(value) for name, value in environment.items()},
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done
