"""What the dealt draw-and-swap games share."""
