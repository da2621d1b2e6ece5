"""Golf on a grid, and its numbered cards."""
