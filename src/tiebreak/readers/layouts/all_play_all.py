"""Round-robin grids, with a column for each opponent and nothing on the diagonal."""

import re
from collections.abc import Iterator

from tiebreak.model import limits
from tiebreak.model.errors import refusal
from tiebreak.model.notices import question
from tiebreak.readers.containers.grid import GridRow
from tiebreak.readers.corrections import Corrections
from tiebreak.readers.crosstables.grid_cards import FORMS, apply, is_grid_cell
from tiebreak.readers.crosstables.round_columns import Spans
from tiebreak.readers.crosstables.rows import Lines, is_numbered, key_columns, name_columns, numberings, player_lines
from tiebreak.readers.plans import Attempt, Numbering, Plan
from tiebreak.readers.tables.table import Table

LAYOUT = "all-play-all grid"
_DIAGONAL = re.compile(r"(?i)(?:[^\w+=]|[xх_])*")
_MOST_PLAYERS = limits.ROUNDS + 1
# A few of a grid's cells may be mistyped. With more than this share that are no results, it is something else.
_MISTYPED = 1 / 4


def attempts(table: Table, corrections: Corrections) -> Iterator[Attempt]:
    names = name_columns(table)
    if not names or len(table.rows) > 4 * _MOST_PLAYERS:
        return
    name = names[0].at
    for lines in _players(table, name):
        for numbering, ordered in _orders(table, lines, name):
            for spans in _opponent_columns(table, ordered, name):
                for form in FORMS:
                    attempt = apply(Plan(LAYOUT, table, (names[0],), form, ordered, spans, numbering), corrections)
                    if attempt:
                        yield _with_rows_counted(attempt)


def _players(table: Table, name: int) -> Iterator[Lines]:
    """The players' first lines and then, for a double round robin, all their lines."""
    by_name: dict[str, list[GridRow]] = {}
    keys = key_columns(table, name)
    for line in player_lines(table, name):
        row = line[0]
        has_results = any(is_grid_cell(cell) or _DIAGONAL.fullmatch(cell) for cell in row.cells[name + 1 :] if cell)
        is_heading = any(label.text == row.at(name) for label in table.labels)
        # The same name under another number, in a row as long, is another player and not a second cycle.
        namesake = by_name.get(row.at(name), [row])[0]
        is_twin = row.cells[:name] != namesake.cells[:name] and len(row.cells) >= len(namesake.cells)
        if row.at(name) and (has_results or is_heading or is_numbered(row, keys)):
            key = f"{row.at(name)} {row.number}" if is_twin else row.at(name)
            by_name.setdefault(key, []).extend(line)
    lines = list(by_name.values())
    numbered = max((label.number or 0 for label in table.labels if label.is_bare_number), default=0)
    named = sum(label.text in by_name for label in table.labels)
    # Rows of statistics may follow the players.
    sizes = {len(lines), numbered, named, sum(is_numbered(line[0], keys) for line in lines)}
    for size in sorted(size for size in sizes if 2 <= size <= min(len(lines), _MOST_PLAYERS)):
        yield [line[:1] for line in lines[:size]]
        depth = min(len(line) for line in lines[:size])
        if depth > 1:
            yield [line[:depth] for line in lines[:size]]


def _orders(table: Table, lines: Lines, name: int) -> Iterator[tuple[Numbering, Lines]]:
    """The rows in the order of the columns, as they may have been sorted since."""
    keys = list(numberings(table, lines, name))
    column_of = {label.text: at for at, label in enumerate(table.labels)}
    by_name = [column_of.get(line[0].at(name), 0) for line in lines]
    seen = []
    for key in (list(range(len(lines))), *(numbering.ids for numbering in keys), by_name):
        order = sorted(range(len(lines)), key=key.__getitem__)
        if order not in seen:
            seen.append(order)
            in_order = [
                each for each in keys if each.at is not None and sorted(each.ids) == [each.ids[r] for r in order]
            ]
            numbering = Numbering.of(sorted(in_order[0].ids), in_order[0].at) if in_order else None
            yield numbering or Numbering.of(list(range(1, len(lines) + 1))), [lines[row] for row in order]


def _opponent_columns(table: Table, lines: Lines, name: int) -> Iterator[Spans]:
    """Each opponent has one column or two, or a column in each of several blocks side by side."""
    size = len(lines)
    width = max([len(table.labels), *(len(row.cells) for line in lines for row in line)])
    for each in (1, 2):
        starts = range(name + 1, width - (size - 1) * each + 1)
        blocks = [[list(range(start + at * each, start + (at + 1) * each)) for at in range(size)] for start in starts]
        blocks = [spans for spans in blocks if _is_grid(table, lines, spans, name)]
        yield from blocks
        for first in blocks if each == 1 else ():
            cycles = [first]
            for block in blocks:
                if block[0][0] > cycles[-1][-1][0]:
                    cycles.append(block)
            if len(cycles) > 1:
                yield [[at for block in cycles for at in block[opponent]] for opponent in range(size)]


def _is_grid(table: Table, lines: Lines, spans: Spans, name: int) -> bool:
    own = (row.at(at) for line, span in zip(lines, spans, strict=True) for row in line for at in span)
    if not all(map(_DIAGONAL.fullmatch, own)):
        return False
    names = {line[0].at(name) for line in lines}
    labels = [table.label(at) for span in spans for at in span]
    if any(
        label.has("total", "rating", "ignore") and len(label.text) > 2 and label.text not in names for label in labels
    ):
        return False
    numbers = [label.number for span in spans if (label := table.label(span[0])).is_bare_number]
    if numbers and (numbers[0] != 1 or not labels[0].is_bare_number):
        return False
    texts = [text for line in lines for row in line for span in spans for at in span if (text := row.at(at))]
    results = [text for text in texts if not _DIAGONAL.fullmatch(text)]
    return bool(results) and sum(not is_grid_cell(text) for text in results) <= _MISTYPED * len(results)


def _with_rows_counted(attempt: Attempt) -> Attempt:
    """A numbered column with results and no row is a player who was cut off. An empty one was only ruled."""
    plan = attempt.plan
    size, step = len(plan.lines), plan.spans[1][0] - plan.spans[0][0]
    following = plan.spans[-1][0] + step
    label = plan.table.label(following)
    if not (label.is_bare_number and label.number == size + 1 and any(line[0].at(following) for line in plan.lines)):
        return attempt
    columns = max(label.number or 0 for label in plan.table.labels if label.is_bare_number)
    fault = question("grid-incomplete", columns=columns, rows=size)
    return attempt._replace(faults=attempt.faults + 1, refusal=refusal(fault))
