"""One module for each `caddie` subcommand."""
