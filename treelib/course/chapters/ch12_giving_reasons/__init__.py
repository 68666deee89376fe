"""Giving reasons."""
