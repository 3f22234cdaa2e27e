"""Figures in a list that are the players' totals so far, such as a record of wins, and not a game's score."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from tiebreak.event.notation.byes import no_opponent
from tiebreak.messages.figures import Number
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.games.result_cells import score_in
from tiebreak.reading.games.round_names import round_in_cell
from tiebreak.reading.plans import Column
from tiebreak.reading.tables.table import SAMPLE, Table

FIRST_MATCHES = 2  # these are in the first round, however small the event
RISES_THAT_PROVE = 6  # with no fall among them; scores may rise fewer times by chance
_FOLLOWED = 12  # rows whose players are followed; a sample then holds a dozen rounds


class Histories:
    """Each player's figures from round to round. The whole table is needed, as a sample may be all of one round."""

    def __init__(self, table: Table, players: tuple[Column, Column]) -> None:
        self._table, self._players = table, [each.at for each in players]
        self._section = table.first_headed("section")

    def are_running(self, pair: tuple[int, int], rises: int) -> bool:
        """Totals never fall, whereas the scores of a winner who goes on to lose do."""
        labels = [self._table.label(at) for at in pair]
        if any(label.given for label in labels):
            return False
        if self._first and all(score_in(row.at(at)) == 0 for row in self._first for at in pair):
            return self._grow(pair)  # the points before each game, unless they are two draws among ones and zeros
        starts_low = all(_sum(row, pair) <= 1 for row in self._first)
        counts_wins = starts_low and all(label.has("games_won", "games_lost") for label in labels)
        if not any(label.has("games_lost") for label in labels):
            return (self.rises(*zip(self._players, pair, strict=True)) or 0) >= (1 if counts_wins else rises)
        # Wins and Losses may both be one player's.
        never_fall = (any(self.rises((name, at)) is not None for name in self._players) for at in pair)
        return counts_wins and all(never_fall) and self._grow(pair)

    def is_a_record(self, at: int) -> bool:
        """Under `Record`, 2-1 may be a match's score, but a player's record starts at one game or none."""
        if not self._table.label(at).has("record"):
            return False
        starts_low = all(_games_in(row.at(at)) <= 1 for row in self._first)
        return starts_low and any(_games_in(row.at(at)) != 1 for row in self._rows if row.at(at))

    def rises(self, *columns: tuple[int, int]) -> int | None:
        """How often a player's figure rises; None if one falls. Each column of names comes with that of its figures."""
        latest: dict[tuple[str, str], Number] = {}
        rises = 0
        for row in self._rows:
            for name, at in columns:
                player, figure = (row.at(self._section), row.at(name)), score_in(row.at(at))
                if figure is None or no_opponent(player[1]):
                    continue
                before, latest[player] = latest.get(player, figure), figure
                if figure < before:
                    return None
                rises += figure > before
        return rises

    @property
    def is_one_round(self) -> bool:
        names = [row.at(at) for row in self._rows for at in self._players if not no_opponent(row.at(at))]
        return len(set(names)) == len(names)

    @cached_property
    def _rows(self) -> Sequence[GridRow]:
        """The games of the first few players, in the order of their rounds."""
        first, second = self._players
        followed = {row.at(at) for row in self._table.rows[:_FOLLOWED] for at in self._players}
        followed = {name for name in followed if not no_opponent(name)}
        own = (row for row in self._table.rows if row.at(first) in followed or row.at(second) in followed)
        rows, at = list(islice(own, SAMPLE)), self._table.first_headed("round")
        if not all(row.at(at) for row in rows):
            return rows
        return sorted(rows, key=lambda row: round_in_cell(row.at(at)) or len(rows))

    @cached_property
    def _first(self) -> list[GridRow]:
        games = (row for row in self._rows if not any(no_opponent(row.at(at)) for at in self._players))
        return list(islice(games, FIRST_MATCHES))

    def _grow(self, pair: tuple[int, int]) -> bool:
        return any(_sum(row, pair) > 1 for row in self._rows) or not any(_sum(row, pair) for row in self._rows)


def _sum(row: GridRow, pair: tuple[int, int]) -> Number:
    return sum(score_in(row.at(at)) or 0 for at in pair)


def _games_in(record: str) -> Number:
    return sum(score_in(figure.strip()) or 0 for figure in re.split("[-–/]", record))
