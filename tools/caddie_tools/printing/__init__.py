"""Printable cards, covers and rule cards. All lengths are millimetres."""
