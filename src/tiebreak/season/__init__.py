"""A series of events, added up: who is who, and who is ahead."""
