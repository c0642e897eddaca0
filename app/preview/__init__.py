"""A page that shows the cards as they will print, and follows their files."""
