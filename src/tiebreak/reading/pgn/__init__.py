"""PGN: the games' tags. The moves are not read."""
