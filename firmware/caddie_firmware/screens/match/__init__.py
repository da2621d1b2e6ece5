"""What is needed all through a match: the base of its screens, and the menu."""
