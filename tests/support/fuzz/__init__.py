"""Mutated inputs for everything that a user can give. The only acceptable outcomes are a result and a TiebreakError."""
