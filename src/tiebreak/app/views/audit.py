"""The audit tab."""

import tiebreak
from tiebreak.app import forms
from tiebreak.app.tournament import View, drawn, ranked, with_about
from tiebreak.reports.audit import audit_report


def audit(form: forms.RankingForm) -> View:
    event, table = ranked(form)
    result = tiebreak.audit(event, **form.options() | {"after_round": None})
    return with_about(drawn("report", report=audit_report(result)), event, table)
