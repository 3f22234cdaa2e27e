"""A game as a file lists it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tiebreak.model.notation import Sides

_NO_DETAILS: Mapping[str, Any] = {}


class ListedGame(NamedTuple):
    place: str
    round: int | None
    first: str
    second: str | None  # None for a bye
    sides: Sides
    day: str = ""
    details: tuple[Mapping[str, Any], Mapping[str, Any]] = _NO_DETAILS, _NO_DETAILS
    section: str = ""  # from a column, or from a title among the games

    @property
    def names(self) -> tuple[str, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)
