"""Standings in each format."""

import json
from pathlib import PurePath

from tiebreak.analysis.preparation import prepare
from tiebreak.analysis.standings import Ranked, Standings, evaluation, without_printed_columns
from tiebreak.model.errors import OptionError, TiebreakError, choose, misuse
from tiebreak.model.notices import QUESTION, WARNING, question
from tiebreak.readers.text import tidy
from tiebreak.reports.document import Heading, Text, labelled
from tiebreak.reports.standings import standings_outline, standings_report
from tiebreak.writers.terminal import render

EXTENSIONS = {
    "table": "txt",
    "json": "json",
    "csv": "csv",
    "xlsx": "xlsx",
    "html": "html",
    "markdown": "md",
    "trf": "trf",
}


def format_of(path: str) -> str:
    extension = PurePath(path).suffix.lower().lstrip(".")
    extension = {"htm": "html", "markdown": "md"}.get(extension, extension)
    if extension in ("xls", "ods", "pdf", "docx"):
        raise OptionError(f"A .{extension} file cannot be written. Use .xlsx, or .html and print it.", "output")
    return next((name for name, each in EXTENSIONS.items() if each == extension), "table")


def written(standings: Standings, format_: str) -> bytes:
    from tiebreak.writers import markup, sheets

    format_ = choose(format_, EXTENSIONS, "format")
    if format_ in ("csv", "xlsx"):
        return sheets.as_csv(standings) if format_ == "csv" else sheets.as_xlsx(standings)
    if format_ == "trf":
        evaluation(standings).prepared.event.require_games("A TRF", "format")
        if standings.basis.category or len(standings) < len(evaluation(standings).order):
            raise misuse(question("trf-of-a-part").set_by("format"))
        standings = without_printed_columns(Standings(evaluation(standings)))
        return _with_notices(_checked_trf(standings), standings)
    if format_ == "json":
        return (json.dumps(standings.as_json()) + "\n").encode()
    report = standings_report(standings)
    if format_ == "html" and not standings.basis.has_games:
        text = markup.page(report)
    elif format_ == "html":
        from tiebreak.reports.crosstable import crosstable

        rules = Text(evaluation(standings).prepared.book.summary, "note")
        text = markup.page(
            report._replace(blocks=[*report.blocks, rules, Heading("Crosstable"), *crosstable(standings)])
        )
    else:
        text = markup.markdown(report) if format_ == "markdown" else render(report)
    return text.encode("utf-8", "replace")


def _with_notices(trf: bytes, standings: Standings) -> bytes:
    """Questions and warnings, as comments under the event's name. The label keeps them from passing for settings."""
    report = standings_outline(standings)
    comments = [
        f"### {tidy(labelled(level, text))}\r\n" for level in (QUESTION, WARNING) for text in report.told(level)
    ]
    name, end_of_line, records = trf.partition(b"\r\n")
    return name + end_of_line + "".join(comments).encode("utf-8", "replace") + records


def _checked_trf(standings: Standings) -> bytes:
    """TRF cannot hold everything, so the file is read back and refused unless it ranks the same."""
    from tiebreak.readers.corrections import Corrections
    from tiebreak.readers.reading import content_of, read_content
    from tiebreak.writers.trf.event import as_trf

    data = as_trf(evaluation(standings))
    try:
        again = Standings(Ranked(prepare(read_content(content_of(data, "utf-8"), "", None, Corrections()), {})))
        same = [(row.rank, row.values) for row in again] == [(row.rank, row.values) for row in standings]
    except TiebreakError:
        same = False
    if not same:
        raise OptionError(
            "These standings cannot be saved as TRF, which would rank differently when read back. TRF has "
            "no record for "
            "game scores, start scores or unknown colours, and keeps two decimals at most. Choose another format.",
            "format",
        )
    return data
