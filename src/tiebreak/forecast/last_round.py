"""Exact chances in one round, from points alone.

Tables are independent, so the number of rivals who end ahead of a player is summed table by table, with no sampling.
"""

from collections.abc import Mapping, Sequence
from math import lcm
from typing import NamedTuple

import numpy as np

from tiebreak.event.cards import Array
from tiebreak.messages.figures import Number


class Way(NamedTuple):
    """One way for a table to end."""

    outcome: str  # the first player's
    totals: tuple[Number, ...]  # of its players, after the round
    chance: float


class Seated(NamedTuple):
    players: tuple[int, ...]  # one, for a player with no game
    ways: tuple[Way, ...]


class Reckoning(NamedTuple):
    low: float  # if every tie on points is lost
    kept: float  # if the posted tie-breaks keep their order
    high: float  # if every tie on points is won
    best: int
    worst: int


def reckoned(
    tables: Sequence[Seated], asked: Sequence[tuple[int, int, Way]], order: Mapping[int, int], top: int
) -> list[Reckoning]:
    """For each (table, player, way that table ends). `order` ranks by tie-breaks all who can take a place."""
    scale = lcm(*(total.denominator for table in tables for way in table.ways for total in way.totals))
    own = np.array([int(way.totals[tables[at].players.index(player)] * scale) for at, player, way in asked])
    seat, posted = np.array([at for at, _, _ in asked]), np.array([order[player] for _, player, _ in asked])
    who = np.array([player for _, player, _ in asked])
    own_way = np.array([tables[at].ways.index(way) for at, _, way in asked])

    def ahead(table: Seated, way: Way) -> Array:
        count = np.zeros((3, len(asked)), np.int64)
        for rival, total in zip(table.players, way.totals, strict=True):
            if rival in order:
                score = int(total * scale)
                level = (own == score) & (who != rival)
                count += (own < score) & (who != rival)
                count[0] += level
                count[1] += level & (order[rival] < posted)
        return count

    # Rivals who are ahead however their table ends are only counted, which leaves few chances to sum.
    sure, most = np.zeros((3, len(asked)), np.int64), np.zeros((3, len(asked)), np.int64)
    doubts = []
    lowest = int(own.min())
    for at, table in enumerate(tables):
        if max(max(way.totals) for way in table.ways) * scale < lowest:
            continue
        counts = np.array([ahead(table, way) for way in table.ways])
        here = np.flatnonzero(seat == at)
        counts[:, :, here] = counts[own_way[here], :, here].T
        sure += counts.min(axis=0)
        most += counts.max(axis=0)
        doubts.append((np.array([way.chance for way in table.ways]), (counts - counts.min(axis=0)).astype(np.int8)))
    chances = (most < top).astype(float)
    is_open = (sure < top) & (most >= top)
    if is_open.any():
        chances[is_open] = _chance_of_fewer(top - sure[is_open], [(w, more[:, is_open]) for w, more in doubts])
    low, kept, high = chances.tolist()
    return list(map(Reckoning, low, kept, high, (sure[2] + 1).tolist(), (most[0] + 1).tolist()))


def _chance_of_fewer(room: Array, doubts: Sequence[tuple[Array, Array]]) -> Array:
    """For each case, that fewer than `room` more end ahead. A doubt has a table's chances, and how many each adds."""
    spread = np.zeros((len(room), int(room.max())))
    spread[:, 0] = 1
    for weights, more in doubts:
        cases = np.flatnonzero(more.any(axis=0))
        none, one, two = ((weights @ (more[:, cases] == n))[:, None] for n in range(3))
        before = spread[cases]
        after = before * none
        after[:, 1:] += before[:, :-1] * one
        after[:, 2:] += before[:, :-2] * two
        spread[cases] = after
    chances: Array = spread.cumsum(axis=1)[np.arange(len(room)), room - 1].clip(0, 1)
    return chances
