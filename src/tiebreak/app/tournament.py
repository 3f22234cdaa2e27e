"""The views of the tournament page. The browser keeps the file and sends it with each request, so we keep nothing."""

import re
from typing import Any

import tiebreak
from tiebreak.app import charts, forms
from tiebreak.app.controls import on_tournament_page
from tiebreak.app.rendering import render
from tiebreak.reports import standings as wall
from tiebreak.reports.audit import audit_report, comparison_report
from tiebreak.reports.crosstable import crosstable_report
from tiebreak.reports.excluded import excluded_blocks
from tiebreak.reports.explanation import explanation_report
from tiebreak.reports.forecast import forecast_report
from tiebreak.tiebreaks import catalogue

View = dict[str, Any]  # the "html" to show, and whatever else the page's controls need


class ExplainView(forms.ExplainForm):
    code: str | None = None


def table_values(table: tiebreak.Standings) -> dict[str, Any]:
    """What the templates need to draw standings. They draw the rows themselves, to make them links and buttons."""
    return {
        "report": wall.standings_outline(table),
        "footnotes": [*wall.footnotes(table), *excluded_blocks(table)],
        "table": table,
        "columns": wall.value_columns(table),
        "legend": wall.legend(table.basis),
    }


def _drawn(template: str, **values: object) -> str:
    return render(template, named=on_tournament_page, **values)


def _ranked(form: forms.RankingForm) -> tuple[tiebreak.Tournament, tiebreak.Standings]:
    event = form.read()
    return event, tiebreak.standings(event, **form.options())


def _with_about(html: str, event: tiebreak.Tournament, table: tiebreak.Standings) -> View:
    basis = table.basis
    about = {
        "name": basis.event or event.source,
        "rules": basis.rules,
        "tiebreaks": [code.partition("#")[0] for code in basis.tiebreaks if _can_be_listed(code)],
        "round": basis.rounds,
        "played": event.rounds_played if event.rounds_known else 0,
    }
    return {"html": html, "about": about}


def about(form: forms.RankingForm) -> View:
    return _with_about("", *_ranked(form))


def standings(form: forms.RankingForm) -> View:
    event, table = _ranked(form)
    leaders, options = table[: charts.MOST_LINES], form.options()
    places: dict[str, list[int]] = {row.id: [] for row in leaders}
    for round_ in range(1, table.basis.rounds + 1) if event.rounds_known else ():
        options["after_round"] = round_
        for row in tiebreak.standings(event, **options):
            if row.id in places:
                places[row.id].append(row.rank)
    history = [(row.name, places[row.id]) for row in leaders]
    return _with_about(_drawn("standings", history=history, **table_values(table)), event, table)


def crosstable(form: forms.RankingForm) -> View:
    event, table = _ranked(form)
    return _with_about(_drawn("report", report=crosstable_report(table)), event, table)


def audit(form: forms.RankingForm) -> View:
    event, table = _ranked(form)
    result = tiebreak.audit(event, **form.options() | {"after_round": None})
    return _with_about(_drawn("report", report=audit_report(result)), event, table)


def compare(form: forms.CompareForm) -> View:
    return {"html": _drawn("report", report=comparison_report(form.result()))}


def explain(form: ExplainView) -> View:
    return {"html": _drawn("explanation", report=explanation_report(form.result(), form.code), level=2)}


def whatif(form: forms.WhatifForm) -> View:
    forecast = form.result()
    table = forecast.standings
    rank = {row.id: row.rank for row in table}
    boards = sorted(forecast.boards, key=lambda board: (board.round, sorted((rank[board.first], rank[board.second]))))
    report = forecast_report(forecast, on_tournament_page)
    return {
        "html": _drawn("forecast", report=report, table=table, columns=wall.value_columns(table)),
        "boards": _drawn("boards", boards=boards, table=table),
    }


def _can_be_listed(code: str) -> bool:
    """A play-off, lots and a column used as printed are no tie-breaks that a list can name."""
    return catalogue.find(re.split("[/:#]", code)[0]) is not None
