"""Who meets whom in a round that the standings do not yet include."""

from collections.abc import Mapping
from typing import NamedTuple

from tiebreak.event.notation.sides import Sides


class Pairings(NamedTuple):
    """Players are given by their position in the event."""

    tables: tuple[tuple[int, int], ...]
    byes: tuple[int, ...]
    named: frozenset[int]  # includes those who are listed as not paired
    finished: Mapping[int, Sides]  # by table, the results that are already printed
    half_byes: tuple[int, ...] = ()
