"""The compare tab."""

from tiebreak.app import forms
from tiebreak.app.tournament import View, drawn
from tiebreak.reports.audit import comparison_report


def compare(form: forms.CompareForm) -> View:
    return {"html": drawn("report", report=comparison_report(form.result()))}
