"""From grids of cells to tables: a heading that is understood, and the rows under it."""
