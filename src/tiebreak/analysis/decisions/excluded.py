"""The figures of those who have no place."""

from collections.abc import Sequence
from typing import NamedTuple

from tiebreak.analysis.preparation import PreparedEvent
from tiebreak.analysis.rules_used import Json, json_values
from tiebreak.engine.ranking import Column
from tiebreak.model.numbers import Number


class Excluded(NamedTuple):
    id: str
    name: str
    rating: int | None
    values: dict[str, Number | None]  # without the steps that only order a tie, since they are in none

    def as_json(self) -> Json:
        return self._asdict() | {"values": json_values(self.values)}


def excluded_from(prepared: PreparedEvent, columns: Sequence[Column]) -> tuple[Excluded, ...]:
    coded = zip(prepared.basis.tiebreaks, columns, strict=True)
    values = {code: column.values for code, column in coded if not column.step.tiebreak.group}
    players = {at: prepared.event.players[at] for at in prepared.event.excluded}
    return tuple(
        Excluded(who.id, who.called, who.rating, {code: each.number(at) for code, each in values.items()})
        for at, who in players.items()
    )
