"""Building the file that goes on a board."""
