"""LINE-O is played with the sports' deck."""

from ..sports.deck import NAMES, built_in

__all__ = ("NAMES", "built_in")
