"""The sources of the drawings and the case. `make hardware` runs them."""
