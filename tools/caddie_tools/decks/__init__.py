"""Owners' decks: reading them from CSV files, and installing them."""
