"""Checking a published table: what each column is, and which values and places are wrong."""
