"""The candidates that may fit a column best, found without working out each of them for every player."""

from collections.abc import Sequence

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.exact import Values
from tiebreak.engine.steps import Step
from tiebreak.ranking.printed_figures import Printed
from tiebreak.ranking.printed_list.candidates import Candidate, RulebookView

_SAMPLE = 300  # players; a wrong tie-break misses most of them, which is more than a column has slips


class Shortlist:
    """A candidate that misses more of a sample than another misses of the whole field cannot be among the best."""

    def __init__(self, views: Sequence[RulebookView]) -> None:
        players = views[0].context.ledger.players
        self._sample = np.linspace(0, players - 1, min(players, _SAMPLE), dtype=int)
        self._trials: list[tuple[RulebookView, Step, Values]] = []
        self._in_full: dict[int, Candidate] = {}
        for view in views:
            with Context(view.context.ledger) as context:
                few, rows = context.focus(self._sample), np.arange(len(self._sample))
                self._trials += [(view, s, s.calculate(few).values.at(rows, 0, 0)) for s in view.printable_steps()]

    def for_column(self, printed: Printed) -> list[Candidate]:
        """All that fit it best, and perhaps others, in the order of the views."""
        sample_misses = np.array([(~printed.agrees(values, self._sample)).sum() for *_, values in self._trials])
        likeliest = self._candidate(int(sample_misses.argmin()))
        to_beat = (~printed.agrees(likeliest.values)).sum()
        return [self._candidate(at) for at in np.flatnonzero(sample_misses <= to_beat).tolist()]

    def _candidate(self, at: int) -> Candidate:
        if at not in self._in_full:
            view, step, _ = self._trials[at]
            self._in_full[at] = view.candidate(step)
        return self._in_full[at]
