"""The same systems under several rule files."""
