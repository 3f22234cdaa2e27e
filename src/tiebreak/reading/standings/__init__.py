"""Tables of names and points, with no games."""
