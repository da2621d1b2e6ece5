"""The rules of six card games: no hardware, clock, files or screen.

The same source runs on CPython and MicroPython. This file imports nothing, so that
the device loads only the game that is being played.
"""
