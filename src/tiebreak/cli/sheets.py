"""Answers that can also be saved as a sheet to print."""

from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import TYPE_CHECKING, TypeVar

import tiebreak
from tiebreak.cli.output import aside, deliver, is_saved, put, tell

if TYPE_CHECKING:
    from tiebreak.reports.document import Report
    from tiebreak.writers.answers import Answer

A = TypeVar("A", bound="Answer")
FORMATS = ("html", "markdown")


def sheet_format(format_: str | None, output: str | None) -> str | None:
    """The one that is asked for, or None for text or JSON."""
    if output and not format_:
        from tiebreak.writers.exports import format_of

        if (extension := PurePath(output).suffix.lower()) in (".pdf", ".docx", ".xlsx", ".xls", ".ods"):
            raise tiebreak.OptionError(f"This cannot be written as {extension}. Use .html and print it.", "output")
        format_ = format_of(output)
    return format_ if format_ in FORMATS else None


def hand_over(
    answer: A, report: Callable[[A], "Report"], format_: str | None, output: str | None, inputs: Iterable[object]
) -> None:
    from tiebreak.model.notices import LEVELS

    if sheet := sheet_format(format_, output):
        put(tiebreak.export(answer, sheet), output, inputs)
        tell(aside(answer.notices, () if is_saved(output) else LEVELS))
    else:
        deliver(answer, report, format_, output, inputs)
