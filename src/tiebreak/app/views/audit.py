"""The audit tab."""

import tiebreak
from tiebreak.app import forms
from tiebreak.app.tournament import View, drawn, ranked, with_about
from tiebreak.reports.audit import audit_report
from tiebreak.reports.document import Text
from tiebreak.writers import answers

_OWN_LIST = "The table is checked by its own tie-breaks, and not by the list that you have set."
_CHOSEN_RULES = "It is checked under the rules that you chose. With “Rulebook” on Automatic, the audit finds its own."


class AuditView(forms.AuditForm):
    def content(self, format_: str) -> bytes:
        return answers.written(_audited(self, self.read()), format_, self._named)


def _audited(form: AuditView, event: tiebreak.Tournament) -> tiebreak.Audit:
    """The file's table was made by its own list and for its own round, whatever the page now ranks by."""
    return tiebreak.audit(event, **form.options() | {"after_round": None, "tiebreaks": None})


def audit(form: AuditView) -> View:
    event, table = ranked(form)
    report = audit_report(_audited(form, event))
    notes = [_OWN_LIST] if form.tiebreaks else []
    if form.rules or form.house_rules:
        notes.append(_CHOSEN_RULES)
    verdict, *details = report.blocks
    report = report._replace(blocks=[verdict, *(Text(each, "note") for each in notes), *details])
    return with_about(drawn("verdict", report=report, tab="audit"), event, table)
