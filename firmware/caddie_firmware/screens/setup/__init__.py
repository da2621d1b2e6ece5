"""Home, and setting up a match."""
