"""Plays many games and adds up what happened, here or on a cluster."""
