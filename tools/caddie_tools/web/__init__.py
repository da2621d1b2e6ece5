"""The firmware in a browser."""
