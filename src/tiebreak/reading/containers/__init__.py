"""Each kind of file as grids of text cells. Nothing here knows what a tournament is."""
