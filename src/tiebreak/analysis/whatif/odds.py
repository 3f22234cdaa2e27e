"""How likely each result is. These floats weigh scenarios; they never decide a place."""

from collections.abc import Sequence
from typing import NamedTuple

from tiebreak.analysis.criteria import stand_in_rating
from tiebreak.analysis.preparation import PreparedEvent
from tiebreak.analysis.whatif.open_games import OpenGame
from tiebreak.model.errors import OptionError, choose
from tiebreak.model.notices import Notice, note
from tiebreak.model.results import Outcome

ELO, EQUAL = "elo", "equal"
ELO_DRAW_RATE = 0.3
_ONE_IN_THREE = 1 / 3  # the draw rate at which all three results are equally likely
_ELO_SCALE = 400  # a lead of so many rating points is odds of ten to one
_WIDEST_GAP = 800  # where FIDE's table of expected scores ends
_LEAST_CHANCE = 1e-9  # keeps a possible result possible, and a game's weights from adding up to 0


class Odds(NamedTuple):
    model: str
    chances: list[list[float]]  # for each game, in the order of its results
    assumptions: list[Notice]


def odds(prepared: PreparedEvent, games: Sequence[OpenGame], model: str | None, draw_rate: float | None) -> Odds:
    rated = any(player.rating for player in prepared.event.players)
    if not model:
        model = ELO if rated else EQUAL
    if choose(model, (ELO, EQUAL), "model") == EQUAL:
        return _even(games, _ONE_IN_THREE if draw_rate is None else draw_rate)
    if not rated:
        raise OptionError("The elo model needs ratings, and this event has none. Use --model equal.", "model")
    return _by_rating(prepared, games, ELO_DRAW_RATE if draw_rate is None else draw_rate)


def _even(games: Sequence[OpenGame], draw_rate: float) -> Odds:
    said = note("odds-all-alike") if draw_rate == _ONE_IN_THREE else note("odds-even", percent=round(100 * draw_rate))
    return Odds(EQUAL, [_chances(game, 0, draw_rate) for game in games], [said.set_by("draw_rate")])


def _by_rating(prepared: PreparedEvent, games: Sequence[OpenGame], draw_rate: float) -> Odds:
    stand_in = stand_in_rating(prepared.event, prepared.options)
    ratings = [[prepared.event.players[side].rating or stand_in for side in game[1:3]] for game in games]
    leads = [0 if first is None or second is None else first - second for first, second in ratings]
    assumptions = [note("odds-by-rating", percent=round(100 * draw_rate)).set_by("model")]
    if any(None in pair for pair in ratings):
        assumptions.append(note("odds-without-rating").set_by("unrated"))
    return Odds(ELO, [_chances(game, lead, draw_rate) for game, lead in zip(games, leads, strict=True)], assumptions)


def _chances(game: OpenGame, lead: int, draw_rate: float) -> list[float]:
    """`lead` is the first player's, in rating points."""
    gap = max(-_WIDEST_GAP, min(_WIDEST_GAP, lead))
    expected = 1 / (1 + 10 ** (-gap / _ELO_SCALE))
    draw = 2 * draw_rate * min(expected, 1 - expected)
    chance = {Outcome.WIN: expected - draw / 2, Outcome.DRAW: draw, Outcome.LOSS: 1 - expected - draw / 2}
    weights = [max(chance[sides[0].outcome], _LEAST_CHANCE) for sides in game.results]
    return [weight / sum(weights) for weight in weights]
