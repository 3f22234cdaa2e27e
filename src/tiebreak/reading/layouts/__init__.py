"""The ways in which a table can hold an event. Each proposes plans for a table, and applies them."""

from tiebreak.reading.layouts import all_play_all, list_of_games, rounds_in_columns

LAYOUTS = (rounds_in_columns.attempts, all_play_all.attempts, list_of_games.attempts)
