"""The schedule of a round robin, by FIDE's Berger tables (C.05, annex 1)."""

from collections.abc import Iterator
from itertools import combinations


def berger_games(players: int, cycles: int) -> Iterator[tuple[int, int, int]]:
    """Each game's round, from 1, and the positions of White and Black. Every other cycle reverses the colours."""
    last = players + players % 2  # an odd field has a free round against this number
    for cycle in range(cycles):
        for low, high in combinations(range(1, players + 1), 2):
            round_ = (low + (low if high == last else high) - 2) % (last - 1) + 1
            low_has_white = 2 * low <= last if high == last else (low + high) % 2 == 1
            white, black = (low, high) if low_has_white != bool(cycle % 2) else (high, low)
            yield cycle * (last - 1) + round_, white - 1, black - 1
