"""The error that the `caddie` command prints without a traceback."""


class CaddieError(Exception):
    """Its message names the cause, and says what to do where that is known."""
