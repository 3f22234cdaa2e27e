"""Readers, which return a Tournament, and writers, which take results."""
