"""The sports, and their "five in one" cards."""
