"""Each family of games has a folder here. `family.py` is what shared screens may ask of one."""
