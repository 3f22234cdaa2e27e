"""Each round's points in a table with no opponents, written as they are or as running scores."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tiebreak.event.notation.lexicon import mark_named
from tiebreak.event.numbers import HALF
from tiebreak.event.results import PLAYED
from tiebreak.event.scoring import CHESS
from tiebreak.messages.figures import Number
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.tables.labels import ROUND
from tiebreak.reading.tables.looks import figure_of
from tiebreak.reading.tables.table import Table

Sheet = list[Number | None]  # None for a round that was missed
_MISSED = ("", "-", "–", "—", "--")
# Figures are taken for points if this share of the totals adds up. Opponents' numbers would not.
_ADDING_UP = 3 / 4


class RoundPoints(NamedTuple):
    sheets: list[Sheet]

    def total(self, player: int) -> Number:
        return sum(points or 0 for points in self.sheets[player])


def round_columns(table: Table) -> list[int]:
    labels = {at: table.label(at) for at in table.columns}
    return [
        at
        for at, label in labels.items()
        if label.is_bare_number or (label.has(*ROUND) and (label.number is not None or label.given))
    ]


def round_points(rows: Sequence[GridRow], rounds: Sequence[int], totals: Sequence[Number | None]) -> RoundPoints | None:
    """None unless every cell is points, and the totals or the sizes of the figures bear that out."""
    texts = [[row.at(at) for at in rounds] for row in rows]
    if any(text not in _MISSED and _points(text) is None for line in texts for text in line):
        return None
    written = [[_points(text) for text in line] for line in texts]
    return _as_the_totals_show(written, totals) if any(map(any, written)) else None


def _as_the_totals_show(written: list[Sheet], totals: Sequence[Number | None]) -> RoundPoints | None:
    ways = [RoundPoints(written), RoundPoints([_gains(sheet) for sheet in written])]
    ways = [way for way in ways if all((points or 0) >= 0 for sheet in way.sheets for points in sheet)]
    if not any(totals):
        return next((way for way in ways if _are_single_games(way)), None)
    best = max(ways, key=lambda way: _agreeing(way, totals), default=None)
    return best if best and _agreeing(best, totals) >= _ADDING_UP * len(written) else None


def _points(text: str) -> Number | None:
    if (outcome := mark_named(text.lower())) in PLAYED:
        return CHESS.worth(outcome)
    # "3=" is a draw with number 3, and "3/1" a win against them.
    return None if text.endswith(("=", "x", "X")) or ("/" in text and not text.endswith("1/2")) else figure_of(text)


def _gains(running: Sheet) -> Sheet:
    so_far: list[Number] = [0]
    for score in running:
        so_far.append(so_far[-1] if score is None else score)
    steps = zip(running, pairwise(so_far), strict=True)
    return [None if score is None else after - before for score, (before, after) in steps]


def _are_single_games(way: RoundPoints) -> bool:
    return all(points in (None, 0, HALF, 1) for sheet in way.sheets for points in sheet)


def _agreeing(way: RoundPoints, totals: Sequence[Number | None]) -> int:
    return sum(way.total(at) == total for at, total in enumerate(totals))
