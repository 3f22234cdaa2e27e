"""The command for the prize-giving."""

import sys
from typing import Any

import click

import tiebreak
from tiebreak.cli import options
from tiebreak.cli.output import aside, deliver, is_saved, put, tell


@click.command()
@click.argument("file")
@click.option("--fund", metavar="FUND.toml", help="The categories, their prizes, and how ties share them.")
@click.option("--player", metavar="PLAYER", help="Say why this player won what they did, or nothing.")
@options.rules()
@options.event
@options.output("csv", "xlsx", "html", "markdown")
def prizes(file: str, format_: str | None, output: str | None, **given: Any) -> None:
    """Say who gets which prize, and why.

    Prints a list to read out, from the last prize to the first, and a payment sheet to sign.

    \b
      tiebreak prizes open.trf --fund fund.toml -o prizes.html
    """
    from tiebreak.model.notices import LEVELS
    from tiebreak.reports.prizes import prizes_report
    from tiebreak.writers.exports import format_of

    inputs = [*options.inputs(file, given), given["fund"]]
    result = tiebreak.prizes(options.read(file, given), **given)
    if output and not format_:
        format_ = format_of(output)
    if format_ == "xlsx" and not is_saved(output) and sys.stdout.isatty():
        raise tiebreak.OptionError("A workbook cannot be shown on the screen. Name a file with -o.")
    if format_ in (None, "table", "json"):
        deliver(result, prizes_report, format_, output, inputs)
    else:
        put(tiebreak.export(result, format_), output, inputs)
        tell(aside(result.notices, () if is_saved(output) else LEVELS))
