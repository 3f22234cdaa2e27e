"""The options that choose the rows and columns of a table."""

import click

from tiebreak.cli.options import together

category = together(
    click.option(
        "--only",
        metavar="KEY=VALUE",
        multiple=True,
        help="Count places within a category: sex=f, age_under=12, rating_below=1800, club=NAME, board=1.",
    ),
    click.option("--year", type=int, metavar="YEAR", help="Ages are counted in this year. By default the event's."),
)

table = together(
    category,
    click.option("--top", type=int, metavar="N", help="Only the first N places, with all who share the last of them."),
    click.option("--show", metavar="LIST", multiple=True, help="Columns that decide nothing: club,played,won,TPR."),
)
