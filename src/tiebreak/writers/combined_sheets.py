"""Club teams and series as spreadsheets."""

from tiebreak.club_teams.clubs import ClubRow, Clubs
from tiebreak.messages.notices import LEVELS
from tiebreak.messages.wording import SettingNamer
from tiebreak.ranking.basis import json_number
from tiebreak.reports.combined import members
from tiebreak.season.table import Series, SeriesRow
from tiebreak.writers.registry import report_of
from tiebreak.writers.spreadsheets import Column, Worksheet, notice_column


def csv_columns(result: Clubs | Series, named: SettingNamer) -> list[Column]:
    report = report_of(result, named)
    columns = _club_columns(result) if isinstance(result, Clubs) else _series_columns(result)
    rows = max(len(columns[0][1]), 1)  # a table with nobody in it still has its notices
    columns = [(heading, values or [None]) for heading, values in columns]
    columns.append(("Provisional", ["yes" if result.provisional else "no"] * rows))
    return columns + [column for level in LEVELS for column in notice_column(report, level, rows)]


def sheets(result: Clubs | Series, named: SettingNamer) -> list[Worksheet]:
    report = report_of(result, named)
    rules = Worksheet("Rules", [("", [report.heading, *report.basis_with_notes()])])
    return [Worksheet("Standings", csv_columns(result, named), frozen=2), rules]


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
