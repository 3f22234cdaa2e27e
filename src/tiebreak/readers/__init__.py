"""Readers, which return a Tournament, and writers, which take results."""

# The options that belong to reading a file, and not to ranking it.
READING = ("encoding", "players", "event", "teams")
