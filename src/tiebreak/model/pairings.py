"""Who meets whom in a round that is still to be played."""

from typing import NamedTuple


class Pairings(NamedTuple):
    """Players are given by their position in the event."""

    tables: tuple[tuple[int, int], ...]
    byes: tuple[int, ...]
    named: frozenset[int]  # includes those who are listed as not paired
