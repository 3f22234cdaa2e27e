"""The commands for tournament files."""

import sys
from typing import TYPE_CHECKING, Any

import click

import tiebreak
from tiebreak.cli import auditing, calculators, combined, narrowing, options, saving, serving, sheets
from tiebreak.cli.output import chosen_format, deliver, deliver_file, progress_bar, put, shown
from tiebreak.cli.prize_giving import prizes
from tiebreak.cli.streams import panics_unheard

if TYPE_CHECKING:
    from tiebreak.reports.document import Report


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(tiebreak.__version__)
def commands() -> None:
    """Settle who finishes where in a Swiss or round-robin tournament, and show why."""


commands.add_command(calculators.progressive)
commands.add_command(calculators.progressive, "cumulative")
commands.add_command(calculators.buchholz)
commands.add_command(prizes)
commands.add_command(combined.clubs)
commands.add_command(combined.series)
commands.add_command(auditing.audit)
commands.add_command(serving.serve)
commands.add_command(saving.save)


@commands.command()
@click.argument("file")
@options.rules()
@options.event
@narrowing.table
@click.option("--explain", is_flag=True, help="Add each player's rounds and explanations: in html, a name opens them.")
@options.output(*sheets.LIST_FORMATS, "trf")
def standings(file: str, explain: bool, format_: str | None, output: str | None, **given: Any) -> None:
    """Rank a tournament.

    FILE is a TRF, a PGN, a crosstable or a pairing list, as text, a saved page or a workbook; - is standard input.

    \b
      tiebreak standings open.trf -t BH/C1,BH,SB -o wall.html
      tiebreak standings open.trf --explain -o results.html
    """
    inputs = options.inputs(file, given)
    table = tiebreak.standings(options.read(file, given), **given)
    format_ = chosen_format(format_, output)
    if not explain:
        sheets.hand_over_list(table, _wall, format_, output, inputs)
    elif format_ == "table":
        deliver(table, _with_cards, format_, output, inputs)
    else:
        deliver_file(tiebreak.export(table, format_, explain=True), table.notices, format_, output, inputs)


def _wall(table: "tiebreak.Standings") -> "Report":
    """Loads the reports only when one is drawn, which a script that asks for JSON never needs."""
    from tiebreak.reports.standings import standings_report

    return standings_report(table)


def _with_cards(table: "tiebreak.Standings") -> "Report":
    from tiebreak.reports.cards import results

    return results(table).in_a_row()


@commands.command()
@click.argument("file")
@options.source
@options.output()
def inspect(file: str, format_: str | None, output: str | None, **given: Any) -> None:
    """Show how a file was read, and how each choice was reached.

    Correct a wrong choice with --column or --means, which every command that reads a file takes.

    \b
      tiebreak inspect club.xlsx --column name=Pupil --means Ghost=bye
    """
    from tiebreak.reports.inspection import inspection_report

    inputs = options.inputs(file, given)
    source, name = (sys.stdin.buffer, options.STANDARD_INPUT) if file == "-" else (file, None)
    with panics_unheard():
        inspection = tiebreak.inspect(source, name=name, **given)
    deliver(inspection, inspection_report, format_, output, inputs)
    if inspection.error:
        raise tiebreak.InputError(inspection.error)


@commands.command()
@click.argument("file")
@options.rules(multiple=True)
@options.event
@options.output(*sheets.FORMATS)
def compare(file: str, format_: str | None, output: str | None, **given: Any) -> None:
    """Show who moves under other rulebooks or lists.

    Give --rules or -t more than once. With neither, the FIDE editions are compared.

    \b
      tiebreak compare open.trf --rules fide-2026 --rules fide-2024
    """
    from tiebreak.reports.comparison import comparison_report

    inputs = options.inputs(file, given)
    result = tiebreak.compare(options.read(file, given), **given)
    sheets.hand_over(result, comparison_report, format_, output, inputs)


@commands.command()
@click.argument("file")
@click.argument("player")
@click.argument("other", required=False)
@options.rules()
@options.event
@narrowing.category
@options.output(*sheets.FORMATS)
def explain(file: str, player: str, other: str | None, format_: str | None, output: str | None, **given: Any) -> None:
    """Explain a player's numbers, or why one is ahead of another.

    PLAYER and OTHER are each an id, a name or part of a name.

    \b
      tiebreak explain open.trf 12 "Okafor"
    """
    from tiebreak.reports.explanation import explanation_report

    inputs = options.inputs(file, given)
    result = tiebreak.explain(options.read(file, given), player, other, **given)
    sheets.hand_over(result, explanation_report, format_, output, inputs)


@commands.command()
@click.argument("file")
@click.option("--top", type=int, default=3, show_default=True, metavar="N", help="The places that count.")
@click.option("--player", metavar="PLAYER", help="Also say what this player needs.")
@click.option(
    "--assume", multiple=True, metavar="12:7=1-0", help="Fix the result of an open game; 12:7@9 names the round."
)
@click.option("--intentional-draws", is_flag=True, help="A table draws where that puts both players in for certain.")
@click.option("--pairings", metavar="FILE", help="The next round's tables, for standings without games.")
@click.option("--model", metavar="MODEL", help="elo, equal, or event for its own draw rate. By default elo if rated.")
@click.option("--draw-rate", type=float, metavar="SHARE", help="The share of draws between equals; 0 for none.")
@click.option(
    "--samples", type=int, metavar="N", help="If there are too many outcomes to try them all. By default 100000."
)
@click.option("--seed", type=int, default=0, metavar="N", help="Makes a sample repeatable. By default 0.")
@options.rules()
@options.event
@narrowing.category
@options.output(*sheets.FORMATS)
def whatif(file: str, format_: str | None, output: str | None, **given: Any) -> None:
    """Forecast the places from the games still open.

    --after-round N reopens a finished event as it was after round N.

    \b
      tiebreak whatif open.trf --top 1 --player Okafor
    """
    from tiebreak.reports.forecast import forecast_report

    inputs, event = [*options.inputs(file, given), given["pairings"]], options.read(file, given)
    with progress_bar("Forecasting") as advance:
        result = tiebreak.whatif(event, progress=advance, **given)
    sheets.hand_over(result, forecast_report, format_, output, inputs)


@commands.command()
@click.argument("name", required=False)
@options.output()
def rules(name: str | None, format_: str | None, output: str | None) -> None:
    """List the rulebooks and tie-break codes, or describe one.

    \b
      tiebreak rules fide-2026
      tiebreak rules BH/C1
    """
    from tiebreak.reports.glossary import answered

    result = tiebreak.rules(name)
    put(shown(result, lambda reference: answered(name or "", reference), format_, output), output, [name])
