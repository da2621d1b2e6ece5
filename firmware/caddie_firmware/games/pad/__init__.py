"""The score pad's screens, picture and tune."""
