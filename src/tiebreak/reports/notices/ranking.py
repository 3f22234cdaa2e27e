"""What is said about the rules, the ranking and a forecast."""

SENTENCES: dict[str, str] = {}
PHRASES: dict[str, str] = {}
