"""The standings tab, and the explanation that opens from it."""

from typing import cast

import tiebreak
from tiebreak.app import charts, forms
from tiebreak.app.tournament import View, drawn, ranked, table_values, with_about
from tiebreak.ranking.options import Options
from tiebreak.ranking.places_by_round import places_after
from tiebreak.ranking.standings import evaluation
from tiebreak.reports.explanation import explanation_report
from tiebreak.saved.merging import with_saved
from tiebreak.writers import answers

# The chart ranks every round. In a larger event that would hold up each redraw, so it waits until it is asked for.
_MOST_CHARTED_UNASKED = 500


class ExplainView(forms.ExplainForm):
    code: str | None = None

    def content(self, format_: str) -> bytes:
        explanation = self.result()
        return answers.written(explanation, format_, self._named, explanation_report(explanation, self.code))


def standings(form: forms.RankingForm) -> View:
    event, table = ranked(form)
    has_chart = event.rounds_known and table.basis.rounds > 1
    history = _leaders_places(event, form, table) if has_chart and len(table) <= _MOST_CHARTED_UNASKED else None
    html = drawn("standings", has_games=event.has_games, has_chart=has_chart, history=history, **table_values(table))
    return with_about(html, event, table)


def chart(form: forms.RankingForm) -> View:
    event, table = ranked(form)
    return {"html": drawn("leaders", history=_leaders_places(event, form, table))}


def _leaders_places(
    event: tiebreak.Tournament, form: forms.RankingForm, table: tiebreak.Standings
) -> list[tuple[str, list[int]]]:
    """Each leader's name, and place after each round."""
    leaders, positions = table[: charts.MOST_LINES], evaluation(table).order[: charts.MOST_LINES]
    options = with_saved(event, cast(Options, form.options()))
    earlier = range(1, table.basis.rounds) if event.rounds_known else ()
    by_round = [places_after(event, options, positions, round_) for round_ in earlier]
    return [(row.name, [*(places[at] for places in by_round), row.rank]) for at, row in enumerate(leaders)]


def explain(form: ExplainView) -> View:
    to_decide_on = None if form.other or form.code else form.player
    report = explanation_report(form.result(), form.code)
    asked = form.model_dump(include={"player", "other", "code"}, exclude_none=True)
    return {"html": drawn("explanation", report=report, level=2, to_decide_on=to_decide_on, asked=asked)}
