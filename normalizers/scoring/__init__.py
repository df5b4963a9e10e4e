"""Alignment and summable counts. This package knows words, not YAML or files."""
