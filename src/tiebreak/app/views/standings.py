"""The standings tab, and the explanation that opens from it."""

from typing import cast

import tiebreak
from tiebreak.analysis.history import places_after
from tiebreak.analysis.options import Options
from tiebreak.analysis.saved.merging import with_saved
from tiebreak.analysis.standings import evaluation
from tiebreak.app import charts, forms
from tiebreak.app.tournament import View, drawn, ranked, table_values, with_about
from tiebreak.reports.explanation import explanation_report


class ExplainView(forms.ExplainForm):
    code: str | None = None


def standings(form: forms.RankingForm) -> View:
    event, table = ranked(form)
    history = _leaders_places(event, cast(Options, form.options()), table)
    return with_about(drawn("standings", history=history, **table_values(table)), event, table)


def _leaders_places(
    event: tiebreak.Tournament, options: Options, table: tiebreak.Standings
) -> list[tuple[str, list[int]]]:
    """Each leader's name, and place after each round."""
    leaders, positions = table[: charts.MOST_LINES], evaluation(table).order[: charts.MOST_LINES]
    earlier = range(1, table.basis.rounds) if event.rounds_known else ()
    by_round = [places_after(event, with_saved(event, options), positions, round_) for round_ in earlier]
    return [(row.name, [*(places[at] for places in by_round), row.rank]) for at, row in enumerate(leaders)]


def explain(form: ExplainView) -> View:
    to_decide_on = None if form.other or form.code else form.player
    report = explanation_report(form.result(), form.code)
    return {"html": drawn("explanation", report=report, level=2, to_decide_on=to_decide_on)}
