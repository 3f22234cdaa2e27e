"""The result of a series."""

from collections.abc import Sequence
from typing import NamedTuple

from tiebreak.analysis.combined.table import json_values
from tiebreak.analysis.rules_used import Basis, Json, json_notices, json_number
from tiebreak.model.notices import Notice, warnings_of
from tiebreak.model.numbers import Number


class SeriesRules(NamedTuple):
    points: Sequence[Number]  # for each place; empty where game points are added
    outright: Number | None
    sharing: str
    best: int | None
    minimum: int
    only: Sequence[str]
    ties: Sequence[str]
    year: int | None


class Earned(NamedTuple):
    """What one event gave a player."""

    points: Number
    place: int  # within the category, if there is one
    score: Number
    counted: bool = True

    def as_json(self) -> Json:
        points, score = json_number(self.points), json_number(self.score)
        return {"points": points, "place": self.place, "score": score, "counted": self.counted}


class SeriesRow(NamedTuple):
    rank: int | None  # None with too few events
    name: str
    fide_id: str | None
    club: str | None
    values: dict[str, Number | None]
    decided_by: str | None  # what puts this row above the next
    separation: str
    shared: bool
    played: int
    events: list[Earned | None]  # None where they did not play

    def as_json(self) -> Json:
        events = [each and each.as_json() for each in self.events]
        return self._asdict() | {"values": json_values(self.values), "events": events}


class Series(NamedTuple):
    """The season's table. Those with too few events are in `unranked`."""

    rules: SeriesRules
    events: list[tuple[str, Basis]]
    tiebreaks: dict[str, str]  # each code, with its name
    standings: list[SeriesRow]
    unranked: list[SeriesRow]
    notices: tuple[Notice, ...]

    @property
    def provisional(self) -> bool:
        return any(basis.provisional for _, basis in self.events)

    @property
    def warnings(self) -> tuple[str, ...]:
        return warnings_of(self.notices)

    def as_json(self) -> Json:
        return {
            **self.rules._asdict(),
            "points": [json_number(each) for each in self.rules.points],
            "outright": json_number(self.rules.outright),
            "tiebreaks": list(self.tiebreaks),
            "provisional": self.provisional,
            **json_notices(self.notices),
            "events": [{"name": name, **basis.as_json()} for name, basis in self.events],
            "standings": [row.as_json() for row in self.standings],
            "unranked": [row.as_json() for row in self.unranked],
        }
