"""From `.cards` text to checked rules, and from those to Python, English and print."""
