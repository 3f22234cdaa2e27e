"""Club teams and series in each format. A sheet has one heading row, and numbers as numbers."""

import io

from tiebreak.club_teams.clubs import ClubRow, Clubs
from tiebreak.messages.errors import choose
from tiebreak.messages.notices import LEVELS
from tiebreak.messages.wording import SettingNamer, as_flag
from tiebreak.ranking.basis import json_number
from tiebreak.reports.combined import clubs_report, members, series_report
from tiebreak.reports.document import Report
from tiebreak.season.table import Series, SeriesRow
from tiebreak.writers import markup
from tiebreak.writers.sheets import FORMATS, Column, columns_as_csv, notice_column, write_cell

Combined = Clubs | Series


def report_of(result: Combined) -> Report:
    return clubs_report(result) if isinstance(result, Clubs) else series_report(result)


def written(result: Combined, format_: str, named: SettingNamer = as_flag) -> bytes:
    format_ = choose(format_, FORMATS, "format")
    if format_ == "json":
        return markup.as_json(result.as_json())
    report = report_of(result)._replace(named=named)
    if format_ in ("csv", "xlsx"):
        columns = _club_columns(result) if isinstance(result, Clubs) else _series_columns(result)
        rows = max(len(columns[0][1]), 1)  # a table with nobody in it still has its notices
        columns = [(heading, values or [None]) for heading, values in columns]
        columns.append(("Provisional", ["yes" if result.provisional else "no"] * rows))
        columns += [column for level in LEVELS for column in notice_column(report, level, rows)]
        return columns_as_csv(columns) if format_ == "csv" else _workbook(columns, report)
    return markup.report_as(report, format_)


def _ranking(rows: list[ClubRow] | list[SeriesRow]) -> list[Column]:
    codes = dict.fromkeys(code for row in rows for code in row.values)
    return [
        ("Rank", [row.rank for row in rows]),
        ("Name", [row.name for row in rows]),
        *((code, [json_number(row.values.get(code)) for row in rows]) for code in codes),
        ("Decided by", [row.decided_by for row in rows]),
        ("Ahead on", [row.separation or None for row in rows]),
    ]


def _club_columns(clubs: Clubs) -> list[Column]:
    rows = clubs.standings
    return [
        *_ranking(rows),
        ("Section", [row.section for row in rows]),
        ("Counted", [members(row.counted) for row in rows]),
        ("Not counted", [members(row.reserves) or None for row in rows]),
        ("Incomplete", [row.incomplete or None for row in rows]),
    ]


def _series_columns(series: Series) -> list[Column]:
    """The discarded events are named in a column, since a spreadsheet reads (8) as minus eight."""
    rows = [*series.standings, *series.unranked]
    columns = [*_ranking(rows), ("Played", [row.played for row in rows])]
    for at, (name, _) in enumerate(series.events):
        earned = [row.events[at] for row in rows]
        columns.append((f"{at + 1}: {name}", [json_number(each.points) if each else None for each in earned]))
    discarded = [[f"event {at}" for at, each in enumerate(row.events, 1) if each and not each.counted] for row in rows]
    return [*columns, ("Discarded", [", ".join(each) or None for each in discarded])]


def _workbook(columns: list[Column], report: Report) -> bytes:
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        bold, sheet = book.add_format({"bold": True}), book.add_worksheet("Standings")
        for at, (heading, values) in enumerate(columns):
            sheet.write_string(0, at, heading, bold)
            for number, value in enumerate(values, 1):
                write_cell(sheet, number, at, value)
        sheet.freeze_panes(1, 2)
        sheet.autofit()
        rules = book.add_worksheet("Rules")
        for at, line in enumerate([report.heading, *report.basis_with_notes()]):
            rules.write_string(at, 0, line)
    return data.getvalue()
