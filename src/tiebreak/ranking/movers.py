"""Who changes place from one table of an event to another, and which values did it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tiebreak.messages.figures import Number
from tiebreak.ranking.standings import Row, Standings, evaluation


class Margin(NamedTuple):
    """The first step of a list on which a player and a rival differ."""

    code: str
    own: Number | None
    rival: Number | None


class Mover(NamedTuple):
    old: Row
    new: Row
    rival: Row  # of those whom the player passed or fell behind, the nearest in the new table
    before: Margin | None  # None where the two were level
    after: Margin | None


def old_to_new(tables: Sequence[Standings]) -> list[int]:
    """The tables' positions: editions by year, then undated rulebooks, then house rules. Equals keep their order."""

    def age(at: int) -> tuple[bool, bool, str]:
        book = evaluation(tables[at]).prepared.book
        year = book.name.rpartition("-")[2]
        return bool(book.house.text), not year.isdigit(), year if year.isdigit() else ""

    return sorted(range(len(tables)), key=age)


def movers(old: Standings, new: Standings) -> list[Mover]:
    """In the order of the new table."""
    rows = list(new)
    old_rows = {row.id: row for row in old}
    was = np.array([old_rows[row.id].rank for row in rows])
    now = np.array([row.rank for row in rows])
    old_positions = dict(zip(old_rows, evaluation(old).order, strict=True))
    new_positions = dict(zip((row.id for row in rows), evaluation(new).order, strict=True))
    found = []
    for at in np.flatnonzero(was != now).tolist():
        was_ahead, is_ahead = was < was[at], now < now[at]
        swapped = np.flatnonzero(was_ahead & ~is_ahead if now[at] < was[at] else is_ahead & ~was_ahead)
        row, rival = rows[at], rows[swapped[np.abs(swapped - at).argmin()]]
        before = _margin(old, old_positions, old_rows[row.id], old_rows[rival.id])
        found.append(Mover(old_rows[row.id], row, rival, before, _margin(new, new_positions, row, rival)))
    return found


def _margin(table: Standings, positions: dict[str, int], row: Row, rival: Row) -> Margin | None:
    if row.rank == rival.rank:
        return None
    code = table.basis.tiebreaks[int(evaluation(table).deciding(positions[row.id], positions[rival.id]))]
    return Margin(code, row.values[code], rival.values[code])
