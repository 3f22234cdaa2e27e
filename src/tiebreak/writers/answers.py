"""An explanation, an audit, a comparison or a forecast as a file."""

from tiebreak.auditing.findings import Audit
from tiebreak.forecast.chances import Forecast
from tiebreak.messages.errors import choose
from tiebreak.messages.wording import SettingNamer, as_flag
from tiebreak.ranking.compare import Comparison
from tiebreak.ranking.explain import Explanation
from tiebreak.reports.audit import audit_report
from tiebreak.reports.comparison import comparison_report
from tiebreak.reports.document import Report
from tiebreak.reports.explanation import explanation_report
from tiebreak.reports.forecast import forecast_report
from tiebreak.reports.sheet import as_sheet
from tiebreak.writers import markup

Answer = Explanation | Audit | Comparison | Forecast
FORMATS = ("table", "json", "html", "markdown")


def sheet_of(answer: Answer, named: SettingNamer = as_flag, report: Report | None = None) -> Report:
    """`report` is for a host that lays the answer out in its own way."""
    bases = answer.bases if isinstance(answer, Comparison) else [answer.basis]
    return as_sheet(report or report_of(answer, named), bases)._replace(named=named)


def report_of(answer: Answer, named: SettingNamer = as_flag) -> Report:
    if isinstance(answer, Explanation):
        return explanation_report(answer)
    if isinstance(answer, Audit):
        return audit_report(answer)
    return comparison_report(answer) if isinstance(answer, Comparison) else forecast_report(answer, named)


def written(answer: Answer, format_: str, named: SettingNamer = as_flag, report: Report | None = None) -> bytes:
    format_ = choose(format_, FORMATS, "format")
    if format_ == "json":
        return markup.as_json(answer.as_json())
    return markup.report_as(sheet_of(answer, named, report), format_)
