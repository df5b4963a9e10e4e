"""Results as terminal text, JSON, tables and HTML. Nothing here prints or computes a score."""
