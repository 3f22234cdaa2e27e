"""The arbiter's decisions: corrected results, penalties, exclusions, and the round of a play-off."""
