"""XLSX, XLS and ODS workbooks: a grid for each sheet."""

import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from datetime import date, time, timedelta

from python_calamine import CalamineError, CalamineWorkbook

from tiebreak.model import limits
from tiebreak.model.errors import InputError
from tiebreak.readers.containers.grid import Grid, grid_rows
from tiebreak.readers.containers.workbook_size import check_size

SheetValues = Sequence[Sequence[object]]

_DAMAGED = (
    "This is not a workbook that can be read: it may be cut off, damaged or locked. Save it again as XLSX or CSV."
)
_ZIP = b"PK"  # how XLSX and ODS begin
# How XLSX and ODS mark a cell as an error, and what makes it the text that it shows.
_ERROR_AS_TEXT = {b' t="e"': b' t="str"', b' office:string-value="" calcext:value-type="error"': b""}
_DEFAULT_NAME = re.compile(r"(?i)(sheet|tabelle|feuil|hoja|blad) ?\d*")


def workbook_grids(data: bytes) -> list[Grid]:
    if data.startswith(_ZIP):
        data = _checked_archive(data)
    sheets = _load(data)
    return [_grid(name, values, one_of_several=len(sheets) > 1) for name, values in sheets]


def _checked_archive(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(archive)
            return _with_errors_as_text(archive) or data
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError):
        raise InputError(_DAMAGED) from None


def _with_errors_as_text(archive: zipfile.ZipFile) -> bytes | None:
    """The library gives a cell such as #N/A as empty, which would pass for a bye. None if there is no such cell."""
    parts = [part for part in archive.infolist() if "sheet" in part.filename or part.filename == "content.xml"]
    if not any(error in xml for xml in map(archive.read, parts) for error in _ERROR_AS_TEXT):
        return None
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            xml = archive.read(name)
            for error, text in _ERROR_AS_TEXT.items():
                xml = xml.replace(error, text)
            copy.writestr(name, xml)
    return data.getvalue()


def _load(data: bytes) -> list[tuple[str, SheetValues]]:
    """Each sheet's name and values."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [book.get_sheet_by_name(name) for name in book.sheet_names]
        cells = sum((sheet.total_height + 1) * (sheet.total_width + 1) for sheet in sheets)
        limits.at_most(cells, limits.CELLS, "cells")
        return [(sheet.name, sheet.to_python(skip_empty_area=False)) for sheet in sheets]
    except (CalamineError, OSError, ValueError, OverflowError):
        raise InputError(_DAMAGED) from None
    except BaseException as error:
        # A damaged file can make the reader's Rust code panic, which is no Exception and cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise InputError(_DAMAGED) from None


def _grid(name: str, values: SheetValues, one_of_several: bool) -> Grid:
    sheet = f"sheet '{name}', " if one_of_several else ""
    rows = ((number, [_text(value) for value in row]) for number, row in enumerate(values, 1))
    title = "" if _DEFAULT_NAME.fullmatch(name) else name
    return Grid(grid_rows(f"{sheet}row", rows), title)


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # what a spreadsheet shows: 3 for 3.0, and 0.3 for 0.1 + 0.2
    if isinstance(value, timedelta):
        return str(value).rpartition(" ")[2]
    return value.isoformat() if isinstance(value, date | time) else str(value)[: limits.CELL_LENGTH]
