"""What a player needs, in words, where that is short."""

from collections.abc import Mapping, Sequence
from functools import reduce

import numpy as np

from tiebreak.event.cards import Array
from tiebreak.event.results import Outcome
from tiebreak.event.section import Section
from tiebreak.forecast.chances import CLINCHED, ELIMINATED, OPEN, Prospect
from tiebreak.forecast.open_games import OpenGame
from tiebreak.messages.words import listed

AS_TYPED = {"win": "1-0", "draw": "1/2-1/2", "loss": "0-1"}  # by the first player's outcome
MOST_TOLD = 6  # results of a route in one sentence; the rest are counted
# A condition on more games than this, or with more alternatives, is too long to take in.
_MOST_GAMES = 3
_MOST_CASES = 2
_LEAST_SHOWN = 0.001  # a chance is shown to a tenth of one per cent


def condition(verdicts: Array, games: Sequence[OpenGame], section: Section) -> str:
    """Exactly when `verdicts`, with an axis for each game, holds; empty if that cannot be said briefly."""
    axes = [axis for axis in range(verdicts.ndim) if (verdicts != verdicts.take([0], axis)).any()]
    if not axes or len(axes) > _MOST_GAMES:
        return ""
    verdicts = verdicts[tuple(slice(None) if axis in axes else 0 for axis in range(verdicts.ndim))]
    games = [games[axis] for axis in axes]

    def clauses(allowed: Sequence[Array], among: Sequence[OpenGame]) -> list[str]:
        return [
            _clause(game, results, section)
            for game, results in zip(among, allowed, strict=True)
            if 0 < results.sum() < len(results)
        ]

    if allowed := _independent(verdicts):
        return listed(clauses(allowed, games))
    if fatal := _independent(~verdicts):
        return listed(clauses([~results for results in fatal], games), joiner="or")
    cases: dict[bytes, list[int]] = {}
    for position, rest in enumerate(verdicts):
        if rest.any():
            cases.setdefault(rest.tobytes(), []).append(position)
    parts = [(positions, _independent(verdicts[positions[0]])) for positions in cases.values()]
    if len(parts) > _MOST_CASES or not all(allowed for _, allowed in parts):
        return ""
    first = np.arange(len(verdicts))
    return ", or if ".join(
        listed(clauses([np.isin(first, positions), *allowed], games)) for positions, allowed in parts
    )


def _independent(verdicts: Array) -> list[Array]:
    """The results that each game must have, if that is all it takes; else nothing."""
    axes = range(verdicts.ndim)
    allowed = [np.asarray(verdicts.any(axis=tuple(other for other in axes if other != axis))) for axis in axes]
    return allowed if np.array_equal(reduce(np.logical_and.outer, allowed), verdicts) else []


def in_words(first: str, second: str, outcome: str) -> str:
    """`outcome` is the first player's."""
    words = {
        "win": f"{first} beats {second}",
        "draw": f"{first} draws with {second}",
        "loss": f"{second} beats {first}",
    }
    return words[outcome]


def _clause(game: OpenGame, allowed: Array, section: Section) -> str:
    first, second = (section.players[side].called for side in game.players)
    outcomes = [sides[0].outcome for sides, good in zip(game.results, allowed, strict=True) if good]
    if len(outcomes) == 1:
        clause = in_words(first, second, outcomes[0].phrase)
    elif Outcome.DRAW not in outcomes:
        clause = f"{first} does not draw with {second}"
    elif Outcome.WIN in outcomes:
        clause = f"{second} does not beat {first}"
    else:
        clause = f"{first} does not beat {second}"
    if section.rounds_known and game.round + 1 < section.rounds:
        return f"{clause} in round {game.round + 1}"
    return clause


def percent(chance: float, status: str = OPEN) -> str:
    """Only what is certain is shown as 0% or 100%."""
    if status != OPEN:
        return "100%" if status == CLINCHED else "0%"
    return "<0.1%" if chance < _LEAST_SHOWN else ">99.9%" if chance > 1 - _LEAST_SHOWN else f"{100 * chance:.1f}%"


def goal_of(top: int, until: int | None = None) -> str:
    """`until` is the round that the forecast ends with, where more may follow."""
    goal = "first" if top == 1 else f"in the top {top}"
    return f"{goal} after round {until}" if until else goal


def needs(
    top: int, overall: Prospect, after: Mapping[str, Prospect], conditions: Mapping[str, str], until: int | None = None
) -> str:
    """Such as "First with a win. With a draw, only if Ann does not beat Bob. Not with a loss." """
    goal = goal_of(top, until)
    if overall.status != OPEN:
        return f"{goal.capitalize()} whatever happens." if overall.status == CLINCHED else f"Cannot finish {goal}."
    if not after:
        return f"{goal.capitalize()} only if {conditions['']}." if conditions.get("") else ""

    def results(status: str) -> str:
        return listed((f"a {outcome}" for outcome, each in after.items() if each.status == status), joiner="or")

    sentences = [f"{goal.capitalize()} with {results(CLINCHED)}."] if results(CLINCHED) else []
    for outcome, prospect in after.items():
        if prospect.status == OPEN:
            names_goal = until or not sentences  # once is enough, unless it ends with an earlier round
            if when := conditions.get(outcome):
                said = f"{goal} only if {when}" if names_goal else f"only if {when}"
            else:
                chance = f"the chance of finishing {goal}" if names_goal else "the chance"
                said = f"{chance} is {percent(prospect.chance)}"
            sentences.append(f"With a {outcome}, {said}.")
    if results(ELIMINATED):
        sentences.append(f"Not {f'{goal} ' if until else ''}with {results(ELIMINATED)}.")
    return " ".join(sentences)


def rests_on_other_games(overall: Prospect, after: Mapping[str, Prospect], conditions: Mapping[str, str]) -> bool:
    """Whether what the player `needs` includes a condition or a chance, and not only certainties."""
    if overall.status != OPEN:
        return False
    if not after:
        return bool(conditions.get(""))
    return any(prospect.status == OPEN for prospect in after.values())
