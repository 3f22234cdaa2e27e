"""The tables in a grid: one under another, or side by side."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tiebreak.event.notation.byes import no_opponent
from tiebreak.reading.containers.grid import Grid, GridRow
from tiebreak.reading.majority import mostly
from tiebreak.reading.tables.headings import in_two_rows, is_heading, is_known, is_upper_row, names_over_their_columns
from tiebreak.reading.tables.labels import KEYS, PERSON, ROUND, Label, has_both_sides, label_of, round_in_title
from tiebreak.reading.tables.looks import looks_like_a_game, looks_like_a_name, looks_like_a_result
from tiebreak.reading.tables.plain import PlainTable, heads_a_list
from tiebreak.reading.tables.table import SAMPLE, Table

_WHOLE = re.compile(r"([0-9]+)[.,]00?")
_NARROWEST = 3  # columns of a table of games: two players and a result
_MOST_TITLES = 12  # rows above a heading that are still about its table
_COLUMNS_TO_A_NAME = 4  # a table has its names by then: after a place, a number and a title


def tables_in(grid: Grid) -> list[Table]:
    """The tables one under another. A heading that is repeated at a page break does not start another."""
    tables = [Table(grid, [], [], [])]
    opens_the_grid, plain, players = True, PlainTable([]), set[str]()
    for at, row in enumerate(grid.rows):
        last = tables[-1]
        may_go_on = not last.rows and len(last.heading_rows) == 1 and _is_mostly_headings(row, last.labels)
        is_a_player = not players.isdisjoint(row.cells[:_COLUMNS_TO_A_NAME]) and len(players & {*row.cells}) == 1
        is_ruled = row.number in grid.ruled and bool(last.labels) and all(map(looks_like_a_name, row.filled))
        is_a_row = is_a_player or (not may_go_on and plain.takes(row))
        if is_a_row or not (is_ruled or is_heading(grid.rows, at, opens_the_grid)):
            last.rows.extend(_without_repeated_heading(row, last.labels))
            opens_the_grid = opens_the_grid and not any(map(_is_data, row.cells[1:]))
            continue
        opens_the_grid = False
        players = names_over_their_columns(grid.rows, at)
        labels = [Label(cell) if cell in players else label_of(cell) for cell in row.cells]
        if last.labels and not last.rows and is_upper_row(last.labels, labels):
            tables[-1] = last._replace(labels=in_two_rows(last.labels, labels), heading_rows=(*last.heading_rows, row))
        else:
            if last.labels and not last.rows:  # it was a title after all
                last.rows.extend([*last.titles, grid.rows[at - 1]])
            tables.append(Table(grid, _take_titles(last), labels, [], heading_rows=(row,)))
        plain = PlainTable(tables[-1].labels)
    tables[0] = _with_leading_titles(tables[0])
    return _without_page_breaks([_with_whole_numbers(table) for table in tables if table.rows])


def _without_repeated_heading(row: GridRow, labels: list[Label]) -> list[GridRow]:
    """A heading may be repeated for a page break while a table to its right goes on."""
    if not labels or row.cells[0] != labels[0].text or not row.cells[0]:
        return [row]
    width = next((at for at, label in enumerate(labels) if not label.text), len(labels))
    if width < _NARROWEST or row.cells[:width] != [label.text for label in labels[:width]]:
        return [row]
    return [row._replace(cells=[""] * width + row.cells[width:])] if len(row.cells) > width else []


def _is_data(cell: str) -> bool:
    return looks_like_a_result(cell) or (0 < len(cell) <= len("0.5") and not cell.isalpha())


def _is_remark(row: GridRow) -> bool:
    filled = row.filled
    if len(filled) == 1:
        return True
    if len(filled) > 2 or any(looks_like_a_game(cell) or no_opponent(cell) for cell in filled):
        return False
    return filled[0].endswith(":") or round_in_title(filled[0]) is not None or label_of(filled[0]).has("date")


def _take_titles(table: Table) -> list[GridRow]:
    """Move the remarks that end a table to the one that follows it."""
    nothing_else = not table.labels and len(table.rows) <= _MOST_TITLES
    nothing_else = nothing_else and not any(looks_like_a_result(cell) for row in table.rows for cell in row.cells)
    titles: list[GridRow] = []
    while table.rows and len(titles) < _MOST_TITLES and (nothing_else or _is_remark(table.rows[-1])):
        titles.insert(0, table.rows.pop())
    return titles


def _with_leading_titles(table: Table) -> Table:
    first = next((at for at, row in enumerate(table.rows[:_MOST_TITLES]) if not _is_remark(row)), 0)
    return table._replace(titles=table.rows[:first], rows=table.rows[first:])


def _with_whole_numbers(table: Table) -> Table:
    """A column that is formatted with decimals shows player 12 as `12.0`."""
    keys = [at for at in table.headed(*KEYS) if _WHOLE.fullmatch(table.rows[0].at(at))]
    if not keys:
        return table
    rows = []
    for row in table.rows:
        cells = list(row.cells)
        for at in keys:
            if whole := _WHOLE.fullmatch(row.at(at)):
                cells[at] = whole[1]
        rows.append(row._replace(cells=cells))
    return table._replace(rows=rows)


def _is_mostly_headings(row: GridRow, upper: list[Label]) -> bool:
    """A crosstable's heading may go on in a second row, with the numbers of the rounds."""
    labels = (label_of(cell) for cell in row.filled)
    is_numbered = row.filled[0].rstrip(".").isdigit()
    return not is_numbered and not heads_a_list(upper) and mostly(is_known(x) or x.is_bare_number for x in labels)


def _without_page_breaks(tables: list[Table]) -> list[Table]:
    joined: list[Table] = []
    for table in tables:
        if joined and joined[-1].labels == table.labels and _goes_on(joined[-1], table):
            joined[-1].rows.extend([*table.titles, *table.rows])
            joined[-1] = joined[-1]._replace(heading_rows=(*joined[-1].heading_rows, *table.heading_rows))
        else:
            joined.append(table)
    return joined


def _goes_on(before: Table, after: Table) -> bool:
    """Whether the numbering goes on or, where there is none, whether no title and no name starts afresh."""
    keys = after.headed(*KEYS)
    if keys:
        return after.rows[0].at(keys[0]).rstrip(".") not in {before.rows[0].at(keys[0]).rstrip("."), "1"} - {""}
    names = after.headed(*PERSON)
    again = len(names) == 1 and after.rows[0].at(names[0]) in before.sample(names[0])
    return not after.titles and not again


def side_by_side(table: Table) -> list[Table]:
    """The table, or the tables that it is made of from left to right."""
    pieces = _repeated_headings(table) or _rounds_of_games(table) or _between_empty_columns(table)
    return [_piece(table, columns) for columns in pieces] if len(pieces) > 1 else [table]


def _holds_games(labels: list[Label]) -> bool:
    two_players = has_both_sides(labels) or sum(label.has(*PERSON) for label in labels) > 1
    two_players = two_players or any(label.has("loser") for label in labels)
    rounds = sum(label.is_bare_number or (label.has(*ROUND) and bool(label.number)) for label in labels)
    return two_players or (any(label.has(*PERSON) for label in labels) and rounds > 1)


def _repeated_headings(table: Table) -> list[range]:
    """`White, Black, Result, White, Black, Result`."""
    kinds = [(label.roles - ROUND, label.side, label.sure) if label.text else None for label in table.labels]
    for first, label in enumerate(table.labels):
        if not is_known(label) or not (label.has(*PERSON, "board", "round", "winner") or label.side == 0):
            continue
        starts = [at for at in range(first, len(kinds)) if kinds[at] == kinds[first]]
        if len(starts) < 2:
            continue
        pieces = _from_each(starts)
        one, two = (list(filter(None, kinds[piece.start : piece.stop])) for piece in pieces[:2])
        if one == two and _holds_games(table.labels[first : starts[1]]):
            shift = _shared_lead(table.labels, first, starts[1])
            return [range(piece.start - shift, piece.stop - shift) for piece in pieces]
    return []


def _from_each(starts: list[int]) -> list[range]:
    """The columns from each start to the next. The last piece is as wide as the one before it."""
    return [range(start, end) for start, end in pairwise([*starts, 2 * starts[-1] - starts[-2]])]


def _shared_lead(labels: list[Label], first: int, second: int) -> int:
    """How many headings stand before the first piece, if the same stand before the second."""
    lead = next((at for at in range(first, 0, -1) if not labels[at - 1].text), 0)
    return first - lead if labels[second - first + lead : second] == labels[lead:first] else 0


def _rounds_of_games(table: Table) -> list[range]:
    """`Round 1` and `Round 2` as the only heading, each over two names and a result."""
    headed = [at for at, label in enumerate(table.labels) if label.text]
    if len(headed) < 2 or not all(table.labels[at].has("round") and table.labels[at].number for at in headed):
        return []
    pieces = _from_each(headed)
    names = [sum(looks_like_a_name(table.rows[0].at(at)) for at in piece) for piece in pieces]
    return pieces if min(names) >= 2 else []


def _between_empty_columns(table: Table) -> list[range]:
    """Standings or prizes, with names of their own, beside the games."""
    width = len(table.labels)
    for gap in range(1, width - 1):
        if table.labels[gap].text or any(row.at(gap) for row in table.rows[:SAMPLE]):
            continue
        left, right = table.labels[:gap], table.labels[gap + 1 :]
        starts = right[:_COLUMNS_TO_A_NAME]
        named = all(any(label.has(*PERSON) or label.side == 0 for label in part) for part in (left, starts))
        if named and (_holds_games(left) or _holds_games(right)):
            return [range(gap), range(gap + 1, max(len(row.cells) for row in table.rows) + width)]
    return []


def _piece(table: Table, columns: range) -> Table:
    """Columns keep their numbers, so that a message or an option means the same in the piece as in the file."""

    def cut(rows: list[GridRow]) -> Iterator[GridRow]:
        for row in rows:
            cells = [""] * columns.start + row.cells[columns.start : columns.stop]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield row._replace(cells=cells)

    labels = table.labels[columns.start : columns.stop]
    rounds = {label.number for label in labels if label.text}
    round_ = rounds.pop() if len(rounds) == 1 else None
    if round_:  # each heading is "Round 2 White" and the like
        labels = [label._replace(roles=label.roles - ROUND, number=None) for label in labels]
    start = columns.start
    titles = list(cut(table.titles)) or table.titles
    labels = [Label()] * start + labels
    return table._replace(titles=titles, labels=labels, rows=list(cut(table.rows)), round=round_, start=start)
