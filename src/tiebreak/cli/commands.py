"""The commands for tournament files."""

from typing import Any

import click

import tiebreak
from tiebreak.cli import calculators, options
from tiebreak.cli.output import deliver


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="tiebreak")
def commands() -> None:
    """Settle who finishes where in a Swiss or round-robin tournament, and show why."""


commands.add_command(calculators.progressive)
commands.add_command(calculators.progressive, "cumulative")
commands.add_command(calculators.buchholz)


@commands.command()
@click.argument("file")
@options.rules()
@options.event
@options.output()
def standings(file: str, format_: str | None, output: str | None, **given: Any) -> None:
    """Rank a tournament.

    \b
      tiebreak standings open.trf -t BH/C1,BH,SB
    """
    from tiebreak.formats.reports.standings import standings_report

    table = tiebreak.standings(options.read(file, given), **given)
    deliver(table, lambda: standings_report(table), table.warnings, format_, output, [file])


@commands.command()
@click.argument("file")
@click.argument("player")
@click.argument("other", required=False)
@options.rules()
@options.event
@options.output()
def explain(file: str, player: str, other: str | None, format_: str | None, output: str | None, **given: Any) -> None:
    """Explain a player's numbers, or why one is ahead of another.

    PLAYER and OTHER are each an id, a name or part of a name.

    \b
      tiebreak explain open.trf 12 "Okafor"
    """
    from tiebreak.formats.reports.explanation import explanation_report

    inputs = [file, given.get("players"), given["rules"]]
    result = tiebreak.explain(options.read(file, given), player, other, **given)
    deliver(result, lambda: explanation_report(result), result.basis.warnings, format_, output, inputs)


@commands.command()
@click.argument("name", required=False)
@options.output()
def rules(name: str | None, format_: str | None, output: str | None) -> None:
    """List the rulebooks and tie-break codes, or describe one.

    \b
      tiebreak rules fide-2026
    """
    from tiebreak.formats.reports.reference import reference_report

    result = tiebreak.rules(name)
    deliver(result, lambda: reference_report(result), (), format_, output, [name])
