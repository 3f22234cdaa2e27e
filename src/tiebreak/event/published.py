"""The figures that a file prints, kept for checking. Each tuple runs in the order of the players."""

from typing import NamedTuple

from tiebreak.messages.figures import Number


class PrintedColumn(NamedTuple):
    label: str
    legend: str  # what the page says the column is, if it does
    texts: tuple[str, ...]


class Published(NamedTuple):
    totals: tuple[Number | None, ...] = ()
    ranks: tuple[int | None, ...] = ()
    columns: tuple[PrintedColumn, ...] = ()
    totals_confirmed: bool = False  # the reader found that every total is the sum of its card
    # McMahon scores, where the worth of an absence is still open. The printed SOS shows it, but that needs the engine.
    mcmahon_scores: tuple[Number, ...] = ()
