"""What every table with a row for each player shares, however its games are laid out."""
