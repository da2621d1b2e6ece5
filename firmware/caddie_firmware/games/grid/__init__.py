"""The grid games' screens, pictures and tunes."""
