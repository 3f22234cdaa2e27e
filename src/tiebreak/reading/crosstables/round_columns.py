"""Which columns make up each round: by their headings, and by the columns that point back."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from tiebreak.reading.tables.labels import PART_OF_A_ROUND, ROUND, Label
from tiebreak.reading.tables.table import Table

Spans = list[list[int]]
_WIDEST_ROUND = 3  # columns: the opponent, the colour and the result


def round_of(label: Label) -> int | None:
    """The round that a heading numbers."""
    return label.number if label.is_bare_number or label.has(*ROUND, *PART_OF_A_ROUND) else None


def headed_spans(table: Table) -> Iterator[Spans]:
    """The rounds that the headings number: with all their columns, and then without the last ones."""
    rounds: dict[int, list[int]] = {}
    for at in table.columns:
        if number := round_of(table.label(at)):
            rounds.setdefault(number, []).append(at)
    spans = [rounds[number] for number in sorted(rounds)]
    spans += [[at] for at in table.headed("round") if table.label(at).given and not table.label(at).number]
    if not spans:
        return
    widths = [_width(table, span) for span in spans]
    usual = min(widths[:-1] or widths)
    spans = [span if len(span) > 1 else list(range(span[0], span[0] + usual)) for span in spans]
    for width in range(max(map(len, spans)), 0, -1):
        yield [span[:width] for span in spans]


def _width(table: Table, span: list[int]) -> int:
    """A heading stands for the unheaded columns to its right too."""
    unheaded = (width for width in range(1, _WIDEST_ROUND) if table.label(span[0] + width).text)
    return next(unheaded, _WIDEST_ROUND)


def spans_around(opponents: list[int]) -> Iterator[Spans]:
    """Rounds that each hold one of these columns of opponents, with up to two more columns before or after it."""
    gaps = Counter(after - before for before, after in pairwise(opponents))
    gap = min(gaps, key=lambda gap: (-gaps[gap], gap), default=_WIDEST_ROUND)
    if all(each % gap == 0 for each in gaps):  # a round in which few games are entered does not point back
        opponents = list(range(opponents[0], opponents[-1] + 1, gap))
    for width in range(1, min(gap, _WIDEST_ROUND) + 1):
        for before in range(min(width, opponents[0] + 1)):
            yield [list(range(at - before, at - before + width)) for at in opponents]
