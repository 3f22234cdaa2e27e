"""What is said about reading a table, a list of games or a list of players."""

SENTENCES: dict[str, str] = {"text": "{text}"}
PHRASES: dict[str, str] = {}
