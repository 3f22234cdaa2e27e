"""The tie-break rules, one module per family, and their catalogue."""
