"""A report as aligned plain text. Rich's tables take seconds for a large event, so only its measuring is used."""

import textwrap
from collections.abc import Iterable, Iterator

from tiebreak.readers.text import tidy
from tiebreak.reports.document import CUT, Bar, Block, Cell, Heading, Marked, Table

_BAR = 20
_NARROWEST_WRAP = 30


def render(blocks: Iterable[Block], width: int = 120, styled: bool = False) -> str:
    """`styled` adds bold for a terminal; everything it shows is also told by a sign."""
    parts = []
    for block in blocks:
        if isinstance(block, Table):
            parts.append("\n".join(_table(block, width, styled)))
        elif isinstance(block, Heading):
            parts.append(_bold(tidy(block.text), styled))
        else:
            parts.append(textwrap.fill(tidy(block.text), width, break_long_words=False, break_on_hyphens=False))
    return "\n\n".join(parts) + "\n"


def _bold(text: str, styled: bool) -> str:
    return f"\x1b[1m{text}\x1b[0m" if styled else text


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def plain(cell: Cell) -> str:
    if isinstance(cell, Bar):
        return "█" * round(cell.share * _BAR) or ("▏" if cell.share else "")
    if isinstance(cell, Marked):
        return f"({cell.text})" if cell.mark == CUT else f"{cell.text}*"
    return tidy(cell)


def _table(table: Table, width: int, styled: bool) -> Iterator[str]:
    columns = []
    for header, align, *cells in zip(table.headers, table.align, *table.rows, strict=True):
        texts = [plain(cell) for cell in (header, *cells)]
        if align == "r" and any(text.endswith(("*", ")", "=")) for text in texts[1:]):
            # A sign hangs to the right, so that the figures stay in line.
            texts = [text if text.endswith(("*", ")", "=")) else text + " " for text in texts]
        widest = max(map(_width, texts))
        pads = [" " * (widest - _width(text)) for text in texts]
        columns.append([pad + text if align == "r" else text + pad for text, pad in zip(texts, pads, strict=True)])
    widths = [_width(column[0]) for column in columns]
    indent = sum(widths[:-1]) + 2 * (len(widths) - 1)
    room = width - indent if table.align[-1] == "l" and width - indent >= _NARROWEST_WRAP else widths[-1]
    for number, (*cells, last) in enumerate(zip(*columns, strict=True)):
        if widths[-1] > room:
            last = ("\n" + " " * indent).join(textwrap.wrap(last, room, break_on_hyphens=False))
        line = "  ".join(_bold(cell, styled and cell.endswith("*")) for cell in (*cells, last)).rstrip()
        yield line if number else _bold(line, styled) + "\n" + "-" * (indent + min(widths[-1], room))
