"""The compare tab."""

from pydantic import Field

import tiebreak
from tiebreak.app import forms
from tiebreak.app.tournament import View, drawn, with_about
from tiebreak.messages.notices import NOTE, in_order
from tiebreak.ranking.standings import evaluation
from tiebreak.reports.comparison import comparison_report
from tiebreak.reports.document import Report
from tiebreak.rulebooks import fide, lookup, others
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.writers import answers


class CompareView(forms.CompareForm):
    against: list[str] = Field([], description="The rulebooks to set beside the one in use.")

    def content(self, format_: str) -> bytes:
        comparison, report, _ = _compared(self, self.read())
        return answers.written(comparison, format_, self._named, report)


def compare(form: CompareView) -> View:
    event = form.read()
    _, report, table = _compared(form, event)
    return with_about(drawn("verdict", report=report, tab="compare"), event, table)


def _compared(form: CompareView, event: tiebreak.Tournament) -> tuple[tiebreak.Comparison, Report, tiebreak.Standings]:
    """Also its report, and the table under the rules in use."""
    if len(form.rules) > 1 or len(form.tiebreaks) > 1:  # the request names every table, as for /api/compare
        comparison = form.result()
        return comparison, comparison_report(comparison), comparison.tables[0]
    chosen = form.house() or next(map(lookup.rulebook, filter(None, form.rules)), None)
    codes = next(filter(None, form.tiebreaks), None)
    table = tiebreak.standings(event, rules=chosen, tiebreaks=codes, **form.options())
    in_use = evaluation(table).prepared.book
    rivals = [book for book in map(lookup.rulebook, form.against) if book != in_use] or [_usual_rival(in_use)]
    comparison = tiebreak.compare(event, rules=[in_use, *rivals], tiebreaks=codes, **form.options())
    report = comparison_report(comparison)
    # Naming each rulebook silences the doubts about one that was assumed.
    doubts = [notice for notice in table.notices if notice.level != NOTE]
    return comparison, report._replace(notices=in_order([*doubts, *report.notices])), table


def _usual_rival(in_use: Rulebook) -> Rulebook:
    """The edition before it, or else the nearest. A rulebook with no editions meets the best known of its kind."""
    editions = [book for book in lookup.RULEBOOKS.values() if book.family == in_use.family]  # the newest first
    if in_use not in editions:  # house rules
        return editions[0]
    if len(editions) == 1:
        return others.MTG if in_use.for_card_games else fide.FIDE_2026
    return editions[-2] if in_use == editions[-1] else editions[editions.index(in_use) + 1]
