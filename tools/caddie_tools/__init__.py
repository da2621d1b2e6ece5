"""The `caddie` command, and the host code behind it."""
