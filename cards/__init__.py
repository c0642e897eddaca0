"""The bundled games, a folder each. They are data alone."""
