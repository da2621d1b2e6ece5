"""Making the voice clips, and checking that they are understood."""
