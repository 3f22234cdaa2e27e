"""Sheets of rows, saved as the bytes of a file."""

import io
import re
from collections.abc import Callable
from html import escape
from itertools import groupby
from typing import NamedTuple

import xlsxwriter

from tests.support import tables


class Container(NamedTuple):
    name: str
    save: Callable  # from sheets to text or bytes
    is_grid: bool = False  # cells keep their places, even among empty ones
    has_sheets: bool = False


def only(sheets):
    (rows,) = sheets.values()
    return rows


def separated(delimiter):
    def save(sheets):
        width = max(map(len, only(sheets)))
        return tables.as_csv([[*row, *[""] * (width - len(row))] for row in only(sheets)], delimiter=delimiter)

    return save


def document(sheets, line, table):
    """Rows of one cell as lines of text, and each run of longer rows as a table."""
    parts = []
    for is_table, run in groupby(only(sheets), lambda row: len(row) > 1):
        rows = list(run)
        parts += [table(rows)] if is_table else [line(row[0]) if row else "" for row in rows]
    return "\n".join(parts) + "\n"


def lined_up(sheets):
    rows = only(sheets)
    widths = {}
    for row in rows:
        for at, cell in enumerate(row if len(row) > 1 else []):
            widths[len(row), at] = max(widths.get((len(row), at), 0), len(cell))
    lines = ("  ".join(cell.ljust(widths.get((len(row), at), 0)) for at, cell in enumerate(row)) for row in rows)
    return "".join(line.rstrip() + "\n" for line in lines)


def markdown(sheets):
    return document(sheets, lambda text: f"## {text}\n", lambda rows: tables.as_markdown(rows) + "\n")


def html(sheets):
    def table(rows):
        cells = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
        return "<table>" + "".join(f"<tr>{row}</tr>\n" for row in cells) + "</table>"

    body = document(sheets, lambda text: f"<p>{escape(text)}</p>", table)
    return f'<!DOCTYPE html>\n<html><head><meta charset="utf-8"></head><body>\n{body}</body></html>'.encode()


def xlsx(sheets):
    """Plain numbers are stored as numbers, as a spreadsheet program does with what is typed."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                cells = [float(c.replace(",", ".")) if re.fullmatch(r"\d+([.,]5)?", c) else c for c in row]
                sheet.write_row(at, 0, cells)
    return data.getvalue()


def ods(sheets):
    return tables.as_ods([row or [""] for row in only(sheets)])


CSV = [
    Container(f"CSV with {name}", separated(delimiter), is_grid=True)
    for name, delimiter in (("commas", ","), ("semicolons", ";"), ("tabs", "\t"))
]
XLSX = Container("XLSX", xlsx, is_grid=True, has_sheets=True)
ODS = Container("ODS", ods, is_grid=True)
TEXT = Container("lined-up text", lined_up)
MARKDOWN = Container("Markdown", markdown)
HTML = Container("HTML", html)
SPREADSHEETS = [*CSV, XLSX, XLSX, ODS]


def encoded(rng, content):
    """The bytes, and the encoding that was chosen if the content was text."""
    if isinstance(content, bytes):
        return content, ""
    encoding = rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"])
    if content.encode(encoding, "replace").decode(encoding) != content:
        encoding = "utf-8"
    return content.encode(encoding), encoding
