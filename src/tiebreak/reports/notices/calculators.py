"""What is said about a typed score sheet."""

SENTENCES: dict[str, str] = {}
PHRASES: dict[str, str] = {}
