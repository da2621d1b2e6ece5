"""The sources of the fonts and pictures. `make art` turns them into firmware modules."""
