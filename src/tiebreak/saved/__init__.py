"""A saved event: a file together with everything that was said about it."""
