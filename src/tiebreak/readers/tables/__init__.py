"""From a grid of cells to columns to a cell dialect: one path for every program's tables."""
