"""Scripts for working on the project. They are not installed with it."""

import caddie_tools  # noqa: F401  (gives CPython a `framebuf` before any firmware is imported)
