"""A real board over USB, with mpremote as the transport."""
