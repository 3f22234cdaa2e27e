"""Ranking: each step orders only those whom the earlier steps left level (C.07 4.2)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.exact import Values
from tiebreak.engine.steps import Step
from tiebreak.engine.ties import MiniTable, Places, Ties
from tiebreak.event.cards import Array


class Column(NamedTuple):
    """What one step did in one scenario. Arrays run over the players."""

    step: Step
    values: Values  # for a group rule, the place within the tied group
    before: Array
    after: Array
    tables: Sequence[MiniTable]


def refinements(context: Context, steps: Sequence[Step], places: Places, wanted: Array | None = None) -> Iterator[Ties]:
    """Apply the steps in turn to `places`, yielding the ties that each leaves.

    `wanted` says by row whose places matter. A tie with none of them is left alone.
    """
    ties = Ties.everyone(places)
    if ties.any and context.ledger.excluded.any():  # they go last, and so are in nobody else's tie
        ties = ties.refine(context.ledger.excluded[context.rows[ties.row]].astype(int))
    for step in steps:
        if ties.any and wanted is not None:
            ties = ties.where(ties.most(wanted[ties.row]))
        if ties.any and step.tiebreak.group:
            ties = step.tiebreak.group(context, step, ties)
        elif ties.any:
            ties = ties.refine(_tied_values(context, step, ties, wanted is not None).sort_key(step.lower_first))
        yield ties


def _tied_values(context: Context, step: Step, ties: Ties, for_few: bool) -> Values:
    """The step's value for each tied entry. In a batch, or for a few players, no other is worked out."""
    row = ties.row
    scenario: Array | int = 0
    if context.width > 1:
        scenario = ties.scenario
        used, position = _in_use(scenario, context.width)
        if len(used) < context.width // 2:
            context, scenario = context.only(used), position
    if context.width > 1 or for_few:
        used, row = _in_use(row, len(context.rows))
        context = context.focus(context.rows[used])
    calculation = step.calculate(context)
    return (calculation.order or calculation.values).at(row, 0, scenario)


def _in_use(indexes: Array, size: int) -> tuple[Array, Array]:
    """The distinct indexes, and each index's position among them."""
    used = np.zeros(size, bool)
    used[indexes] = True
    return np.flatnonzero(used), (used.cumsum() - 1).take(indexes)


def places_of(context: Context, steps: Sequence[Step], players: Sequence[int]) -> list[int]:
    """The places that `rank` would give these players."""
    everyone = len(context.rows)
    places, wanted = Places(everyone, 1, everyone, None), np.zeros(everyone, bool)
    wanted[list(players)] = True
    for ties in refinements(context, steps, places, wanted):
        if not ties.any:
            break
    return [int(places.place[0, player]) for player in players]


def rank(context: Context, steps: Sequence[Step]) -> list[Column]:
    """Rank everyone in a single scenario, keeping what each step did."""
    players = len(context.rows)
    trace: list[MiniTable] = []
    places = Places(players, 1, players, trace)
    before = places.place[0, :-1].copy()
    columns = []
    for step, _ in zip(steps, refinements(context, steps, places), strict=True):
        after = places.place[0, :-1].copy()
        if step.tiebreak.group:
            divided = np.bincount(before, after != before)[before] > 0
            values = Values(after - before + 1, divided.astype(np.int16))
        else:
            values = step.calculate(context).values.at(context.rows, 0, 0)
        columns.append(Column(step, values, before, after, trace.copy()))
        trace.clear()
        before = after
    return columns
