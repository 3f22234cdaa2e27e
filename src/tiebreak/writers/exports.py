"""Standings in each format."""

import json
from pathlib import PurePath

from tiebreak.analysis.preparation import prepare
from tiebreak.analysis.standings import Ranked, Standings, evaluation
from tiebreak.model.errors import OptionError, TiebreakError, choose
from tiebreak.reports.document import Block, Heading, Text
from tiebreak.reports.standings import standings_report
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
        return _checked_trf(standings)
    if format_ == "json":
        return (json.dumps(standings.as_json()) + "\n").encode()
    blocks = standings_report(standings)
    if format_ == "html":
        from tiebreak.reports.crosstable import crosstable

        notes: list[Block] = [Text(warning, "note") for warning in standings.warnings]
        blocks += [
            Text(evaluation(standings).prepared.book.summary, "note"),
            *notes,
            Heading("Crosstable"),
            *crosstable(standings),
        ]
        return markup.page(standings.basis.event or "Standings", blocks).encode("utf-8", "replace")
    return (markup.markdown(blocks) if format_ == "markdown" else render(blocks)).encode("utf-8", "replace")


def _checked_trf(standings: Standings) -> bytes:
    """TRF cannot hold everything, so the file is read back and refused unless it ranks the same."""
    from tiebreak.readers.reading import read_content
    from tiebreak.writers.trf.event import as_trf

    data = as_trf(evaluation(standings))
    try:
        again = Standings(Ranked(prepare(read_content(data, "", "utf-8", None, None), {})))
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
