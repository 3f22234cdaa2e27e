"""From games as a list or a PGN gives them, by name and perhaps without rounds, to a Tournament."""
