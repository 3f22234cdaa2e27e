"""The order that direct encounter gives, whether a program prints it as points, as places or not at all."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.exact import Values
from tiebreak.engine.ranking import rank
from tiebreak.engine.steps import Step, Tiebreak
from tiebreak.engine.terms import Calculation
from tiebreak.engine.ties import Ties
from tiebreak.messages.figures import Number
from tiebreak.ranking.printed_list import places
from tiebreak.ranking.printed_list.candidates import RulebookView
from tiebreak.ranking.printed_list.places import Evidence, Ranks
from tiebreak.tiebreaks import descriptors
from tiebreak.tiebreaks.encounter import by_net_wins, mutual_games
from tiebreak.tiebreaks.go import direct_confrontation


class Agreement(NamedTuple):
    """How a printed column bears out one way of applying direct encounter, counted in pairs of tied neighbours."""

    results: Evidence
    alike: int  # that both separate, the same way round
    unlike: int
    backwards: tuple[int, ...]  # the players who came out ahead, and whom the column puts behind

    @property
    def unexplained(self) -> int:
        """The pairs that only one of the two separates, which may be a slip or a program's own way."""
        return self.unlike - len(self.backwards)


def by_the_rules(view: RulebookView, before: Sequence[Evidence]) -> Evidence:
    """The order among those who are level on the columns `before`."""
    return _applied(view, view.step(descriptors.parse("DE", "fide")), before, "DE")


def as_printed(view: RulebookView, ranks: Ranks, before: Sequence[Evidence], column: Evidence) -> Agreement:
    """The way that best explains the column. The order itself always comes from the results."""
    groups = places.groups(before)
    # Some programs look at everyone on the same score, wherever the column stands in the list.
    tied_on = [before, before[:1]] if len(before) > 1 else [before]
    orders = [_applied(view, step, columns, column.label) for step in _ways(view) for columns in tied_on]
    as_points = [-(figure or 0) for figure in column.figures]
    as_places = [figure or len(groups) for figure in column.figures]  # a nought is no place at all
    found = [_agreement(groups, order, printed) for order in orders for printed in (as_points, as_places)]
    return min(found, key=lambda each: (each.unlike, places.conflicts(ranks, [*before, each.results])[0]))


def _ways(view: RulebookView) -> Iterator[Step]:
    """FIDE's rule; only where all have met; and two ways of counting even where they have not."""
    fide = view.step(descriptors.parse("DE", "fide"))
    for rule in (fide.tiebreak.group, direct_confrontation, _by_points_made, by_net_wins):
        for forfeits in (False, True):
            yield fide._replace(tiebreak=fide.tiebreak._replace(group=rule), forfeits=forfeits)


def _by_points_made(context: Context, step: Step, ties: Ties) -> Ties:
    mutual = mutual_games(context, step, ties)
    return ties.refine(Values(mutual.summed(mutual.of(context.points(step.score), ties))).sort_key(False))


def _applied(view: RulebookView, step: Step, before: Sequence[Evidence], label: str) -> Evidence:
    groups = Calculation(Values(np.array(places.groups(before)).reshape(-1, 1, 1)))
    so_far = Tiebreak("SO FAR", "The earlier columns", "", "", "", value=lambda _context, _step: groups)
    with Context(view.context.ledger) as context:
        column = rank(context, [Step(so_far, so_far.code, step.policy), step])[-1]
    return Evidence(label, (column.before - column.after).tolist())


def _agreement(groups: Sequence[int], results: Evidence, printed: Sequence[Number]) -> Agreement:
    due = [-(figure or 0) for figure in results.figures]
    in_order = sorted(range(len(groups)), key=lambda at: (groups[at], due[at], printed[at]))
    pairs = [(above, below) for above, below in pairwise(in_order) if groups[above] == groups[below]]
    separated = [(above, below) for above, below in pairs if due[above] != due[below]]
    alike = sum(printed[above] < printed[below] for above, below in separated)
    level = sum(due[above] == due[below] and printed[above] == printed[below] for above, below in pairs)
    backwards = tuple(above for above, below in separated if printed[above] > printed[below])
    return Agreement(results, alike, len(pairs) - alike - level, backwards)
