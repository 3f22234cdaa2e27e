"""Tables typed with cells left out: a heading that starts at its 1, and rows that lack a title or a club."""

from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.tables.labels import Label
from tiebreak.reading.tables.looks import looks_like_a_name
from tiebreak.reading.tables.table import SAMPLE, Table


def straightened(table: Table) -> Table | None:
    """The table with its results in line under their numbers; None if nothing shows that they are out of line.

    It is only a proposal, which the mirror cells then bear out or refuse.
    """
    first = next((at for at, label in enumerate(table.labels) if label.is_bare_number and label.number == 1), None)
    rows = [row for row in table.rows if len(row.filled) > 2]
    if first is None or not 2 < len(rows) <= SAMPLE:
        return None
    names = list(map(_first_name, rows))
    starts = _starts_by_the_diagonal(rows)
    if starts is None and names[0] is not None and first <= names[0]:  # then the rows are taken to end together
        starts = [len(row.cells) - len(table.labels) + first for row in rows]
    if starts is None or set(starts) == {first} or max(starts) < first:
        return None
    moved = {}
    for row, name, start in zip(rows, names, starts, strict=True):
        if name is None or start <= name:
            return None
        gap = [""] * (max(starts) - start)
        moved[row.number] = row._replace(cells=[*row.cells[: name + 1], *gap, *row.cells[name + 1 :]])
    labels = [*table.labels[:first], *[Label()] * (max(starts) - first), *table.labels[first:]]
    return table._replace(labels=labels, rows=[moved.get(row.number, row) for row in table.rows])


def _first_name(row: GridRow) -> int | None:
    return next((at for at, cell in enumerate(row.cells) if looks_like_a_name(cell)), None)


def _starts_by_the_diagonal(rows: list[GridRow]) -> list[int] | None:
    """Where each row's results start, if each has one cell crossed out."""
    crossed = [[at for at, cell in enumerate(row.cells) if cell and not cell.strip("xX×*")] for row in rows]
    if any(len(each) != 1 for each in crossed):
        return None
    return [each[0] - player for player, each in enumerate(crossed)]
