"""Explaining an ensemble."""
