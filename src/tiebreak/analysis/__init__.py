"""The questions users ask, each answered from the same evaluation."""
