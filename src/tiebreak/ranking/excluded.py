"""The figures of those who have no place."""

from collections.abc import Sequence
from typing import NamedTuple

from tiebreak.engine.ranking import Column
from tiebreak.messages.figures import Number
from tiebreak.ranking.basis import Json, json_values
from tiebreak.ranking.preparation import PreparedSection


class Excluded(NamedTuple):
    id: str
    name: str
    rating: int | None
    values: dict[str, Number | None]  # without the steps that only order a tie, since they are in none

    def as_json(self) -> Json:
        return self._asdict() | {"values": json_values(self.values)}


def excluded_from(prepared: PreparedSection, columns: Sequence[Column]) -> tuple[Excluded, ...]:
    coded = zip(prepared.basis.tiebreaks, columns, strict=True)
    values = {code: column.values for code, column in coded if not column.step.tiebreak.group}
    players = {at: prepared.section.players[at] for at in prepared.section.excluded}
    return tuple(
        Excluded(who.id, who.called, who.rating, {code: each.number(at) for code, each in values.items()})
        for at, who in players.items()
    )
