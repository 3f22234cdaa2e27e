"""Each game is on two cards, so the cards can be checked against each other."""

from collections.abc import Callable, Sequence

import numpy as np

from tiebreak.model.cards import NOBODY, Array, Cards
from tiebreak.model.errors import InputError
from tiebreak.model.numbers import listed
from tiebreak.model.results import FORFEITS, PLAYED, Colour, Outcome

_USUAL = [
    (Outcome.WIN, Outcome.LOSS),
    (Outcome.DRAW, Outcome.DRAW),
    (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS),
    (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_LOSS),
    (Outcome.PENDING, Outcome.PENDING),
]
_AWARDED = [(Outcome.LOSS, Outcome.LOSS), (Outcome.DRAW, Outcome.LOSS)]


def _among(pairs: list[tuple[Outcome, Outcome]], own: Array, other: Array) -> Array:
    table = np.zeros((len(Outcome), len(Outcome)), bool)
    for first, second in pairs:
        table[first, second] = table[second, first] = True
    found: Array = table[own, other]
    return found


def _across(cards: Cards, values: Array) -> Array:
    """What the opponent's card holds in the same round."""
    found: Array = values[cards.opponent, np.arange(cards.rounds)]
    return found


def contradictions(cards: Cards) -> Array:
    """The [player, round] cells that the opponent's card does not bear out."""
    me = np.arange(len(cards.opponent))[:, None]
    outcome = cards.outcome
    mutual = (_across(cards, cards.opponent) == me) & (cards.opponent != me)
    agreed = _among(_USUAL + _AWARDED, outcome, _across(cards, outcome))
    return np.where(cards.opponent == NOBODY, cards.has(*PLAYED, Outcome.PENDING), ~(mutual & agreed))


def crosscheck(
    cards: Cards, who: Sequence[str], where: Callable[[int, int], str], rounds_known: bool = True
) -> list[str]:
    """Refuse the first contradiction, and return warnings of what is merely odd.

    `where(player, round)` starts a message by pointing into the source.
    """
    faults = np.argwhere(contradictions(cards))
    if len(faults):
        player, round_ = faults[0].tolist()
        place = where(player, round_) + f"round {round_ + 1}" * rounds_known
        raise InputError(f"{place.rstrip(', ')}: {_fault(cards, who, where, player, round_)}. Correct the wrong entry.")
    once = cards.opponent > np.arange(len(who))[:, None]
    outcome, colour = cards.outcome, cards.column(lambda result: result.colour)
    same_colour = (colour == _across(cards, colour)) & (colour != Colour.NONE) & ~cards.has(*FORFEITS)
    oddities = {
        "A result of 0-0 or ½-0 is taken as the arbiter's decision": _among(_AWARDED, outcome, _across(cards, outcome)),
        "Both players have the same colour": same_colour,
    }
    return [
        f"{text}: {listed(f'{who[p]} against {who[cards.opponent[p, r]]} in round {r + 1}' for p, r in cells)}."
        for text, odd in oddities.items()
        if (cells := np.argwhere(odd & once).tolist())
    ]


def _fault(cards: Cards, who: Sequence[str], where: Callable[[int, int], str], player: int, round_: int) -> str:
    opponent, result = cards.entry(player, round_)
    me = who[player]
    if opponent == NOBODY:
        return f"{me} has a game ({result.outcome.phrase}) but no opponent"
    if opponent == player:
        return f"{me} is paired against themselves"
    back, theirs = cards.entry(opponent, round_)
    source = where(opponent, round_).rstrip(", ")
    other = f"{who[opponent]} [{source}]" if source else who[opponent]
    if back != player:
        return f"{me} faces {who[opponent]}, but {other} faces {'nobody' if back == NOBODY else who[back]}"
    if {result.outcome, theirs.outcome} <= {Outcome.WIN, Outcome.FORFEIT_WIN}:
        return f"{me} and {other} both won their game"
    return f"the results do not agree: '{result.outcome.phrase}' for {me}, '{theirs.outcome.phrase}' for {other}"
