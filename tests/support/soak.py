import os

# `make soak` runs the long tests at their full size.
SOAK = bool(os.environ.get("CADDIE_SOAK"))
