"""The event: its sections, entrants, games and edits, in the arbiter's words."""
