"""Standings as CSV and XLSX."""

import csv
import io
from collections.abc import Iterator

from tiebreak.analysis.rules_used import json_number
from tiebreak.analysis.standings import Standings
from tiebreak.reports.document import basis_line
from tiebreak.reports.standings import subject

Value = str | int | float | None


def _rows(standings: Standings) -> Iterator[list[Value]]:
    yield ["Rank", "ID", "Name", "Rating", *standings.basis.tiebreaks, "Decided by"]
    for row in standings:
        yield [row.rank, row.id, row.name, row.rating, *map(json_number, row.values.values()), row.decided_by]


def as_csv(standings: Standings) -> bytes:
    """One heading row, then data alone; the last columns say what the table rests on."""
    basis, text = standings.basis, io.StringIO()
    writer = csv.writer(text)
    about = [basis.rules, basis.system, " ".join(basis.assumed), "yes" if basis.provisional else "no"]
    for number, row in enumerate(_rows(standings)):
        # A leading apostrophe keeps a spreadsheet from running a name as a formula.
        safe = [f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@") else cell for cell in row]
        writer.writerow([*safe, *(about if number else ["Rules", "System", "Assumed", "Provisional"])])
    # Excel needs the byte order mark to see that accents are UTF-8.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig", "replace")


def as_xlsx(standings: Standings) -> bytes:
    from xlsxwriter import Workbook

    data, basis = io.BytesIO(), standings.basis
    with Workbook(data, {"in_memory": True}) as book:
        bold, sheet = book.add_format({"bold": True}), book.add_worksheet("Standings")
        header, *rows = _rows(standings)
        for at, row in enumerate([header, *rows]):
            for column, cell in enumerate(row):
                style = bold if not at or header[column] == row[-1] else None
                if cell is not None:
                    (sheet.write_string if isinstance(cell, str) else sheet.write_number)(at, column, cell, style)
        sheet.freeze_panes(1, 3)
        sheet.repeat_rows(0)
        sheet.fit_to_pages(1, 0)
        sheet.autofit()
        notes = book.add_worksheet("Rules")
        lines = [basis.event, subject(basis).capitalize(), basis_line(basis)]
        lines += [f"{each.code}: {each.name}, {each.meaning}" for each in basis.criteria] + list(basis.warnings)
        for at, line in enumerate(filter(None, lines)):
            notes.write_string(at, 0, line)
    return data.getvalue()
