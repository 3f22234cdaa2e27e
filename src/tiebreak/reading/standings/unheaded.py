"""Standings in which no heading says where the points are. They are the figures that fall from the first row down."""

from itertools import pairwise

from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.scoring import CHESS, FOOTBALL, MATCH_POINTS
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import question
from tiebreak.reading.crosstables.rows import name_columns
from tiebreak.reading.standings.round_points import round_columns
from tiebreak.reading.tables.labels import Label
from tiebreak.reading.tables.looks import figure_of
from tiebreak.reading.tables.table import SAMPLE, Table

_FEWEST_ROWS = 3  # two figures always fall or rise
_LOWEST_RATING = 400  # a start list falls too
_SIGNS = {"+": "win", "=": "draw"}


def with_points_found(table: Table) -> Table:
    """The table with its columns labelled. Unless its wins and draws prove the points, it also has the question."""
    rows = [row for row in table.rows[:SAMPLE] if len(row.filled) > 1]
    if table.headed("total") or round_columns(table) or len(rows) < _FEWEST_ROWS or not (names := name_columns(table)):
        return table
    name = names[0].at
    read = {at: [figure_of(row.at(at)) for row in rows] for at in table.columns if at > name}
    figures = {at: [each or 0 for each in column] for at, column in read.items() if None not in column}
    falling = [at for at, column in figures.items() if _could_be_points(table.label(at), column)]
    proved = [at for at in falling if figures[at] in _from_wins_and_draws(table, figures)]
    if not falling:
        return table
    total = (proved or falling)[0]
    labels = [table.label(at) for at in range(table.width)]
    for at, label in enumerate(labels):
        if at in (name, total):
            labels[at] = Label(label.text, frozenset({"name" if at == name else "total"}), sure=True)
        elif at > name and not label.text:
            labels[at] = Label("", frozenset({"figure" if at in figures else "other"}), sure=True)
    options = [f"total={table.heading(at)}" for at in falling]
    doubts = [] if proved else [question("points-column", heading=table.heading(total)).set_by("column", *options)]
    if len(names) > 1:
        options = [f"name={table.heading(each.at)}" for each in names]
        doubts.append(question("name-column", heading=table.heading(name)).set_by("column", *options))
    return table._replace(labels=labels, notices=doubts)


def _could_be_points(label: Label, figures: list[Number]) -> bool:
    falls = all(above >= below for above, below in pairwise(figures)) and figures[0] > figures[-1]
    return falls and figures[0] < _LOWEST_RATING and label.roles <= {"figure"} and not _counts(label)


def _counts(label: Label) -> frozenset[str]:
    """Whether a heading is the sign or a letter for wins, draws or losses."""
    return (
        frozenset([_SIGNS[label.text]]) if label.text in _SIGNS else senses("letters", label.text) - {"white", "black"}
    )


def _from_wins_and_draws(table: Table, figures: dict[int, list[Number]]) -> list[list[Number]]:
    wins, draws = ([figures[at] for at in figures if kind in _counts(table.label(at))] for kind in ("win", "draw"))
    return [
        [won * scoring.win + drawn * scoring.draw for won, drawn in zip(one, other, strict=True)]
        for one in wins
        for other in draws
        for scoring in (CHESS, FOOTBALL, MATCH_POINTS)
    ]
