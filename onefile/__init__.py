"""Builds the whole web app as one HTML file. Start at `__main__`."""
