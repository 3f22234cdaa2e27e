"""Each way of seeing a file as tables, the likeliest first, with the user's corrections applied."""

import re
from collections.abc import Iterator

from tiebreak.event.notation.vocabulary import folded
from tiebreak.event.numbers import parse_count
from tiebreak.messages import limits
from tiebreak.reading.containers.aligned import lined_up_grids, text_lines
from tiebreak.reading.containers.delimited import delimited_grid, separators
from tiebreak.reading.containers.grid import Grid
from tiebreak.reading.corrections import IGNORE, Corrections
from tiebreak.reading.tables.folded_rows import unfolded
from tiebreak.reading.tables.go_results import go_table, is_go_results
from tiebreak.reading.tables.labels import PERSON, Label, given_label
from tiebreak.reading.tables.splitting import tables_in
from tiebreak.reading.tables.table import Table

_SEPARATED = {"\t": "text with tabs", ";": "CSV with semicolons", ",": "CSV", "|": "Markdown"}
CUT_AT_SPACES = PASTED, _LINED_UP = "pasted text", "lined-up text"
# A role that several columns can have. Giving any other to one column takes it from the rest.
SHARED_ROLES = ("round", "tiebreak", "return", IGNORE)


def cuttings(data: bytes, text: str | None, corrections: Corrections) -> Iterator[tuple[str, list[Table]]]:
    """The name of each format, and its tables. `text` is None for a workbook."""
    for format_, parts in _cuttings(data, text):
        yield format_, corrected_tables(parts, corrections)


def corrected_tables(parts: list[Grid] | list[Table], corrections: Corrections) -> list[Table]:
    tables = []
    for part in parts:
        if isinstance(part, Table):
            tables.append(part._replace(rows=_without_ignored(part.grid._replace(rows=part.rows), corrections).rows))
        else:
            tables += tables_in(_without_ignored(part, corrections))
    limits.at_most(len(tables), limits.TABLES, "tables")
    return [_with_roles(table, corrections) for table in tables if table.rows]


def _cuttings(data: bytes, text: str | None) -> Iterator[tuple[str, list[Grid] | list[Table]]]:
    if text is None:
        from tiebreak.reading.containers.workbook import workbook_grids

        yield "workbook", workbook_grids(data)
        return
    if re.search(r"(?i)<(?:tr|pre)[\s>]", text) and re.search(r"(?i)</(?:t[dhr]|table|pre)>", text):
        from tiebreak.reading.containers.html import html_content

        grids, preformatted = html_content(text)
        yield "web page", grids
        text = preformatted if text.lstrip().startswith("<") else text
    if is_go_results(text) and (results := go_table(text)):
        yield "Go results", [results]
    for separator in separators(text):
        grid = delimited_grid(text, separator)
        yield _SEPARATED[separator], [grid]
        if separator == "\t" and (whole_rows := unfolded(grid)):
            yield "pasted text, with a row over many lines", [whole_rows]
        if separator == "\t" and "\t\t" in text:  # tabs that only line the columns up, however many that takes
            yield _SEPARATED[separator], [grid._replace(rows=[row._replace(cells=row.filled) for row in grid.rows])]
    from tiebreak.reading.tables.pasted import pasted_grids

    lines = text_lines(text)
    tried: list[Grid] = []
    for format_, ways in ((_LINED_UP, lined_up_grids(lines)), (PASTED, pasted_grids(lines))):
        for grid in ways:
            if grid not in tried:  # in a tidy table, every way of cutting gives the same cells
                tried.append(grid)
                yield format_, [grid]
    from tiebreak.reading.tables.sentences import sentence_table

    if table := sentence_table(lines):
        yield "sentences", [table]


def _without_ignored(grid: Grid, corrections: Corrections) -> Grid:
    if IGNORE not in map(str.casefold, corrections.meanings.values()):
        return grid
    kept = [row for row in grid.rows if not corrections.ignores(row.unit, row.number)]
    ignored = {text for text, meaning in corrections.meanings.items() if meaning.casefold() == IGNORE}
    return grid._replace(rows=[row for row in kept if ignored.isdisjoint(map(str.casefold, row.cells))])


def column_named(table: Table, heading: str) -> int | None:
    """The column with this number from 1, or this heading."""
    if number := parse_count(heading):
        return number - 1 if number <= table.width else None
    for same in (str.casefold, folded):
        for at, label in enumerate(table.labels):
            if label.text and same(label.text) == same(heading):
                return at
    return None


def _with_roles(table: Table, corrections: Corrections) -> Table:
    labels = list(table.labels)
    for role, heading in corrections.columns:
        at = column_named(table, heading)
        if at is None:
            continue
        labels += [Label()] * (at + 1 - len(labels))
        given, former = given_label(labels[at].text, role), labels[at]
        for other, label in enumerate(labels):
            if role in SHARED_ROLES or label.given or other == at:
                continue
            if role in ("white", "black") and label.side == given.side and label.has(role, *PERSON):
                labels[other] = former._replace(text=label.text)  # the two change places
            elif given.side is None:
                labels[other] = label._replace(roles=label.roles - given.roles)
        labels[at] = given
    return table._replace(labels=labels)
