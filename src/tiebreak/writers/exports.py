"""Results in each format."""

from typing import TYPE_CHECKING

from tiebreak.event.results import FORFEITS, PLAYED, Outcome
from tiebreak.messages.errors import OptionError, TiebreakError, choose, misuse
from tiebreak.messages.notices import WARNING, note, question, warning
from tiebreak.messages.wording import SettingNamer, as_flag
from tiebreak.ranking.preparation import prepare
from tiebreak.ranking.standings import Ranked, Standings, evaluation, without_printed_columns
from tiebreak.reading.text import tidy
from tiebreak.reports.document import Heading, Text, labelled
from tiebreak.reports.standings import standings_outline, standings_report

if TYPE_CHECKING:
    from tiebreak.prize_giving.awards import Prizes
    from tiebreak.writers.answers import Answer
    from tiebreak.writers.combined import Combined

    Exportable = Standings | Prizes | Combined | Answer

EXTENSIONS = {
    "table": "txt",
    "json": "json",
    "csv": "csv",
    "xlsx": "xlsx",
    "html": "html",
    "markdown": "md",
    "trf": "trf",
}


def written(result: "Exportable", format_: str, named: SettingNamer = as_flag, explain: bool = False) -> bytes:
    """`named` says what the file's notices call a setting. JSON is for programs, and keeps the command's words."""
    if isinstance(result, Standings):
        format_ = choose(format_, EXTENSIONS, "format")
        return _explained(result, format_) if explain else _standings(result, format_, named)
    if explain:
        raise OptionError("Only standings can be saved with each player's explanations.", "explain")
    from tiebreak.prize_giving.awards import Prizes
    from tiebreak.writers import answers, combined, prize_lists

    if isinstance(result, Prizes):
        return prize_lists.written(result, format_, named)
    if isinstance(result, combined.Combined):
        return combined.written(result, format_, named)
    if isinstance(result, answers.Answer):
        return answers.written(result, format_, named)
    raise OptionError(
        f"A result such as that of standings() can be exported, but not {type(result).__name__}.", "table"
    )


def _explained(standings: Standings, format_: str) -> bytes:
    from tiebreak.reports.cards import results
    from tiebreak.writers.markup import report_as
    from tiebreak.writers.results_page import results_page

    if format_ not in ("html", "markdown", "table"):
        raise OptionError(
            f"The format {format_} has no room for each player's explanations. Choose html, markdown or table.",
            "format",
        )
    if format_ == "html":
        return results_page(results(standings)).encode("utf-8", "replace")
    return report_as(results(standings).in_a_row(), format_)


def _standings(standings: Standings, format_: str, named: SettingNamer) -> bytes:
    from tiebreak.writers import markup, sheets

    if format_ in ("csv", "xlsx"):
        outline = standings_outline(standings)._replace(named=named)
        return sheets.as_csv(standings, outline) if format_ == "csv" else sheets.as_xlsx(standings, outline)
    if format_ == "trf":
        evaluation(standings).prepared.section.require_games("A TRF", "format")
        if standings.basis.category or len(standings) < len(evaluation(standings).order):
            raise misuse(question("trf-of-a-part").set_by("format"))
        standings = without_printed_columns(Standings(evaluation(standings)))
        doubts = [*standings_outline(standings)._replace(named=named).doubts(), *_about_colours(standings)]
        return _with_notices(_checked_trf(standings), doubts)
    if format_ == "json":
        return markup.as_json(standings.as_json())
    report = standings_report(standings)._replace(named=named)
    if format_ == "html" and standings.basis.has_games:
        from tiebreak.reports.crosstable import crosstable

        rules = Text(evaluation(standings).prepared.book.summary, "note")
        report = report._replace(blocks=[*report.blocks, rules, Heading("Crosstable"), *crosstable(standings)])
    return markup.report_as(report, format_)


def _about_colours(standings: Standings) -> list[str]:
    from tiebreak.writers.trf.lines import colourless

    section = evaluation(standings).prepared.section
    cards = section.teams.members.cards if section.teams and section.teams.members else section.cards
    if colourless(cards, *PLAYED, Outcome.PENDING):
        return [labelled(WARNING, warning("trf-without-colours").message)]
    return [note("trf-forfeit-colours").message] if colourless(cards, *FORFEITS) else []


def _with_notices(trf: bytes, doubts: list[str]) -> bytes:
    """Questions and warnings, as comments under the event's name. The label keeps them from passing for settings."""
    comments = [f"### {tidy(doubt)}\r\n" for doubt in doubts]
    name, end_of_line, records = trf.partition(b"\r\n")
    return name + end_of_line + "".join(comments).encode("utf-8", "replace") + records


def _checked_trf(standings: Standings) -> bytes:
    """TRF cannot hold everything, so the file is read back and refused unless it ranks the same."""
    from tiebreak.reading.corrections import Corrections
    from tiebreak.reading.formats import content_of, read_content
    from tiebreak.writers.trf.event import as_trf

    data = as_trf(evaluation(standings))
    try:
        again = Standings(Ranked(prepare(read_content(content_of(data, "utf-8"), "", None, Corrections()), {})))
        same = [(row.rank, row.values) for row in again] == [(row.rank, row.values) for row in standings]
    except TiebreakError:
        same = False
    if not same:
        raise OptionError(
            "These standings cannot be saved as TRF, which would rank differently when read back. TRF has no record "
            "for game scores or start scores, and keeps two decimals at most. Choose another format.",
            "format",
        )
    return data
