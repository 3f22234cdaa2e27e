"""Calculators for typed score sheets. They use the same cuts and running scores as a tournament."""
