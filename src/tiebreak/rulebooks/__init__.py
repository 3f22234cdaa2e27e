"""Rulebooks: named sets of policies, scoring and default lists."""
