"""Programs that are sent to the board as source. They run there, and import nothing of ours."""
