"""An event and its standings as a TRF."""
