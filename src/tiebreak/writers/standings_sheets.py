"""Standings as CSV and XLSX. Programs read both by position, so whatever is added goes in columns to the right."""

from collections.abc import Mapping

from tiebreak.messages.notices import NOTE, QUESTION, WARNING
from tiebreak.messages.wording import SettingNamer
from tiebreak.messages.words import about, capitalised, joined, say, say_as
from tiebreak.ranking.basis import json_number
from tiebreak.ranking.standings import Standings, shown_figures
from tiebreak.reports.document import Report
from tiebreak.reports.standings import cut_columns, heading_of, standings_outline
from tiebreak.writers.spreadsheets import (
    BOLD,
    DECIDED_BY,
    NAME,
    NOTICES,
    PROVISIONAL,
    RANK,
    STANDINGS,
    Column,
    Worksheet,
    notice_column,
    rules_sheet,
    yes_or_no,
)

_DETAILS = {
    # Translators: read back, so use a word listed under title in languages/*.toml.
    "title": say_as("a chess title, such as GM", "Title"),
    # Translators: read back, so use a word listed under federation in languages/*.toml.
    "federation": say("Federation"),
    # Translators: read back, so use a word listed under fide_id in languages/*.toml.
    "fide_id": say("FIDE ID"),
    # Translators: read back, so use a word listed under sex in languages/*.toml.
    "sex": say("Sex"),
    # Translators: read back, so use a word listed under born in languages/*.toml.
    "born": say("Born"),
    # Translators: read back, so use a word listed under club in languages/*.toml.
    "club": say("Club"),
    # Translators: read back, so use a word listed under group in languages/*.toml.
    "group": say("Group"),
    # Translators: read back, so use a word listed under team in languages/*.toml.
    "team": say("Team"),
    # Translators: read back, so use a word listed under board in languages/*.toml.
    "board": say("Board"),
}
_PERSONAL = ("sex", "born")  # a sheet is passed on as if it were the table, so it holds these only where that does
_URGENT = {"bold": True, "text_wrap": True, "font_color": "#A12319", "bg_color": "#FCEBE8"}
_QUESTION_WIDTH = 60  # characters: a few lines of text, and still on the screen beside the table


def _ranking(standings: Standings) -> list[Column]:
    return [
        (RANK, [row.rank for row in standings]),
        ("ID", [row.id for row in standings]),
        (NAME, [row.name for row in standings]),
        # Translators: read back, so use a word listed under rating in languages/*.toml.
        (say("Rating"), [row.rating for row in standings]),
        *((code, [json_number(row.values[code]) for row in standings]) for code in standings.basis.tiebreaks),
        (DECIDED_BY, [row.decided_by for row in standings]),
    ]


def _details(standings: Standings) -> list[Column]:
    """The details that any player has, and then what a category or the shown columns add."""
    names = [name for name in _DETAILS if name not in _PERSONAL or name in standings.shown]
    columns = [(_DETAILS[name], [getattr(row, name) or None for row in standings]) for name in names]
    added: list[Column] = [
        (heading_of(each.code), [json_number(row.values[each.code]) for row in standings])
        for each in shown_figures(standings)
    ]
    if category := standings.basis.category:
        # Translators: the place in the whole event. Read back, so use words listed under figure in languages/*.toml.
        added.append((say("Overall rank"), [row.overall_rank for row in standings]))
        # Translators: read back, so use a word listed under group in languages/*.toml.
        added.append((say("Category"), [category] * len(standings)))
    if cut := cut_columns(standings):
        # Translators: the place before the top cut. Read back, so use words listed under figure in languages/*.toml.
        added.append((say("Swiss rank"), [row.swiss_rank for row in standings]))
        # Translators: read back, so use a word listed under stage in languages/*.toml.
        added.append((say("Top cut"), list(cut["Top cut"])))
    return [*((heading, values) for heading, values in columns if any(values)), *added]


def csv_columns(standings: Standings, named: SettingNamer) -> list[Column]:
    """One heading row, then data alone; columns after the ranking say what it rests on."""
    basis, rows, report = standings.basis, len(standings), standings_outline(standings)._replace(named=named)
    # The first three hold settings as they are typed, in any language.
    settings = {
        # Translators: read back, so use a word listed under other in languages/*.toml.
        say("Rules"): basis.rules,
        # Translators: read back, so use a word listed under other in languages/*.toml.
        say_as("Swiss or round robin", "System"): basis.system,
        # Translators: over the settings that nobody stated. Read back, so use a word under other in languages/*.toml.
        say_as("a column's heading", "Assumed"): " ".join(basis.assumed),
        PROVISIONAL: yes_or_no(basis.provisional),
    }
    return [
        *_ranking(standings),
        *((heading, [value] * rows) for heading, value in settings.items()),
        *notice_column(report, QUESTION, rows),
        *_details(standings),
        *notice_column(report, WARNING, rows),
        *notice_column(report, NOTE, rows),
    ]


def sheets(standings: Standings, named: SettingNamer) -> list[Worksheet]:
    def style(heading: str, row: int) -> Mapping[str, object] | None:
        return BOLD if heading == standings[row].decided_by else _URGENT if heading == NOTICES[QUESTION] else None

    report = standings_outline(standings)._replace(named=named)
    columns = [*_ranking(standings), *notice_column(report, QUESTION, len(standings)), *_details(standings)]
    if standings.basis.provisional:
        columns.append((PROVISIONAL, [yes_or_no(True)] * len(standings)))
    return [
        Worksheet(STANDINGS, columns, style, {NOTICES[QUESTION]: _QUESTION_WIDTH}, frozen=3),
        rules_sheet(_rules(standings, report)),
    ]


def _rules(standings: Standings, report: Report) -> list[str]:
    shown = (each._replace(code=heading_of(each.code)) for each in shown_figures(standings))
    legend = [about(each.code, joined([each.name, each.meaning])) for each in (*standings.basis.criteria, *shown)]
    lines = [report.event, capitalised(report.title), *report.basis_with_notes(), *legend]
    return [line for line in (*lines, *report.told(QUESTION), *report.told(WARNING)) if line]
