"""Which rows of a table of standings are players."""

from tiebreak.event.notation.vocabulary import is_summary
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.crosstables.rows import is_numbered, key_columns
from tiebreak.reading.tables.looks import figure_of
from tiebreak.reading.tables.table import Table


def with_rows_below(table: Table, name: int, total: int | None) -> Table:
    """A player's row can pass for a new heading, as "Bo, 1" does for board 1. The table goes on through it."""
    rows = list(table.rows)
    for row in table.grid.rows:
        if row.number == rows[-1].number + 1 and row.at(name) and figure_of(row.at(total)) is not None:
            rows.append(row)
    return table._replace(rows=rows)


def player_rows(table: Table, name: int, points: list[int]) -> tuple[list[GridRow], list[GridRow]]:
    """The players, and the other rows that have something where a name belongs."""
    keys = key_columns(table, name)
    rows: list[GridRow] = []
    others = []
    for row in _above_the_small_print(table, keys, points):
        if rows and not is_numbered(row, keys) and _sums_up(row, rows[-1], name, points[-1]):
            continue
        if any(map(row.at, points)) or (row.at(name) and is_numbered(row, keys)):
            rows.append(row)
        elif row.at(name):
            others.append(row)
    return rows, others


def _sums_up(row: GridRow, above: GridRow, name: int, points: int) -> bool:
    """Max is a player too, if the points go on falling."""
    own, before = figure_of(row.at(points)), figure_of(above.at(points))
    is_in_order = own is not None and before is not None and own <= before
    return any(map(is_summary, [row.at(name), *row.filled[:1]])) and not (is_in_order and row.at(name))


def _above_the_small_print(table: Table, keys: list[int], points: list[int]) -> list[GridRow]:
    """Below numbered players, shorter rows with no number and no points are a key or a remark."""
    rows = list(table.rows)
    if not is_numbered(rows[0], keys):
        return rows
    while len(rows[-1].cells) < len(rows[0].cells) and not is_numbered(rows[-1], keys):
        if any(figure_of(rows[-1].at(at)) is not None for at in points):
            break
        rows.pop()
    return rows
