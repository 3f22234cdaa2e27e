"""The ways in which a table can hold an event. Each proposes plans for a table, and applies them."""

from tiebreak.reading.layouts import all_play_all, list_of_games, rounds_in_columns
from tiebreak.reading.recipe import GRID, LIST, ROUNDS

LAYOUTS = {ROUNDS: rounds_in_columns.attempts, GRID: all_play_all.attempts, LIST: list_of_games.attempts}
