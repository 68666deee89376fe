"""Your own data."""
