"""Saved web pages: a grid for each innermost table, and the text of any preformatted block."""

import re
from collections.abc import Iterator
from itertools import islice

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
_LONGEST_LABEL = 100  # characters beside a pop-up; more is the text of a page
_HIDDEN = '[hidden], [style*="display:none" i], [style*="display: none" i], .sortkey, sup.reference'
# What a browser sets apart from the text around it. Bold, links and the like may begin in the middle of a word.
_SET_APART = "br, div, p, li, td, img, sub, sup, span[class]:not(.SpellE):not(.GramE)"
_TYPESET_HALF = re.compile(r"(?i)<sup>1</sup>\s*(?:/|⁄|&frasl;)\s*<sub>2</sub>")
_TITLES = "h1, h2, h3, h4, h5, h6, p > b:only-child, p > strong:only-child"


def html_content(text: str) -> tuple[list[Grid], str]:
    _check_size(text)
    page = LexborHTMLParser(_TYPESET_HALF.sub("½", text))
    page.strip_tags(["script", "style"])
    _as_shown(page)
    _without_tables_in_cells(page)
    title = page.css_first("title")
    name = re.sub(r"(?i)^.*chess-results\.com - ", "", tidy(title.text())) if title else ""
    grids, heading, taken = [], "", []
    for node in page.css(f"{_TITLES}, table"):
        if node.tag != "table":
            is_title = node.tag not in ("b", "strong") or _enclosing(node, "table") is None
            heading = tidy(node.text(separator=" ")) if is_title else heading
        elif len(node.css("table")) == 1:
            caption = node.css_first("caption")
            rows = grid_rows("row", enumerate(_rows(node), 1))
            grids.append((rows, tidy(caption.text()) if caption else heading))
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


def _as_shown(page: LexborHTMLParser) -> None:
    """Make each cell's text what a reader of the page sees. A hidden table stays, as it may be behind a tab."""
    for node in reversed(page.css(f":is(td, th) :is({_HIDDEN})")):
        if node.tag not in ("table", "tbody", "tr", "td", "th") and not node.css_first("table"):
            node.decompose()
    for selector, letter in _SHOWN_BY_CLASS.items():
        for node in page.css(f"td {selector}"):
            node.insert_after(f" {letter}")
    for node in page.css(f":is(td, th) :is({_SET_APART})"):
        node.insert_before(" ")
        node.insert_after(" ")


def _enclosing(node: LexborNode, *tags: str) -> LexborNode | None:
    parent = node.parent
    while parent is not None and parent.tag not in tags:
        parent = parent.parent
    return parent


def _without_tables_in_cells(page: LexborHTMLParser) -> None:
    """In a row of data, a table of one row only lays out a cell, and a longer one beside text is a pop-up."""
    for table in reversed(page.css("table table")):
        cell = _enclosing(table, "td", "th")
        if cell is None or cell.parent is None or sum(1 for _ in cell.parent.iter()) < _FEWEST_ROWS:
            continue
        inner = table.text()
        if len(table.css("tr")) == 1:
            table.replace_with(f" {inner} ")
        elif 0 < len(tidy(cell.text())) - len(tidy(inner)) < _LONGEST_LABEL and _is_among_like_rows(cell.parent):
            table.decompose()


def _is_among_like_rows(row: LexborNode) -> bool:
    """A page that is only laid out as a table has few rows, and they differ."""
    cells = sum(1 for _ in row.iter())
    rows = islice(row.parent.iter(), _LONGEST_SIDE_TABLE) if row.parent else ()
    return sum(sum(1 for _ in other.iter()) == cells for other in rows) >= _FEWEST_ROWS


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
            cells += [_text_of(cell), *[""] * (across - 1)]
            limits.at_most(len(cells), limits.COLUMNS, "columns")
        yield cells


def _text_of(cell: LexborNode) -> str:
    """Markup may begin in the middle of a word, but hardly in the middle of a number."""
    text = cell.text(separator="\0").strip("\0")
    return re.sub(r"(?<=[0-9])\0+(?=[0-9])", " ", text).replace("\0", "").strip() if "\0" in text else text.strip()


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
