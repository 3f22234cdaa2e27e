"""The command for the prize-giving."""

from typing import Any

import click

import tiebreak
from tiebreak.cli import options, sheets


@click.command()
@click.argument("file")
@click.option("--fund", metavar="FUND.toml", help="The categories, their prizes, and how ties share them.")
@click.option("--player", metavar="PLAYER", help="Say why this player won what they did, or nothing.")
@options.rules()
@options.event
@options.output(*sheets.LIST_FORMATS)
def prizes(file: str, format_: str | None, output: str | None, **given: Any) -> None:
    """Say who gets which prize, and why.

    Prints a list to read out, from the last prize to the first, and a payment sheet to sign.

    \b
      tiebreak prizes open.trf --fund fund.toml -o prizes.html
    """
    from tiebreak.reports.prizes import prizes_report

    inputs = [*options.inputs(file, given), given["fund"]]
    result = tiebreak.prizes(options.read(file, given), **given)
    sheets.hand_over_list(result, prizes_report, format_, output, inputs)
