"""Published places against the table's own figures, so that one wrong value is one difference."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from tiebreak.model.numbers import Number

Key = tuple[Number, ...]  # higher is better
Figures = Sequence[Number | None]


class Evidence(NamedTuple):
    label: str
    figures: Figures  # higher is better
    trusted: bool  # known to be a tie-break; any other column is used only if the places agree with it throughout


def extended(keys: Sequence[Key], figures: Figures) -> list[Key]:
    return [(*key, figure is not None, figure or 0) for key, figure in zip(keys, figures, strict=True)]


def conflicts(ranks: Sequence[int | None], keys: Sequence[Key]) -> tuple[int, int]:
    """Of the published neighbours whom the last figure separates: how many it has backwards, of how many."""
    placed = sorted(
        (at for at, rank in enumerate(ranks) if rank), key=lambda at: (keys[at][:-2], ranks[at], [-n for n in keys[at]])
    )
    pairs = [(keys[a], keys[b]) for a, b in pairwise(placed) if keys[a][:-2] == keys[b][:-2] and keys[a] != keys[b]]
    return sum(above < below for above, below in pairs), len(pairs)


def order_used(
    ranks: Sequence[int | None], score: Evidence, columns: Sequence[Evidence], unprinted: Evidence
) -> tuple[list[Evidence], str]:
    """The columns that the places follow, in order; and the label of one that they plainly do not follow."""
    used: list[Evidence] = []
    keys: list[Key] = [()] * len(ranks)
    waiting = [score, *columns]
    while waiting:
        counts = [conflicts(ranks, extended(keys, each.figures)) for each in waiting]
        wrong, decided = counts[0]
        chosen = 0
        if wrong and used:
            # The ranking may use a later column first, or a direct encounter that is not printed.
            clean = [at for at, (bad, of) in enumerate(counts) if not bad and of > 2 * wrong and waiting[at].trusted]
            hidden = extended(keys, unprinted.figures)
            if (
                len(used) == 1
                and not conflicts(ranks, hidden)[0]
                and not conflicts(ranks, extended(hidden, waiting[0].figures))[0]
            ):
                waiting.insert(0, unprinted)
                wrong = 0
            elif clean:
                chosen, wrong = clean[0], 0
        if wrong > (max(1, decided // (8 if used else 4)) if waiting[chosen].trusted else 0):
            return used, waiting[chosen].label * waiting[chosen].trusted
        used.append(waiting.pop(chosen))
        keys = extended(keys, used[-1].figures)
    return used, ""


def places(ranks: Sequence[int | None], columns: Sequence[Figures]) -> list[int | None]:
    """The published places, dealt out again by these figures. Those who are level keep their published order."""
    keys: list[Key] = [()] * len(ranks)
    for figures in columns:
        keys = extended(keys, figures)
    if not any(ranks):
        ordered = sorted(keys, reverse=True)
        first = {key: next(group)[0] for key, group in groupby(enumerate(ordered, 1), lambda pair: pair[1])}
        return [first[key] for key in keys]
    placed = sorted((at for at, rank in enumerate(ranks) if rank), key=lambda at: ranks[at] or 0)
    dealt = dict(zip(sorted(placed, key=keys.__getitem__, reverse=True), (ranks[at] for at in placed), strict=True))
    return [dealt.get(at) for at in range(len(ranks))]
