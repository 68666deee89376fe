"""Trees for numbers."""
