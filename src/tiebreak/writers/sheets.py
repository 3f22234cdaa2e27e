"""Standings as CSV and XLSX. Programs read both by position, so whatever is added goes in columns to the right."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from tiebreak.messages.notices import NOTE, QUESTION, WARNING
from tiebreak.ranking.basis import json_number
from tiebreak.ranking.standings import Standings, shown_figures
from tiebreak.reports.document import Report, capitalised
from tiebreak.reports.standings import heading_of

Value = str | int | float | None
Column = tuple[str, Sequence[Value]]  # a heading, and a value for each row

FORMATS = ("table", "json", "csv", "xlsx", "html", "markdown")  # of a result that is a list
_DETAILS = ("title", "federation", "fide_id", "sex", "born", "club", "group", "team", "board")
_PERSONAL = ("sex", "born")  # a sheet is passed on as if it were the table, so it holds these only where that does
_NOTICES = {QUESTION: "Questions", WARNING: "Warnings", NOTE: "Notes"}
_QUESTION_WIDTH = 60  # characters: a few lines of text, and still on the screen beside the table


def _ranking(standings: Standings) -> list[Column]:
    return [
        ("Rank", [row.rank for row in standings]),
        ("ID", [row.id for row in standings]),
        ("Name", [row.name for row in standings]),
        ("Rating", [row.rating for row in standings]),
        *((code, [json_number(row.values[code]) for row in standings]) for code in standings.basis.tiebreaks),
        ("Decided by", [row.decided_by for row in standings]),
    ]


def _details(standings: Standings) -> list[Column]:
    """The details that any player has, and then what a category or the shown columns add."""
    names = [name for name in _DETAILS if name not in _PERSONAL or name in standings.shown]
    columns = [(heading_of(name), [getattr(row, name) or None for row in standings]) for name in names]
    added: list[Column] = [
        (heading_of(each.code), [json_number(row.values[each.code]) for row in standings])
        for each in shown_figures(standings)
    ]
    if category := standings.basis.category:
        added += [("Overall rank", [row.overall_rank for row in standings]), ("Category", [category] * len(standings))]
    return [*((heading, values) for heading, values in columns if any(values)), *added]


def notice_column(report: Report, level: str, rows: int) -> list[Column]:
    """A column with the messages of this level in its first row, if there are any."""
    messages = " ".join(report.told(level))
    return [(_NOTICES[level], [messages, *[None] * (rows - 1)])] if messages else []


def _as_text(value: Value) -> Value:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) else value


def as_csv(standings: Standings, report: Report) -> bytes:
    """One heading row, then data alone; columns after the ranking say what it rests on."""
    basis, rows = standings.basis, len(standings)
    about = {
        "Rules": basis.rules,
        "System": basis.system,
        "Assumed": " ".join(basis.assumed),
        "Provisional": "yes" if basis.provisional else "no",
    }
    columns: list[Column] = [
        *_ranking(standings),
        *((heading, [value] * rows) for heading, value in about.items()),
        *notice_column(report, QUESTION, rows),
        *_details(standings),
        *notice_column(report, WARNING, rows),
        *notice_column(report, NOTE, rows),
    ]
    return columns_as_csv(columns)


def columns_as_csv(columns: Sequence[Column]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(zip(*(map(_as_text, [heading, *values]) for heading, values in columns), strict=True))
    # Excel needs the byte order mark to see that accents are UTF-8.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig", "replace")


def write_cell(sheet: Any, row: int, column: int, value: Value, style: object = None) -> None:
    """Not `sheet.write`, which would take a name for a formula or a link."""
    if isinstance(value, str):
        sheet.write_string(row, column, value, style)
    elif value is not None:
        sheet.write_number(row, column, value, style)


def as_xlsx(standings: Standings, report: Report) -> bytes:
    from xlsxwriter import Workbook

    data = io.BytesIO()
    ranking, questions = _ranking(standings), notice_column(report, QUESTION, len(standings))
    with Workbook(data, {"in_memory": True}) as book:
        bold, sheet = book.add_format({"bold": True}), book.add_worksheet("Standings")
        urgent = book.add_format({"bold": True, "text_wrap": True, "font_color": "#A12319", "bg_color": "#FCEBE8"})
        for at, (heading, values) in enumerate([*ranking, *questions, *_details(standings)]):
            sheet.write_string(0, at, heading, bold)
            usual = urgent if questions and at == len(ranking) else None
            for number, (row, value) in enumerate(zip(standings, values, strict=True), 1):
                write_cell(sheet, number, at, value, bold if heading == row.decided_by else usual)
        sheet.freeze_panes(1, 3)
        sheet.repeat_rows(0)
        sheet.fit_to_pages(1, 0)
        sheet.autofit()
        if questions:
            sheet.set_column(len(ranking), len(ranking), _QUESTION_WIDTH)
        notes = book.add_worksheet("Rules")
        for at, line in enumerate(_rules_sheet(standings, report)):
            notes.write_string(at, 0, line)
    return data.getvalue()


def _rules_sheet(standings: Standings, report: Report) -> list[str]:
    legend = [
        f"{each.code}: {each.name}, {each.meaning}" for each in (*standings.basis.criteria, *shown_figures(standings))
    ]
    lines = [report.event, capitalised(report.title), *report.basis_with_notes(), *legend]
    return [line for line in (*lines, *report.told(QUESTION), *report.told(WARNING)) if line]
