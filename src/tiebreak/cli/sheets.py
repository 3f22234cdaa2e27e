"""Results that can also be saved as a file to print or to open in a spreadsheet."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

import tiebreak
from tiebreak.cli.output import chosen_format, deliver, deliver_file

if TYPE_CHECKING:
    from tiebreak.reports.document import Report
    from tiebreak.writers.exports import Exportable

E = TypeVar("E", bound="Exportable")
FORMATS = ("html", "markdown")
LIST_FORMATS = ("csv", "xlsx", *FORMATS)


def sheet_format(format_: str | None, output: str | None) -> str | None:
    """The one that is asked for, or None for text or JSON."""
    format_ = chosen_format(format_, output)
    return format_ if format_ in FORMATS else None


def hand_over(
    answer: E, report: Callable[[E], "Report"], format_: str | None, output: str | None, inputs: Iterable[object]
) -> None:
    """For a result that is prose, and so has no spreadsheet."""
    if sheet := sheet_format(format_, output):
        deliver_file(tiebreak.export(answer, sheet), answer.notices, sheet, output, inputs)
    else:
        deliver(answer, report, format_, output, inputs)


def hand_over_list(
    result: E, report: Callable[[E], "Report"], format_: str | None, output: str | None, inputs: Iterable[object]
) -> None:
    format_ = chosen_format(format_, output)
    if format_ in ("table", "json"):
        deliver(result, report, format_, output, inputs)
    else:
        deliver_file(tiebreak.export(result, format_), result.notices, format_, output, inputs)
