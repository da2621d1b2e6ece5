"""The screens. `routes` imports each only when it is wanted."""
