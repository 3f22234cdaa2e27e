"""Published places against the figures that should have made them."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tiebreak.model.numbers import Number

Key = tuple[Number, ...]  # two numbers for each column; lower is better
Figures = Sequence[Number | None]  # higher is better
Ranks = Sequence[int | None]

_SLIPS_ONE_IN = 8  # of the pairs that a tie-break decides; with more backwards, the places did not use it


class Evidence(NamedTuple):
    label: str
    figures: Figures
    trusted: bool  # known to be a tie-break; any other column is used only if the places agree with it throughout

    def completed(self, computed: Figures | None) -> "Evidence":
        """With its gaps filled from the computed values, where there are any."""
        pairs = zip(self.figures, computed or self.figures, strict=True)
        return self._replace(figures=[value if figure is None else figure for figure, value in pairs])


class Order(NamedTuple):
    used: list[Evidence]
    ignored: str  # the label of a tie-break that the places plainly do not follow
    due: Ranks
    by_list: bool = False

    @property
    def labels(self) -> list[str]:
        return [each.label for each in self.used]

    def misplaced(self, ranks: Ranks) -> int:
        return _differing(ranks, self.due)


def _differing(first: Ranks, second: Ranks) -> int:
    return sum(one != other for one, other in zip(first, second, strict=True))


def _keys(columns: Sequence[Evidence]) -> list[Key]:
    rows = zip(*(each.figures for each in columns), strict=True)
    return [tuple(part for figure in row for part in (figure is None, -(figure or 0))) for row in rows]


def _conflicts(ranks: Ranks, columns: Sequence[Evidence]) -> tuple[int, int]:
    """Of the published neighbours whom the last column separates: how many it has backwards, of how many."""
    keys = _keys(columns)
    placed = sorted((key[:-2], rank, key) for key, rank in zip(keys, ranks, strict=True) if rank)
    pairs = [(above[2], below[2]) for above, below in pairwise(placed) if above[0] == below[0] and above[2] != below[2]]
    return sum(above > below for above, below in pairs), len(pairs)


def order_used(ranks: Ranks, printed: Sequence[Evidence], unprinted: Evidence) -> Order:
    """The columns that the places follow, in order. The first is the score, which they must follow."""
    used, waiting = [printed[0]], list(printed[1:])
    while waiting:
        wrong, decided = _conflicts(ranks, [*used, waiting[0]])
        chosen = waiting[0]
        if wrong:
            # The ranking may use a direct encounter that is not printed, or a later column first.
            hidden = len(used) == 1 and not any(
                _conflicts(ranks, [*used, unprinted, *more])[0] for more in ([], [chosen])
            )
            counts = {at: _conflicts(ranks, [*used, each]) for at, each in enumerate(waiting) if each.trusted}
            clean = [waiting[at] for at, (bad, of) in counts.items() if not bad and of > 2 * wrong]
            if hidden or clean:
                chosen = unprinted if hidden else clean[0]
            elif not chosen.trusted:
                return Order(used, "", due(ranks, used))
            elif wrong > max(1, decided // _SLIPS_ONE_IN):
                return Order(used, chosen.label, due(ranks, used))
        if chosen.trusted or decided:
            used.append(chosen)
        waiting = [each for each in waiting if each is not chosen]
    return Order(used, "", due(ranks, used))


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
    return by_order if _differing(ranks, found) > _differing(ranks, by_order) + 1 else found


def _sharing(ranks: Ranks, keys: Sequence[Key], length: int, ordered: Sequence[Key]) -> list[Key]:
    """The groups, level on the first columns only, that share one place; none unless that is the table's habit."""
    groups: dict[Key, set[tuple[Key, int]]] = defaultdict(set)
    for key, rank in zip(keys, ranks, strict=True):
        if rank:
            groups[key[:length]].add((key, rank))
    divisible = {group: members for group, members in groups.items() if len({key for key, _ in members}) > 1}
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
