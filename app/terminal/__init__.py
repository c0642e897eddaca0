"""Playing a game in a terminal. All that is shown comes from a seat's view."""
