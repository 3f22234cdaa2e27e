"""The totals, places and tie-break columns that a crosstable prints."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tiebreak.event.numbers import parse_number
from tiebreak.event.published import PrintedColumn
from tiebreak.messages.figures import Number
from tiebreak.reading.crosstables.totals import cell_of
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Plan
from tiebreak.reading.tables import text_around
from tiebreak.reading.tables.labels import KEYS
from tiebreak.reading.tables.table import Table

# The scores fall along a column of places. They may rise once in so many rows, for a slip or a late correction;
# more is allowed where the heading could mean a place.
_ROWS_TO_A_RISE = {"rank": 8, "order": 8, "number": 16, "": 16}
_ABOUT_THE_PLAYER = (*KEYS, "rating", "fide_id", "born", "group", "other", "board")


def printed_columns(plan: Plan, free: Sequence[int], around: str) -> dict[int, PrintedColumn]:
    """Those of the free columns that hold figures, and are not about the player."""
    columns = {}
    for at in free:
        label = plan.table.label(at)
        is_about_the_player = label.has(*_ABOUT_THE_PLAYER) and not label.has("figure", "total") and len(label.text) > 1
        if at < plan.first_at or is_about_the_player:
            continue
        texts = [cell_of(line, at) for line in plan.lines]
        spelt = {text: re.sub("(?<=[0-9])[xX]$", "½", text).removesuffix("%").strip() for text in set(texts)}
        figures = {text for text, plain in spelt.items() if parse_number(plain) is not None}
        if mostly(text in figures for text in texts):
            heading = label.text or f"column {at + 1}"
            legend = text_around.legend(around, heading)
            columns[at] = PrintedColumn(heading, legend, tuple(spelt[text] for text in texts))
    return columns


def printed_ranks(
    plan: Plan, totals: Sequence[Number | None], sums: Sequence[Number]
) -> tuple[int | None, tuple[int | None, ...]]:
    """The column of places, and the places. One that may hold start numbers has places if the scores fall along it."""
    table, name = plan.table, plan.first_at
    scores = [[total or 0 for total in each] for each in (totals, sums) if each]
    unheaded = [at for at in table.columns if at < name and not table.label(at).roles]
    for role, rows_to_a_rise in _ROWS_TO_A_RISE.items():
        for at in table.headed(role) if role else unheaded:
            ranks = as_ranks(plan.cells(at))
            if 2 * sum(0 < (rank or 0) <= len(ranks) for rank in ranks) < len(ranks):
                continue
            if at in sure_ranks(table) or _follow_the_scores(ranks, scores, rows_to_a_rise):
                return at, tuple(ranks)
    return None, ()


def sure_ranks(table: Table) -> list[int]:
    """The columns whose headings can mean only a place."""
    return [at for at in table.headed("rank") if not table.label(at).has("number", "order", "figure")]


def _follow_the_scores(ranks: list[int | None], scores: list[list[Number]], rows_to_a_rise: int) -> bool:
    rows_in_order = all(above >= below for above, below in pairwise(scores[0]))
    if rows_in_order and mostly(rank == row for row, rank in enumerate(ranks, 1)):
        return True
    order = sorted(range(len(ranks)), key=lambda row: ranks[row] or 0)
    rises = min(sum(each[above] < each[below] for above, below in pairwise(order)) for each in scores)
    return rises <= len(ranks) // rows_to_a_rise


def as_ranks(texts: list[str]) -> list[int | None]:
    """`4`, `4.`, `=4` or `4-6`; an empty cell shares the place above."""
    ranks: list[int | None] = []
    for text in texts:
        found = re.fullmatch(r"[=T]?([0-9]{1,6})(?:[.=]| ?[-–] ?[0-9]+\.?)?", text)
        if found:
            ranks.append(int(found[1]) or None)
        else:
            ranks.append(ranks[-1] if ranks and text in ("", "=") else None)
    return ranks
