"""Plain tables, whose heading names every role that is needed.

A row under such a heading is judged by its place in the table, and never by whether its words could be headings too:
a player may be called Tim, which is Croatian for a team, and `R1` and `Draw` belong in a game as much as above one.
"""

from tiebreak.event.notation.byes import no_opponent
from tiebreak.event.notation.worded import result_between
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.dates import possible_days
from tiebreak.reading.tables.labels import (
    KEYS,
    PART_OF_A_ROUND,
    PERSON,
    ROUND,
    Label,
    has_both_sides,
    label_of,
    round_in_title,
)
from tiebreak.reading.tables.looks import figure_of, looks_like_a_result

_PLAYERS = (*PERSON, "white", "black", "home", "away", "opponent", "loser")
_RESULTS = ("result", "winner", "total", "games_won")
_WIDEST = 12  # columns, within which a list has named its players and its result


def _is_a_round(label: Label) -> bool:
    return label.is_bare_number or (label.number is not None and label.has(*ROUND, *PART_OF_A_ROUND))


def heads_a_list(labels: list[Label]) -> bool:
    """Whether a heading names two players and their result."""
    players = [label for label in labels if label.sure and label.has(*_PLAYERS) and not _is_a_round(label)]
    if any(label.has("loser") for label in players):
        return any(label.has("winner") for label in labels)
    are_two = has_both_sides(players) or {1, 2} <= {label.number for label in players}
    are_two = are_two or (any(each.has("opponent") for each in players) and any(each.has(*PERSON) for each in players))
    return are_two and any(label.sure and label.has(*_RESULTS) for label in labels)


class PlainTable:
    """The heading of a table, and the players who have been met under it."""

    def __init__(self, labels: list[Label]) -> None:
        self._labels = labels
        self._players = [at for at, each in enumerate(labels) if each.has(*_PLAYERS) and not _is_a_round(each)]
        self._results = [at for at, each in enumerate(labels) if each.has(*_RESULTS) or _is_a_round(each)]
        self._is_a_list = heads_a_list(labels)
        self._met: set[str] = set()

    def takes(self, row: GridRow) -> bool:
        """Whether the row is one of this table's, for having what the heading says where the heading says it."""
        names = [name for name in map(row.at, self._players) if name]
        if not names or not self._results or len(row.cells) > len(self._labels):
            return False
        if _has_a_result(row, self._results):  # nearly every row, which is spared the reading of its words
            self._met.update(names)
            return True
        if self._is_repeated_by(row):
            return False
        words = [cell for cell in row.cells[:_WIDEST] if cell and not cell[0].isdigit()]
        if not self._is_a_list and len(words) > 2 and heads_a_list(list(map(label_of, words))):
            return False
        is_known = self._is_a_list and not self._met.isdisjoint(names)
        cells = zip(self._labels, row.cells, strict=False)
        if is_known or any(_bears_out(label, cell, names) for label, cell in cells):
            self._met.update(names)
            return True
        return False

    def _is_repeated_by(self, row: GridRow) -> bool:
        def is_repeated(at: int) -> bool:
            own, again = self._labels[at], label_of(row.at(at))
            return again.has(*own.roles) or (own.is_bare_number and again.number == own.number)

        return all(map(is_repeated, (*self._players[: 2 if self._is_a_list else 1], self._results[0])))


def _has_a_result(row: GridRow, columns: list[int]) -> bool:
    """One that begins with a figure, as no heading does."""
    return any(text[:1].isdigit() and looks_like_a_result(text) for text in map(row.at, columns))


def _bears_out(label: Label, cell: str, names: list[str]) -> bool:
    """Whether a cell holds what its heading promises, as no heading in that place would."""
    if not cell or (_is_a_round(label) and cell not in ("0", "1") and label_of(cell).is_bare_number):
        return False
    if label.has("winner") and cell in names:
        return True
    if label.has(*_RESULTS) or _is_a_round(label):
        is_in_words = result_between(cell) is not None or no_opponent(cell) is not None
        return is_in_words or looks_like_a_result(cell) or figure_of(cell) is not None
    if label.has("round") and round_in_title(cell):
        return True
    if label.has("date"):
        return bool(possible_days(cell))
    return label.has(*KEYS, "round", "board") and cell.rstrip(".").isdigit()
