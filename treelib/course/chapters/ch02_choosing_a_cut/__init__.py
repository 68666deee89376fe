"""Choosing a cut."""
