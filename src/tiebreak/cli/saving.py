"""The save command."""

import sys
from typing import Any

import click

import tiebreak
from tiebreak.cli import options
from tiebreak.cli.output import aside, is_saved, put, tell


@click.command()
@click.argument("file")
@click.option("--fund", metavar="FUND.toml", help="The prize fund, to be kept with the event.")
@options.rules()
@options.event
@options.output()
def save(file: str, fund: str | None, format_: str | None, output: str | None, **given: Any) -> None:
    """Keep a file with its options, decisions, house rules and fund.

    Every command takes the saved event as FILE. It is JSON in either --format.

    \b
      tiebreak save open.trf -t BH/C1,SB --penalty 7=1 -o open.tiebreak
    """
    if not output and not format_ and sys.stdout.isatty():
        raise tiebreak.OptionError("Name the file to write with -o, such as -o open.tiebreak.", "output")
    event = options.read(file, given)
    result = tiebreak.save(event, output if is_saved(output) else None, fund=fund, **given)
    if not is_saved(output):
        put(result.content, output)
    tell(aside(result.notices))
