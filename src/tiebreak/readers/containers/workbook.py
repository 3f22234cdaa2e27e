"""XLSX, XLS and ODS workbooks: a grid for each sheet."""

import io
import re
import zipfile
import zlib
from datetime import date, time, timedelta

from python_calamine import CalamineError, CalamineWorkbook

from tiebreak.model import limits
from tiebreak.model.errors import InputError, LimitError
from tiebreak.readers.containers.grid import Grid, grid_rows

_DAMAGED = (
    "This is not a workbook that can be read: it may be cut off, damaged or locked. Save it again as XLSX or CSV."
)


def workbook_grids(data: bytes) -> list[Grid]:
    if data.startswith(b"PK"):
        _check_size(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [book.get_sheet_by_name(name) for name in book.sheet_names]
        limits.at_most(
            sum((sheet.total_height + 1) * (sheet.total_width + 1) for sheet in sheets), limits.CELLS, "cells"
        )
        tables = [(sheet.name, sheet.to_python(skip_empty_area=False)) for sheet in sheets]
    except (CalamineError, OSError, ValueError, OverflowError):
        raise InputError(_DAMAGED) from None
    except BaseException as error:
        # A damaged file can make the reader's Rust code panic, which is no Exception and cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise InputError(_DAMAGED) from None
    grids = []
    for name, rows in tables:
        sheet = f"sheet '{name}', " if len(tables) > 1 else ""
        cells = ((f"{sheet}row {number}", [_text(cell) for cell in row]) for number, row in enumerate(rows, 1))
        grids.append(
            Grid(grid_rows(cells), "" if re.fullmatch(r"(?i)(sheet|tabelle|feuil|hoja|blad) ?\d*", name) else name)
        )
    return grids


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # what a spreadsheet shows: 3 for 3.0, and 0.3 for 0.1 + 0.2
    if isinstance(cell, timedelta):
        return str(cell).rpartition(" ")[2]
    return cell.isoformat() if isinstance(cell, date | time) else str(cell)


def _check_size(data: bytes) -> None:
    """The reader lays out a sheet in full, so its size and its farthest cell are checked before that."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                raise LimitError(f"The workbook unpacks to more than the limit of {limits.UNPACKED_BYTES // 10**6} MB.")
            parts = [_measure(archive.read(member)) for member in archive.infolist()]
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError):
        raise InputError(_DAMAGED) from None
    cells = sum(extent for extent, _ in parts)
    limits.at_most(cells, limits.CELLS, "cells between A1 and the last one used")
    # One text can be stored once and used in every cell.
    limits.at_most(
        cells * max((longest for _, longest in parts), default=0),
        5 * limits.UNPACKED_BYTES,
        "characters in the workbook's cells",
    )


def _measure(xml: bytes) -> tuple[int, int]:
    """The cells from A1 to the last one used, and the length of the longest text."""
    texts = re.finditer(rb">[^<]{100,}", xml)
    longest = max((text.end() - text.start() for text in texts), default=0)
    return _ods_extent(xml) if b"table:table-row" in xml else _xlsx_extent(xml), longest


def _xlsx_extent(xml: bytes) -> int:
    columns = set(re.findall(rb"""\sr=["']([A-Za-z]{1,7})[0-9]""", xml))
    rows = set(re.findall(rb"""\sr=["'][A-Za-z]+([0-9]{1,12})""", xml))
    width = max((sum((c - 64) * 26**at for at, c in enumerate(name.upper()[::-1])) for name in columns), default=0)
    return int(max(width * max(map(int, rows), default=0), xml.count(b"<v>")))


def _ods_extent(xml: bytes) -> int:
    """Rows and cells can be repeated. Empty ones at the end are usual, and cost nothing."""
    cells = row = column = height = width = 0
    for tag in re.finditer(rb"<table:(?:covered-)?table(-row|-cell|)[\s/>]([^<>]*)", xml):
        repeated = b"-repeated" in tag[2] and re.search(rb"-repeated=.([0-9]{1,12})", tag[2])
        times = int(repeated[1]) if repeated else 1
        if not tag[1]:
            cells, row, height, width = cells + height * width, 0, 0, 0
        elif tag[1] == b"-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in tag[2]:
                height, width = row, max(width, column)
    return cells + height * width
