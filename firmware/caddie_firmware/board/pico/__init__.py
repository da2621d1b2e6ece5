"""The real board. Nothing else imports `machine`."""
