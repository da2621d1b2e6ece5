"""LINE-O's screens, pictures and tunes."""
