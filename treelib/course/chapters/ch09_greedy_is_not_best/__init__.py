"""Greedy is not best."""
