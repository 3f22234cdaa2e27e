"""The tournament as integer arrays, and the machinery that every rule shares: terms, cuts and ranking."""
