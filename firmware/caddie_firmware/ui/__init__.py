"""Drawing, and the widgets that screens are built from."""
