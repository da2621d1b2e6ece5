"""Buttons, panel and sound, built on the board's pins and bytes."""
