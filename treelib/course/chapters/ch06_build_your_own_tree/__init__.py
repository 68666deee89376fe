"""Build your own tree."""
