"""Accuracy when no transcript is the truth."""
