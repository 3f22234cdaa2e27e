"""The figures that a source prints. Each tuple runs in the order of the players."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tiebreak.messages.figures import Number


class PrintedColumn(NamedTuple):
    label: str
    legend: str  # what the page says the column is, if it does
    texts: tuple[str, ...]


class Published(NamedTuple):
    totals: tuple[Number | None, ...] = ()
    ranks: tuple[int | None, ...] = ()
    columns: tuple[PrintedColumn, ...] = ()
    totals_confirmed: bool = False  # the reader found that no total contradicts the games
    # McMahon scores, where the worth of an absence is still open. The printed SOS shows it, but that needs the engine.
    mcmahon_scores: tuple[Number, ...] = ()
    round_points: tuple[tuple[Number | None, ...], ...] = ()  # of standings alone; None for a round that was missed
    ranks_are_headed: bool = False  # and are not just a column of numbers that runs like places
    columns_are_scores: bool = False  # a team's two scores, which are printed whatever breaks the ties
    rating_heading: str | None = ""  # None once a list of players may have replaced the ratings

    def of_players(self, positions: Sequence[int | None]) -> "Published":
        """For the players who were at these positions. None is one whom the source does not have."""

        def picked(figures: Sequence[Any], blank: object) -> tuple[Any, ...]:
            return tuple(blank if at is None else figures[at] for at in positions) if figures else ()

        missed = (None,) * len(self.round_points[0]) if self.round_points else ()
        return self._replace(
            totals=picked(self.totals, None),
            ranks=picked(self.ranks, None),
            columns=tuple(each._replace(texts=picked(each.texts, "")) for each in self.columns),
            round_points=picked(self.round_points, missed),
        )
