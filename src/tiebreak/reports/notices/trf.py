"""What is said about reading a TRF."""

SENTENCES: dict[str, str] = {}
PHRASES: dict[str, str] = {}
