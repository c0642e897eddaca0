"""Reusable parts that a game declares."""
