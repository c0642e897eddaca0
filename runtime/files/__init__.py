"""The files that people type and store."""
