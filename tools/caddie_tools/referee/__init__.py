"""Answers records about a hand or a match, through the same engine as the device.

This package runs on MicroPython too, so that the engine can be checked there.
"""
