"""Exact chances in one round, from points alone.

Tables are independent, so the number of rivals who end ahead of a player is summed table by table, with no sampling.
"""

from collections.abc import Mapping, Sequence
from math import lcm
from typing import NamedTuple

import numpy as np

from tiebreak.model.cards import Array
from tiebreak.model.numbers import Number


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

    # The chance of so many rivals ahead, for each way of breaking ties. Beyond the top it is dropped.
    spread = np.zeros((3, len(asked), min(top, len(order))))
    spread[..., 0] = 1
    fewest, most = np.zeros(len(asked), np.int64), np.zeros(len(asked), np.int64)
    lowest = int(own.min())
    for at, table in enumerate(tables):
        if max(max(way.totals) for way in table.ways) * scale < lowest:
            continue
        counts = np.array([ahead(table, way) for way in table.ways])
        here = np.flatnonzero(seat == at)
        counts[:, :, here] = counts[own_way[here], :, here].T
        fewest += counts[:, 2].min(axis=0)
        most += counts[:, 0].max(axis=0)
        weights = np.array([way.chance for way in table.ways])
        none, one, two = (np.tensordot(weights, counts == n, 1)[..., None] for n in range(3))
        before, spread = spread, spread * none
        spread[..., 1:] += before[..., :-1] * one
        spread[..., 2:] += before[..., :-2] * two
    low, kept, high = spread.sum(axis=2).clip(0, 1).tolist()
    return list(map(Reckoning, low, kept, high, (fewest + 1).tolist(), (most + 1).tolist()))
