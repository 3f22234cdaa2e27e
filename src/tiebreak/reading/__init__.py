"""From a file to a Tournament. A reader never ranks."""

# The options that belong to reading a file, and not to ranking it.
READING = ("encoding", "players", "event", "teams", "column", "means")
