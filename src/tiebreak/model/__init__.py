"""Tournaments as validated records, in the arbiter's words."""
