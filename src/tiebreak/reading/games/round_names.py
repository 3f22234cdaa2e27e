"""The round that a list names: in a cell, in a title among its games, or above it."""

import re
from functools import lru_cache

from tiebreak.event.notation.vocabulary import ordinal_of, senses
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.games.knockouts import stage_of
from tiebreak.reading.plans import Plan
from tiebreak.reading.tables.labels import label_of, round_in_title
from tiebreak.reading.tables.looks import looks_like_a_game

_CELLS_IN_A_TITLE = 3  # as in "Round", "2" and a date
_WORDS_FOR_THE_FINAL = 2  # "Final", or "Last round"


@lru_cache(maxsize=1024)
def round_in_cell(text: str) -> int | None:
    """`3`, `3.0`, `R3`, `Round 3`, `third`, `III`, `3b` for its second game, or `3.12` for its board 12."""
    if found := re.fullmatch(r"([0-9]{1,3})(?:[.,][0-9]{0,3}|st|nd|rd|th|[abeº°ª])?", text):
        return int(found[1]) or None
    if re.fullmatch(r"[IVX]+\.?", text):
        return round_in_title(f"Round {text}")
    return round_in_title(text) or ordinal_of(text)


def round_in_column(text: str, before: int | None, above: str) -> int | None:
    """`before` is the round so far, and `above` the cell over this one."""
    if before and (_is_final(text) or stage_of("", text)):
        return before if text == above else before + 1
    return round_in_cell(text)


def first_round(plan: Plan) -> int | None:
    table = plan.table
    titles = [table.grid.title, table.grid.heading, *(" ".join(row.cells) for row in table.titles)]
    named = [label_of(table.grid.title).number, *map(round_in_title, titles), table.round]
    # The first round's title may share the heading's row, over a column of table numbers.
    headed = [at for at in table.headed("round") if at < plan.first_at and at not in plan.used]
    named += [table.label(at).number for at in headed]
    return next(filter(None, reversed(named)), None)


@lru_cache(maxsize=1024)
def _is_final(text: str) -> bool:
    words = text.split()
    return len(words) <= _WORDS_FOR_THE_FINAL and any("final" in senses("words", word) for word in words)


def round_titled(row: GridRow, before: int | None) -> int | None:
    if len(row.filled) > _CELLS_IN_A_TITLE or any(map(looks_like_a_game, row.filled)):
        return None
    text = " ".join(row.filled)
    if before and _is_final(text) and any(label_of(word).has("round") for word in text.split()):
        return before + 1
    return round_in_title(text)
