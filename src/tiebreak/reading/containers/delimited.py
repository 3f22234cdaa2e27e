"""Text whose cells have a separator: CSV, TSV and Markdown tables."""

import csv
import io
import re
from collections.abc import Iterator

from tiebreak.messages import limits
from tiebreak.messages.errors import fault_at
from tiebreak.messages.places import LINES
from tiebreak.messages.words import say, say_as
from tiebreak.reading.containers.grid import Grid, grid_rows
from tiebreak.reading.majority import mostly
from tiebreak.reading.text import cell_too_long, lines_of

_SAMPLE = 100_000  # characters; a table shows its separator well before that


def separators(text: str) -> list[str]:
    """The separators that the text could have, the likeliest first. A comma is also found inside cells."""
    sample = [line for line in lines_of(text[:_SAMPLE]) if line.strip()]
    lines = {separator: sum(separator in line for line in sample) for separator in "\t;|,"}
    likely = [separator for separator in lines if lines[separator] > 1]
    if "," in likely and (_is_cut_by_semicolons(sample) or _is_markdown_with_sentences(sample)):
        likely.remove(",")
    return sorted(likely, key=lambda each: lines[each] / 2 if each == "," else lines[each], reverse=True)


def _is_cut_by_semicolons(lines: list[str]) -> bool:
    """Cut at its decimal commas instead, a small table of standings can pass for a list of games."""
    heading, count = lines[0], lines[0].count(";")
    return "," not in heading and count > 1 and mostly(line.count(";") >= count for line in lines)


def _is_markdown_with_sentences(lines: list[str]) -> bool:
    """Whether any commas outside its tables are those of titles and sentences."""
    has_a_table = any(line.startswith("|") and _is_a_rule(line) for line in lines)
    return has_a_table and all(line.startswith(("|", "#")) or line.endswith(".") for line in lines if "," in line)


def delimited_grid(text: str, separator: str) -> Grid:
    limits.at_most(text.count(separator), limits.CELLS, say_as("after 'Too many'", "cells"))
    if separator != "|":
        return Grid(grid_rows(LINES, _csv(text, separator)))
    lines = lines_of(text)
    ruled = frozenset(number for number, line in enumerate(lines) if _is_a_rule(line) and "|" not in lines[number - 2])
    return Grid(grid_rows(LINES, _piped(lines)), ruled=ruled)


def _is_a_rule(line: str) -> bool:
    return len(line) < limits.CELL_LENGTH and "---" in line and not line.strip("-=+|: \t")


def _csv(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line and any(separator in cell.partition("\n")[2] for cell in cells):
                problem = say("a quotation mark is never closed, so the lines after it run together")
                raise fault_at(LINES.place(line), problem)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise cell_too_long(LINES.place(line), say("Is a quotation mark open?")) from None


def _piped(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    framed = 2 * sum(line.lstrip().startswith("|") for line in lines) > sum("|" in line for line in lines)
    for number, line in enumerate(lines, 1):
        if _is_a_rule(line):
            continue
        line = line.strip().removeprefix("|") if framed else line
        cells = re.split(r"(?<!\\)\|", line) if "\\" in line else line.split("|")
        yield number, [_unmarked(cell) for cell in cells] if re.search(r"[\\*\[`]", line) else cells


def _unmarked(cell: str) -> str:
    """A Markdown cell without its emphasis, links and escapes."""
    if len(cell) > limits.CELL_LENGTH:
        return cell
    cell = re.sub(r"(?<!\\)\[([^\[\]]*)\]\([^()]*\)", r"\1", cell.strip())
    return re.sub(r"\\([^\w\s]|_)", r"\1", re.sub(r"^(\*{0,2})(`?)([^*`]+)\2\1$", r"\3", cell))
