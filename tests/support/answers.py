"""Reading what the library or the command answered."""

import json
from fractions import Fraction
from typing import NamedTuple


def values(table, code):
    return {row.id: row.values[code] for row in table}


def ranks(table):
    return {row.id: row.rank for row in table}


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def words(self):
        return " ".join(self.out.split())


def number(text):
    return Fraction(str(text).replace(",", ".").replace("½", ".5"))
