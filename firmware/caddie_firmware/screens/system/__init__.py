"""Settings, the rules, the self-test, and bad news."""
