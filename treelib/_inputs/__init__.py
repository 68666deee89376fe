"""The inputs layer: from whatever the user has to one matrix and its schema."""
