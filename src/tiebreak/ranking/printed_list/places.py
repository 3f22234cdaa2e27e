"""Published places against the figures that should have made them."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tiebreak.messages.figures import Number

Key = tuple[Number, ...]  # two numbers for each column; lower is better
Figures = Sequence[Number | None]  # higher is better
Ranks = Sequence[int | None]


class Evidence(NamedTuple):
    label: str
    figures: Figures
    lower_first: bool = False


def completed(printed: Figures, computed: Figures | None) -> Figures:
    """With the gaps filled from the computed values, where there are any."""
    return [value if figure is None else figure for figure, value in zip(printed, computed or printed, strict=True)]


def differing(first: Ranks, second: Ranks) -> int:
    return sum(one != other for one, other in zip(first, second, strict=True))


def _keys(columns: Sequence[Evidence]) -> list[Key]:
    turned = ([f and -f for f in each.figures] if each.lower_first else each.figures for each in columns)
    rows = zip(*turned, strict=True)
    return [tuple(part for figure in row for part in (figure is None, -(figure or 0))) for row in rows]


def conflicts(ranks: Ranks, columns: Sequence[Evidence]) -> tuple[int, int]:
    """Of the published neighbours whom the last column separates: how many it has backwards, of how many."""
    keys = _keys(columns)
    placed = sorted((key[:-2], rank, key) for key, rank in zip(keys, ranks, strict=True) if rank)
    pairs = [(above[2], below[2]) for above, below in pairwise(placed) if above[0] == below[0] and above[2] != below[2]]
    return sum(above > below for above, below in pairs), len(pairs)


def groups(columns: Sequence[Evidence]) -> list[int]:
    """A number for each player, which those who are level on these columns share."""
    numbers: dict[Key, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in _keys(columns)]


def left_level(ranks: Ranks, columns: Sequence[Evidence]) -> int:
    """How many groups, level on these columns, the table gives different places."""
    found: dict[int, set[int]] = defaultdict(set)
    for group, rank in zip(groups(columns), ranks, strict=True):
        if rank:
            found[group].add(rank)
    return sum(len(each) > 1 for each in found.values())


def due(ranks: Ranks, columns: Sequence[Evidence]) -> Ranks:
    """Each published place if the figures allow it, and otherwise the nearest that they do.

    Those level on everything may be numbered in any order, and a whole group may share its first place, as where
    places go by the score alone.
    """
    keys = _keys(columns)
    ordered = sorted(key for key, rank in zip(keys, ranks, strict=True) if rank)
    shared = {group for length in range(2, len(keys[0]), 2) for group in _sharing(ranks, keys, length, ordered)}
    found: list[int | None] = []
    for key, rank in zip(keys, ranks, strict=True):
        if not rank or any(key[:length] in shared for length in range(2, len(key), 2)):
            found.append(rank)
        else:
            found.append(min(max(rank, bisect_left(ordered, key) + 1), bisect_right(ordered, key)))
    # A table that counts 1, 2, 2, 3, or skips numbers, is judged by its order alone.
    by_order = dealt(ranks, columns)
    return by_order if differing(ranks, found) > differing(ranks, by_order) + 1 else found


def _sharing(ranks: Ranks, keys: Sequence[Key], length: int, ordered: Sequence[Key]) -> list[Key]:
    """The groups, level on the first columns only, that share one place; none unless that is the table's habit."""
    level: dict[Key, set[tuple[Key, int]]] = defaultdict(set)
    for key, rank in zip(keys, ranks, strict=True):
        if rank:
            level[key[:length]].add((key, rank))
    divisible = {group: members for group, members in level.items() if len({key for key, _ in members}) > 1}
    sharing = [g for g, members in divisible.items() if {rank for _, rank in members} == {bisect_left(ordered, g) + 1}]
    return sharing if 2 * len(sharing) > len(divisible) else []


def dealt(ranks: Ranks, columns: Sequence[Evidence]) -> Ranks:
    """The published places, dealt out again by these figures. Those who are level keep their published order."""
    keys = _keys(columns)
    if not any(ranks):
        ordered = sorted(keys)
        return [bisect_left(ordered, key) + 1 for key in keys]
    placed = sorted((at for at, rank in enumerate(ranks) if rank), key=lambda at: ranks[at] or 0)
    places = dict(zip(sorted(placed, key=keys.__getitem__), (ranks[at] for at in placed), strict=True))
    return [places.get(at) for at in range(len(ranks))]
