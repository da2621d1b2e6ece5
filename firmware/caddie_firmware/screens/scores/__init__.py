"""A hand's result, the scorecard, the standings and the winner."""
