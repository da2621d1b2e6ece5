"""What every match has: the menu, the result, the scorecard and the winner."""
