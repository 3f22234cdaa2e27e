"""The standings tab, and the explanation that opens from it."""

import tiebreak
from tiebreak.app import charts, forms
from tiebreak.app.tournament import View, drawn, ranked, table_values, with_about
from tiebreak.reports.explanation import explanation_report


class ExplainView(forms.ExplainForm):
    code: str | None = None


def standings(form: forms.RankingForm) -> View:
    event, table = ranked(form)
    leaders, options = table[: charts.MOST_LINES], form.options()
    places: dict[str, list[int]] = {row.id: [] for row in leaders}
    for round_ in range(1, table.basis.rounds + 1) if event.rounds_known else ():
        options["after_round"] = round_
        for row in tiebreak.standings(event, **options):
            if row.id in places:
                places[row.id].append(row.rank)
    history = [(row.name, places[row.id]) for row in leaders]
    return with_about(drawn("standings", history=history, **table_values(table)), event, table)


def explain(form: ExplainView) -> View:
    return {"html": drawn("explanation", report=explanation_report(form.result(), form.code), level=2)}
