"""What the views of the tournament page share."""

from contextlib import suppress
from typing import Any

import tiebreak
from tiebreak.app.controls import on_tournament_page
from tiebreak.app.page_event import Page
from tiebreak.app.rendering import render
from tiebreak.messages.errors import TiebreakError
from tiebreak.ranking.basis import Basis
from tiebreak.ranking.defaults import prepare
from tiebreak.ranking.standings import Standings
from tiebreak.reports import standings as wall
from tiebreak.reports.excluded import excluded_blocks
from tiebreak.tiebreaks.catalogue import is_tiebreak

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


def with_about(html: str, form: Page, table: Standings) -> View:
    return {"html": html, "about": _about(form, table.basis)}


def about_of(form: Page) -> View | None:
    """What the settings show. It needs no ranking; there is none where the section cannot be ranked."""
    with suppress(TiebreakError):
        return _about(form, prepare(form.shown, form.shown.settings).basis)
    return None


def _about(form: Page, basis: Basis) -> View:
    section = form.shown
    return {
        "name": form.whole.name or form.whole.source,
        "rules": basis.rules,
        "tiebreaks": [code.partition("#")[0] for code in basis.tiebreaks if is_tiebreak(code)],
        "round": basis.rounds,
        "played": section.last_round if section.rounds_known else 0,
    }


def about(form: Page) -> View:
    return with_about("", form, form.standings())
