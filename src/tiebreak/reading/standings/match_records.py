"""Records such as 4-1-0, where a table has them in place of points."""

import re

from tiebreak.event.scoring import FOOTBALL
from tiebreak.messages.figures import Number
from tiebreak.reading.tables.labels import PERSON, given_label
from tiebreak.reading.tables.table import SAMPLE, Table

_RECORD = re.compile(r"([0-9]{1,2}) ?[-/–] ?([0-9]{1,2})(?: ?[-/–] ?([0-9]{1,2}))?")
_HEADING = re.compile(
    r"(?i)(?:match(?:es)? )?(?:record|w\W*l(?:\W*[dt])?|(w\W*[dt]\W*l))(?: \((?:(w\W*[dt]\W*l)|.*)\))?"
)


def is_record_heading(text: str) -> bool:
    return bool(_HEADING.fullmatch(text))


def with_points(table: Table) -> Table:
    """The table with its records turned into a card game's match points, unless it has points of its own."""
    if not table.headed(*PERSON) or any(not is_record_heading(table.label(at).text) for at in table.headed("total")):
        return table
    for at, label in enumerate(table.labels):
        heading = _HEADING.fullmatch(label.text)
        if heading and any(_RECORD.fullmatch(row.at(at)) for row in table.rows[:SAMPLE]):
            draws_second = any(heading.groups())
            rows = [
                row._replace(cells=[*row.cells[:at], _points(row.at(at), draws_second), *row.cells[at + 1 :]])
                for row in table.rows
            ]
            labels = [*table.labels[:at], given_label(label.text, "total"), *table.labels[at + 1 :]]
            return table._replace(labels=labels, rows=rows)
    return table


def _points(text: str, draws_second: bool) -> str:
    record = _RECORD.fullmatch(text)
    if not record:
        return text
    draws = record[2] if draws_second and record[3] else record[3]
    return str(match_points(record[1], draws))


def match_points(wins: str, draws: str | None) -> Number:
    return FOOTBALL.win * int(wins) + FOOTBALL.draw * int(draws or 0)
