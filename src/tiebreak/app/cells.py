"""The parts of a table's HTML that are drawn here, because a template is too slow for thousands of cells."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from urllib.parse import urlencode

from markupsafe import Markup

from tiebreak.analysis.standings import Row, Standings
from tiebreak.model.tournament import name_words
from tiebreak.reports.document import Content
from tiebreak.tiebreaks import catalogue
from tiebreak.writers.markup import html_cell

_DECISIONS = ("PLAYOFF", "LOTS", "ORDER")  # columns that no list can name, but that the rules page explains


def is_tiebreak(code: str) -> bool:
    """A play-off, lots and a column used as printed are no tie-breaks that a list can name."""
    return catalogue.find(re.split("[/:#]", code)[0]) is not None


def heading(text: str) -> Markup:
    """A column's heading. A tie-break's code, which is written in capitals, links to what it means."""
    if not (text.isupper() and (is_tiebreak(text) or text in _DECISIONS)):
        return Markup(escape(text))
    return Markup(f'<a href="/rules?{urlencode({"q": text.partition("#")[0]}, safe="/:")}">{escape(text)}</a>')


def found_by(name: str) -> Markup:
    """For a row's tag: the name in plain letters, where it has others, for the search."""
    return Markup(_found_by(name))


def _found_by(name: str) -> str:
    return "" if name.isascii() else f' data-name="{escape(" ".join(name_words(name)))}"'


def ranking_rows(
    table: Standings, columns: Mapping[str, Sequence[Content]], mode: str, rated: bool
) -> Iterator[tuple[Row, Markup, Markup, Markup]]:
    """Each row, with the attributes of its tag, the cell of its name, and the cells that follow."""
    drawn = [_value_cells(code, cells, mode, is_score=not at) for at, (code, cells) in enumerate(columns.items())]
    if rated:
        drawn.insert(0, [f'<td class="figure minor">{row.rating or ""}</td>' for row in table])
    for row, figures in zip(table, zip(*drawn, strict=True), strict=True):
        attributes = f'data-id="{escape(row.id)}"{_found_by(row.name)}'
        yield row, Markup(attributes), Markup(_name(row, mode)), Markup("".join(figures))


def _name(row: Row, mode: str) -> str:
    if mode == "pick":
        return f'<button type="button" class="name">{escape(row.name)}</button>'
    if mode == "link":
        return f'<a href="/hall/player?{urlencode({"id": row.id})}">{escape(row.name)}</a>'
    return escape(row.name)


def _value_cells(code: str, cells: Sequence[Content], mode: str, is_score: bool) -> list[str]:
    """A column has few distinct values, so each is drawn once."""
    start, end = '<td class="figure score">' if is_score else '<td class="figure">', "</td>"
    if mode == "pick":
        start, end = f'{start}<button type="button" data-code="{escape(code)}">', "</button></td>"
    drawn = {cell: start + html_cell(cell) + end for cell in set(cells)}
    return [drawn[cell] for cell in cells]
