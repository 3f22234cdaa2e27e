"""The views of the tournament page. The browser keeps the file and sends it with each request, so we keep nothing."""

from typing import Any

import tiebreak
from tiebreak.app import forms
from tiebreak.app.controls import on_tournament_page
from tiebreak.app.rendering import render
from tiebreak.glossary.headings import is_tiebreak
from tiebreak.reports import standings as wall
from tiebreak.reports.excluded import excluded_blocks

View = dict[str, Any]  # the "html" to show, and whatever else the page's controls need


def table_values(table: tiebreak.Standings) -> dict[str, Any]:
    """What the templates need to draw standings. They draw the rows themselves, to make them links and buttons."""
    return {
        "report": wall.standings_outline(table),
        "footnotes": [*wall.footnotes(table), *excluded_blocks(table)],
        "table": table,
        "columns": wall.value_columns(table),
        "legend": wall.legend(table.basis),
    }


def drawn(template: str, **values: object) -> str:
    return render(template, named=on_tournament_page, **values)


def ranked(form: forms.RankingForm) -> tuple[tiebreak.Tournament, tiebreak.Standings]:
    event = form.read()
    return event, tiebreak.standings(event, **form.options())


def with_about(html: str, event: tiebreak.Tournament, table: tiebreak.Standings) -> View:
    basis = table.basis
    about = {
        "name": basis.event or event.source,
        "rules": basis.rules,
        "tiebreaks": [code.partition("#")[0] for code in basis.tiebreaks if is_tiebreak(code)],
        "round": basis.rounds,
        "played": event.rounds_played if event.rounds_known else 0,
    }
    return {"html": html, "about": about}


def about(form: forms.RankingForm) -> View:
    return with_about("", *ranked(form))
