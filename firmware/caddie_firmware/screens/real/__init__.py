"""Keeping the score of real cards."""
