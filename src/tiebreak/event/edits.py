"""Every change to an event. Each names its section and its entrants by key, and counts rounds from 1."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from tiebreak.event.results import Result
from tiebreak.messages import limits
from tiebreak.messages.figures import Number


class Misfit(Exception):
    """Why an edit does not fit the event: the name of a phrase, and its facts."""

    def __init__(self, phrase: str, **facts: object) -> None:
        self.why = {"phrase": phrase, **facts}


@dataclass(frozen=True)
class Edit:
    section: str  # empty for an edit of the whole event


@dataclass(frozen=True)
class Rename(Edit):
    name: str


@dataclass(frozen=True)
class SetDate(Edit):
    start_date: date | None


@dataclass(frozen=True)
class SetFund(Edit):
    text: str  # TOML; empty for no fund


@dataclass(frozen=True)
class AddSection(Edit):
    name: str
    boards: int = 0  # of a section for teams


@dataclass(frozen=True)
class RemoveSection(Edit):
    pass


@dataclass(frozen=True)
class SetOption(Edit):
    option: str
    value: Any  # None goes back to the default


# Entries are the event itself, and so no output lists them.


@dataclass(frozen=True)
class AddEntrant(Edit):
    entrant: str
    details: Mapping[str, Any]  # by the fields of `Player`


@dataclass(frozen=True)
class ChangeEntrant(Edit):
    entrant: str
    details: Mapping[str, Any]


@dataclass(frozen=True)
class RemoveEntrant(Edit):
    entrant: str


@dataclass(frozen=True)
class EnterGame(Edit):
    """A pairing, a result or a bye."""

    round: int
    entrants: tuple[str, ...]
    results: tuple[Result, ...]


@dataclass(frozen=True)
class RemoveGame(Edit):
    round: int
    entrants: tuple[str, ...]


# Decisions are the arbiter's, and every output lists them.


@dataclass(frozen=True)
class Correct(Edit):
    round: int
    entrants: tuple[str, ...]
    results: tuple[Result, ...]
    of_a_board: bool = False  # the entrants are the players of one game of a team match


@dataclass(frozen=True)
class Penalise(Edit):
    entrant: str
    points: Number  # taken off; negative for a bonus
    score: str = ""  # which of a team's two they come off


@dataclass(frozen=True)
class Exclude(Edit):
    entrant: str


@dataclass(frozen=True)
class Withdraw(Edit):
    entrant: str


@dataclass(frozen=True)
class PlayOff(Edit):
    round: int
    entrants: tuple[str, ...]  # the winner first


@dataclass(frozen=True)
class TakeBack(Edit):
    """Lifts an earlier decision, and leaves what came after it."""

    decision: Edit


Entered = AddEntrant | ChangeEntrant | RemoveEntrant | EnterGame | RemoveGame
Decided = Correct | Penalise | Exclude | Withdraw | PlayOff


def entrants_in(edit: Edit) -> tuple[str, ...]:
    return (edit.entrant,) if hasattr(edit, "entrant") else getattr(edit, "entrants", ())


def in_force(edits: Iterable[Edit]) -> list[Edit]:
    """Without the decisions that a later edit has taken back or replaced."""
    others: list[Edit] = []
    decisions: list[Edit] = []
    for edit in edits:
        if decisions:
            decisions = [earlier for earlier in decisions if not _ends(edit, earlier)]
        (decisions if isinstance(edit, Decided) else others).append(edit)
        limits.at_most(len(decisions), limits.DECISIONS_IN_ALL, "decisions")
    return [*others, *decisions]


def _ends(later: Edit, earlier: Edit) -> bool:
    if isinstance(later, TakeBack):
        return later.decision == earlier
    if later.section != earlier.section:
        return False
    if isinstance(later, RemoveEntrant):
        return later.entrant in entrants_in(earlier)
    if isinstance(earlier, Correct) and isinstance(later, Correct | EnterGame | RemoveGame):
        return later.round == earlier.round and set(later.entrants) == set(earlier.entrants)
    if isinstance(earlier, PlayOff) and isinstance(later, PlayOff):
        return later.round == earlier.round and not set(later.entrants).isdisjoint(earlier.entrants)
    return isinstance(later, Exclude | Withdraw) and later == earlier


def as_a_phrase(edit: Edit) -> dict[str, object]:
    """As a phrase for a message."""
    phrase = _PHRASES.get(type(edit), "edit-of-a-section")
    return {"phrase": phrase, "players": list(entrants_in(edit)), "round": getattr(edit, "round", 0)}


_PHRASES = {
    **dict.fromkeys((AddEntrant, ChangeEntrant, RemoveEntrant), "edit-entrant"),
    EnterGame: "edit-game",
    RemoveGame: "edit-game-removed",
    Correct: "edit-correct",
    Penalise: "edit-penalty",
    Exclude: "edit-exclude",
    Withdraw: "edit-withdrawn",
    PlayOff: "edit-playoff",
}
