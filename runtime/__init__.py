"""Plays compiled games. It knows players, zones, cards and choices, and no game."""
