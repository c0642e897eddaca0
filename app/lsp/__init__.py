"""The language server: what an editor asks about a `.cards` file, and the answers."""
