"""Round-robin grids, with a column for each opponent and nothing on the diagonal."""

import re
from collections.abc import Iterator

from tiebreak.event.notation.lexicon import CROSSES
from tiebreak.messages import limits
from tiebreak.messages.errors import refusal
from tiebreak.messages.notices import question
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.corrections import Corrections
from tiebreak.reading.crosstables.grid_cards import solved_grid
from tiebreak.reading.crosstables.grid_cells import is_grid_cell
from tiebreak.reading.crosstables.grid_forms import FORMS
from tiebreak.reading.crosstables.ragged import straightened
from tiebreak.reading.crosstables.round_columns import Spans
from tiebreak.reading.crosstables.rows import Lines, is_numbered, key_columns, name_columns, numberings, player_lines
from tiebreak.reading.plans import Attempt, Numbering, Plan
from tiebreak.reading.tables.table import Table

LAYOUT = "all-play-all grid"
_DIAGONAL = re.compile(r"(?i)(?:[^\w+=]|[xх_])*")
_MOST_PLAYERS = limits.ROUNDS + 1
_MOST_CYCLES = 4  # with a row or a column for each
_MOST_MARKS = 6  # a win, a draw, a loss, two forfeits and a game to come
_INITIALS = 2  # letters
# A few of a grid's cells may be mistyped. With more than this share that are no results, it is something else.
_MISTYPED = 1 / 4


def attempts(table: Table, corrections: Corrections) -> Iterator[Attempt]:
    yield from _attempts(table, corrections)
    if in_line := straightened(table):
        yield from _attempts(in_line, corrections)


def _attempts(table: Table, corrections: Corrections) -> Iterator[Attempt]:
    names = name_columns(table)
    if not names or len(table.rows) > _MOST_CYCLES * _MOST_PLAYERS:
        return
    name = names[0].at
    for lines in _players(table, name):
        for numbering, ordered in _orders(table, lines, name):
            for spans in _opponent_columns(table, ordered, name, numbering):
                for form in FORMS:
                    plan = Plan(LAYOUT, table, (names[0],), form, ordered, spans, numbering, marks=corrections.marks)
                    attempt = solved_grid(plan, corrections)
                    if attempt and (attempt.is_sound or not _has_noughts_on_the_diagonal(ordered, spans)):
                        yield _with_rows_counted(attempt)


def _lines_by_name(table: Table, name: int) -> dict[str, list[GridRow]]:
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
    return by_name


def _players(table: Table, name: int) -> Iterator[Lines]:
    """The players' first lines and then, for a double round robin, all their lines."""
    by_name, keys = _lines_by_name(table, name), key_columns(table, name)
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
    by_cross = [next((at for at, cell in enumerate(line[0].cells) if cell in CROSSES), 0) for line in lines]
    seen = []
    for key in (list(range(len(lines))), *(numbering.ids for numbering in keys), by_name, by_cross):
        order = sorted(range(len(lines)), key=key.__getitem__)
        if order not in seen:
            seen.append(order)
            yield _numbering(keys, order), [lines[row] for row in order]


def _numbering(keys: list[Numbering], order: list[int]) -> Numbering:
    """By the first column whose numbers rise when the rows are in this order, or else from 1."""
    for key in keys:
        ids = [key.ids[row] for row in order]
        if key.at is not None and ids == sorted(ids):
            return Numbering.of(ids, key.at)
    return Numbering.of(list(range(1, len(order) + 1)))


def _opponent_columns(table: Table, lines: Lines, name: int, numbering: Numbering) -> Iterator[Spans]:
    """Each opponent has a column for each cycle, together or in blocks side by side."""
    size = len(lines)
    headed = {label.number: at for at, label in enumerate(table.labels) if label.is_bare_number}
    if numbering.ids[-1] > size and headed.keys() >= set(numbering.ids):  # a vacant number keeps its column
        own = [[headed[number]] for number in numbering.ids]
        yield from [own] if _is_grid(table, lines, own, name) else []
    width = max([len(table.labels), *(len(row.cells) for line in lines for row in line)])
    for each in range(1, _MOST_CYCLES + 1):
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


def _diagonal(lines: Lines, spans: Spans) -> Iterator[str]:
    return (row.at(at) for line, span in zip(lines, spans, strict=True) for row in line for at in span)


def _has_noughts_on_the_diagonal(lines: Lines, spans: Spans) -> bool:
    """A formula leaves them there. So could chance, in a table of points by round, so such a grid must be faultless."""
    return len(lines) > 2 and all(text == "0" for text in _diagonal(lines, spans))


def _is_grid(table: Table, lines: Lines, spans: Spans, name: int) -> bool:
    has_diagonal = all(map(_DIAGONAL.fullmatch, _diagonal(lines, spans))) or (
        _has_noughts_on_the_diagonal(lines, spans) and not all(table.label(span[0]).is_a_code for span in spans)
    )
    if not has_diagonal or not _could_head_opponents(table, spans, {line[0].at(name) for line in lines}):
        return False
    texts = [text for line in lines for row in line for span in spans for at in span if (text := row.at(at))]
    marks = set(texts) - set(_diagonal(lines, spans))
    if 1 < len(marks) <= _MOST_MARKS and len(lines) > 2 and not any(re.search("[0-9½]", mark) for mark in marks):
        return len(set(_diagonal(lines, spans))) == 1  # a notation of its own, which is then solved
    results = [text for text in texts if not _DIAGONAL.fullmatch(text)]
    mistyped = sum(not (is_grid_cell(text) or _is_a_letter(text)) for text in results)
    return bool(results) and mistyped <= _MISTYPED * len(results)


def _is_a_letter(text: str) -> bool:
    """It may be a result in another language, which the user can explain."""
    return len(text) == 1 and text.isalpha()


def _could_head_opponents(table: Table, spans: Spans, names: set[str]) -> bool:
    for label in (table.label(at) for span in spans for at in span):
        could_be_a_player = len(label.text) <= _INITIALS or label.text in names
        if label.has("total", "rating", "ignore") and not could_be_a_player:
            return False
    firsts = [table.label(span[0]) for span in spans]
    if not any(label.is_bare_number for label in firsts):
        return True
    return firsts[0].is_bare_number and firsts[0].number == 1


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
