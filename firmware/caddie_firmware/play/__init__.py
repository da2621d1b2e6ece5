"""A match in progress: the engine, joined to the saves."""
