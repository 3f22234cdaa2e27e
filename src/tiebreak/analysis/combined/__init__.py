"""Tables that add up individual results: club teams from one event, and a series over many."""
