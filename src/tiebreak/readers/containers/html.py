"""Saved web pages: a grid for each innermost table, and the text of any preformatted block."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from tiebreak.model import limits
from tiebreak.model.numbers import parse_count
from tiebreak.readers.containers.grid import Grid, grid_rows
from tiebreak.readers.text import tidy

# Vega gives a game's colour, or that it was forfeited, only as a class.
_SHOWN_BY_CLASS = {".cw": "w", ".cb": "b", ".cf": "f"}
_SELF_CLOSING = "area base br col embed hr img input link meta param source track wbr p li dd dt tr td th tbody option"
# A table of up to so many rows may be the event's details, and so is kept in the text around the others.
_LONGEST_SIDE_TABLE = 30
_FEWEST_ROWS, _FEWEST_COLUMNS = 3, 4  # a smaller table is a menu or a list of details, and holds no event
_WIDEST_SPAN = 100  # rows or columns; more than this is a mistake in the page


def html_content(text: str) -> tuple[list[Grid], str]:
    _check_size(text)
    page = LexborHTMLParser(text)
    page.strip_tags(["script", "style"])
    for selector, letter in _SHOWN_BY_CLASS.items():
        for node in page.css(f"td {selector}"):
            node.insert_after(f" {letter}")
    title = page.css_first("title")
    name = re.sub(r"(?i)^.*chess-results\.com - ", "", tidy(title.text())) if title else ""
    grids, heading, taken = [], "", []
    for node in page.css("h1, h2, h3, h4, table"):
        if node.tag != "table":
            heading = tidy(node.text(separator=" "))
        elif len(node.css("table")) == 1:
            rows = grid_rows("row", enumerate(_rows(node), 1))
            grids.append((rows, heading))
            if len(rows) > _LONGEST_SIDE_TABLE:
                taken.append(node)
    preformatted = "\n".join(node.text() for node in page.css("pre"))
    for node in taken:
        node.decompose()
    around = page.body.text(separator="\n") if page.body else ""
    several = sum(len(rows) >= _FEWEST_ROWS and len(rows[1].cells) >= _FEWEST_COLUMNS for rows, _ in grids) > 1
    return [
        Grid(rows, heading if (several or not name) and heading else name, around) for rows, heading in grids
    ], preformatted


def _rows(table: LexborNode) -> Iterator[list[str]]:
    """Cells that span rows or columns leave empty cells behind them, as in a spreadsheet."""
    covered: dict[int, int] = {}  # by column, the last row that a cell from above reaches
    for number, row in enumerate(table.css("tr")):
        cells: list[str] = []
        for cell in row.iter():
            if cell.tag not in ("td", "th"):
                continue
            while covered.get(len(cells), -1) >= number:
                cells.append("")
            spans = cell.attributes
            across, down = (
                (min(parse_count(spans.get(key) or "") or 1, _WIDEST_SPAN) for key in ("colspan", "rowspan"))
                if spans
                else (1, 1)
            )
            if down > 1:
                covered |= dict.fromkeys(range(len(cells), len(cells) + across), number + down - 1)
            cells += [cell.text(separator=" ", strip=True), *[""] * (across - 1)]
            limits.at_most(len(cells), limits.COLUMNS, "columns")
        yield cells


def _check_size(text: str) -> None:
    """Parsing takes time that grows with the square of the nesting, so it is measured first."""
    limits.at_most(text.count("<"), limits.HTML_TAGS, "HTML tags")
    ignored = set(_SELF_CLOSING.split())
    opened: list[str] = []
    for tag in re.finditer(r"<(/?)([a-zA-Z][^\s/<>]{0,30})", text):
        name = tag[2].lower()
        if name in ("td", "th", "tr") and "table" in opened:
            while opened[-1] != "table":  # a new cell closes whatever the last one left open
                opened.pop()
        elif name in ignored:
            continue
        elif not tag[1]:
            opened.append(name)
            limits.at_most(len(opened), limits.HTML_DEPTH, "levels of nested HTML")
        elif name in opened:
            while opened.pop() != name:
                pass
