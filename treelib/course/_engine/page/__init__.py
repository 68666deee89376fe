"""What runs in the Python of a page of the site, which has NumPy and the standard library only."""
