"""A table of text cells, with the text around it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tiebreak.model import limits
from tiebreak.model.errors import LimitError
from tiebreak.readers.text import tidy


class Row(NamedTuple):
    place: str  # such as "line 12"
    cells: list[str]  # with no empty cell at the end

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    rows: list[Row]  # none is empty
    title: str = ""
    around: str = ""  # a page's other text, which may hold dates and a legend
    go: bool = False


def grid_rows(rows: Iterable[tuple[str, Sequence[str]]]) -> list[Row]:
    """Tidy rows from (place, cells), within the limits."""
    kept, seen = [], 0
    clean: dict[str, str] = {}
    for place, raw in rows:
        seen += len(raw) + 1
        limits.at_most(seen, limits.CELLS, "cells")
        for text in raw:
            if text not in clean:
                if len(text) > limits.CELL_LENGTH and len(raw) > 1:
                    raise LimitError(f"{place}: a cell is longer than the limit of {limits.CELL_LENGTH:,} characters.")
                clean[text] = tidy(text[: limits.CELL_LENGTH])
        cells = [clean[text] for text in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            limits.at_most(len(cells), limits.COLUMNS, "columns")
            kept.append(Row(place, cells))
    return kept
