"""Fitted models and their data as matplotlib pictures."""
