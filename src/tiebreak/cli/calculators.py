"""The commands for typed score sheets."""

from typing import Any

import click

import tiebreak
from tiebreak.cli import options
from tiebreak.cli.output import deliver

_sheet_options = options.together(
    options.scoring,
    click.option("--bye", metavar="POINTS", help="What a full bye or a forfeit win is worth. By default a win."),
    click.option("--half-bye", metavar="POINTS", help="What a half-point bye is worth. By default a draw."),
    click.option("--cut-low", type=int, metavar="N", help="Drop the N lowest values."),
    click.option("--cut-high", type=int, metavar="N", help="Drop the N highest values."),
    options.output(),
)


@click.command(short_help="The progressive, or cumulative, score of typed results.")
@click.argument("sheets", nargs=-1)
@click.option("--opponents", multiple=True, metavar="SCORES", help="The opponents' final scores; once for each sheet.")
@click.option("--unplayed", metavar="POLICY", help="count (the default), subtract, subtract-fixed, zero or exclude.")
@click.option("--from-round", type=int, metavar="N", help="Count only the rounds from N on.")
@click.option("--reset", is_flag=True, default=None, help="Restart the scores at --from-round.")
@click.option(
    "--preset",
    metavar="NAME",
    help="fast-start, late-surge, steady-draws, match-points, late-entry, junior-byes, three-way-tie, "
    "nine-round-open or final-stage.",
)
@_sheet_options
def progressive(format_: str | None, output: str | None, **given: Any) -> None:
    """The progressive, or cumulative, score: the sum of the running scores.

    Results are W, D, L, B (bye), H (half-point bye), F (forfeit win), FL (forfeit loss), N (not paired) or points.

    \b
      tiebreak progressive "Fast: W W D L W" "Late: L W D W W"
    """
    from tiebreak.reports.calculators import progressive_report

    result = tiebreak.progressive(**given)
    deliver(result, progressive_report, format_, output)


@click.command(short_help="Full, cut and median Buchholz from the opponents' scores.")
@click.argument("scores", nargs=-1)
@click.option("--dummy", multiple=True, metavar="SCORES", help="Stand-in scores for unplayed rounds.")
@click.option("--results", metavar="SHEET", help="The player's results, such as W,D,L,H,B.")
@click.option("--score", metavar="POINTS", help="The player's own score.")
@click.option("--rounds", type=int, metavar="N", help="By default the number of results, else of scores.")
@click.option("--preset", metavar="NAME", help="club-swiss, open-swiss, national-swiss or team-swiss.")
@_sheet_options
def buchholz(
    scores: tuple[str, ...], dummy: tuple[str, ...], format_: str | None, output: str | None, **given: Any
) -> None:
    """Full, cut, median and US Modified Median Buchholz. The headline drops one score from each end by default.

    \b
      tiebreak buchholz "4, 3.5, 3, 2, 1" --score 3.5
    """
    from tiebreak.reports.calculators import buchholz_report

    separator = ", " if any("," in each for each in dummy) else " "
    result = tiebreak.buchholz(" ".join(scores) or None, dummy=separator.join(dummy) or None, **given)
    deliver(result, buchholz_report, format_, output)
