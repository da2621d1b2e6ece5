"""Programs that take the place of main.py on the emulated Pico."""
