"""What the average hides."""
