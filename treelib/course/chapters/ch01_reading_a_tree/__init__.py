"""Reading a tree."""
