"""The commands that add up individual results."""

import sys
from typing import Any

import click

import tiebreak
from tiebreak.cli import options, sheets
from tiebreak.cli.streams import panics_unheard

_shared = options.together(
    click.option(
        "--year", type=int, metavar="YEAR", help="The year in which ages are counted. By default the event's."
    ),
    options.rules(),
    options.event,
    options.output(*sheets.LIST_FORMATS),
)


def _source(file: str) -> Any:
    from tiebreak.reading.files import load

    return (options.STANDARD_INPUT, load(sys.stdin.buffer)) if file == "-" else file


@click.command()
@click.argument("file")
@click.option("--best", type=int, default=4, show_default=True, metavar="N", help="How many players count for a team.")
@click.option("--by", default="club", metavar="DETAIL", help="club (the default) or school, federation, or group.")
@click.option("--minimum", type=int, default=1, metavar="N", help="The fewest players that make a team.")
@click.option("--reserve", multiple=True, metavar="KEY=VALUE", help="Keep a seat, as in sex=f, or two, as in 2:sex=f.")
@click.option(
    "--score", default="points", metavar="SCORE", help="points (the default), or places for their lowest sum."
)
@click.option(
    "--ties", default="us", metavar="LIST", help="For level teams: us (the default), countback, places or none."
)
@_shared
def clubs(file: str, format_: str | None, output: str | None, **given: Any) -> None:
    """Rank school, club or federation teams from an individual event.

    Every section of FILE is ranked, unless --event picks one.

    \b
      tiebreak clubs schools.csv --best 3 --minimum 2 --reserve sex=f
    """
    from tiebreak.reports.combined import clubs_report

    with panics_unheard():
        result = tiebreak.clubs([_source(file)], **given)
    sheets.hand_over_list(result, clubs_report, format_, output, options.inputs(file, given))


@click.command()
@options.files
@click.option("--points", metavar="LIST", help="For each place, as in 12,10,8. Without it, game points are added.")
@click.option("--outright", metavar="POINTS", help="What first place earns when nobody is level with it.")
@click.option("--sharing", default="equal", metavar="WAY", help="equal: level scores share points. none: by tie-break.")
@click.option("--best", type=int, metavar="N", help="Count each player's best N results. By default all.")
@click.option("--minimum", type=int, default=1, metavar="N", help="The fewest events that earn a place.")
@click.option("--only", multiple=True, metavar="KEY=VALUE", help="A category, as in sex=f. Places count within it.")
@click.option(
    "--ties",
    default="FIRSTS,DISCARD",
    show_default=True,
    metavar="LIST",
    help="For level totals: also EVENTS, DE, none, or a tie-break of the events to add up.",
)
@_shared
def series(files: tuple[str, ...], format_: str | None, output: str | None, **given: Any) -> None:
    """Add up a season or Grand Prix over many files.

    Players are matched by FIDE id, then by name. Answer a question about a near match with --means.

    \b
      tiebreak series may.trf june.csv july.pgn --points 12,10,8 --best 2
    """
    from tiebreak.reports.combined import series_report

    inputs = [*files, *options.inputs(files[0], given)]
    with panics_unheard():
        result = tiebreak.series([_source(file) for file in files], **given)
    sheets.hand_over_list(result, series_report, format_, output, inputs)
