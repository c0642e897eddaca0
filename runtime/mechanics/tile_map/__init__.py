"""Square tiles laid side to side, and the areas, paths and grounds that they form."""
