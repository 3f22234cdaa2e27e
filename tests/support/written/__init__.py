"""Invented events, written down as clubs write them and then read back.

Only `verdicts` uses the package. The words and notations here are kept apart from the reader's on purpose.
"""
