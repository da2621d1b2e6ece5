"""The sports' screens, pictures and tunes."""
