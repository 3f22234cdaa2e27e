"""The standings tab, and the explanation that opens from it."""

import tiebreak
from tiebreak.app import charts
from tiebreak.app.page_event import Page, asking
from tiebreak.app.tournament import View, drawn, table_values, with_about
from tiebreak.event.event import Event
from tiebreak.event.section import Section
from tiebreak.ranking.places_by_round import places_after
from tiebreak.ranking.standings import evaluation
from tiebreak.reports.explanation import explanation_report
from tiebreak.writers.exports import written

# The chart ranks every round. In a larger event that would hold up each redraw, so it waits until it is asked for.
_MOST_CHARTED_UNASKED = 500


class StandingsFile(Page):
    """The downloads above the tabs are of the whole event."""

    explain: bool = False

    def content(self, format_: str) -> bytes:
        return written(tiebreak.standings(self.whole), format_, self._named, self.explain)


@asking("explain")
class ExplainView(Page):
    code: str | None = None

    def result(self) -> tiebreak.Explanation:
        return tiebreak.explain(Event((self.shown,)), **self.asked)

    def content(self, format_: str) -> bytes:
        explanation = self.result()
        return written(explanation, format_, self._named, report=explanation_report(explanation, self.code))


def standings(form: Page) -> View:
    section, table = form.shown, form.standings()
    has_chart = section.rounds_known and table.basis.rounds > 1
    history = _leaders_places(section, table) if has_chart and len(table) <= _MOST_CHARTED_UNASKED else None
    return with_about(drawn("standings", has_chart=has_chart, history=history, **table_values(table)), form, table)


def chart(form: Page) -> View:
    return {"html": drawn("leaders", history=_leaders_places(form.shown, form.standings()))}


def _leaders_places(section: Section, table: tiebreak.Standings) -> list[tuple[str, list[int]]]:
    """Each leader's name, and place after each round."""
    leaders, positions = table[: charts.MOST_LINES], evaluation(table).order[: charts.MOST_LINES]
    earlier = range(1, table.basis.rounds) if section.rounds_known else ()
    by_round = [places_after(section, section.settings, positions, round_) for round_ in earlier]
    return [(row.name, [*(places[at] for places in by_round), row.rank]) for at, row in enumerate(leaders)]


def explain(form: ExplainView) -> View:
    asked = form.model_dump(include={"player", "other", "code"}, exclude_none=True)
    to_decide_on = asked["player"] if len(asked) == 1 else None
    report = explanation_report(form.result(), form.code)
    return {"html": drawn("explanation", report=report, level=2, to_decide_on=to_decide_on, asked=asked)}
