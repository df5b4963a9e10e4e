"""The errors that the rules leave, and rules for those that are only formatting."""
