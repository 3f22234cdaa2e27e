"""The two sides of a game."""

from tiebreak.event.numbers import HALF
from tiebreak.event.results import BY_FORFEIT, WINS, MatchScore, Outcome, Result, outcome_of
from tiebreak.messages.figures import Number

Sides = tuple[Result, Result]

WON: Sides = Result(Outcome.WIN), Result(Outcome.LOSS)
DRAWN: Sides = Result(Outcome.DRAW), Result(Outcome.DRAW)
PENDING: Sides = Result(Outcome.PENDING), Result(Outcome.PENDING)
OPEN_BYE = Result(Outcome.UNVALUED_BYE)


def turned(sides: Sides) -> Sides:
    return sides[1], sides[0]


def forfeited(result: Result) -> Result:
    return result._replace(outcome=BY_FORFEIT.get(result.outcome, result.outcome))


def by_forfeit(sides: Sides) -> Sides:
    return forfeited(sides[0]), forfeited(sides[1])


def scored(own: Number, other: Number, drawn: int = 0) -> Sides:
    if own == other == drawn == 0:
        return Result(Outcome.LOSS), Result(Outcome.LOSS)
    return (
        Result(outcome_of(own, other), games=MatchScore(own, other, drawn)),
        Result(outcome_of(other, own), games=MatchScore(other, own, drawn)),
    )


def bye_worth(own: Result) -> Result:
    """The bye that a result against nobody stands for."""
    games = own.match_score
    if own.outcome in WINS:
        return Result(Outcome.PAIRING_BYE, games=games)
    if own.outcome == Outcome.DRAW:
        return Result(Outcome.HALF_BYE, games=games)
    if own.outcome == Outcome.PENDING:
        return OPEN_BYE
    # A match recorded as lost with no opponent is a round that was missed, and counts as lost.
    return Result(Outcome.FORFEIT_LOSS, games=games) if games else Result(Outcome.ZERO_BYE)


def winners(sides: Sides) -> tuple[bool, bool]:
    return sides[0].outcome in WINS, sides[1].outcome in WINS


# The two games that a sum stands for. A sum of 1 could be a win each, but the points are the same.
TWO_RESULTS: dict[Number, tuple[Number, Number]] = {
    2: (1, 1),
    3 * HALF: (1, HALF),
    1: (HALF, HALF),
    HALF: (0, HALF),
    0: (0, 0),
}

OPPOSITE = {
    Outcome.WIN: Outcome.LOSS,
    Outcome.LOSS: Outcome.WIN,
    Outcome.FORFEIT_WIN: Outcome.FORFEIT_LOSS,
    Outcome.FORFEIT_LOSS: Outcome.FORFEIT_WIN,
}


def opposite(result: Result | None) -> Result | None:
    if result is None:
        return None
    games = result.games and result.games._replace(won=result.games.lost, lost=result.games.won)
    return Result(OPPOSITE.get(result.outcome, result.outcome), result.colour.other, games=games)
