"""Bringing the device back in step with the table."""
