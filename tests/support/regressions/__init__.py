"""Runs the released commits beside this checkout, on files whose points are known."""
