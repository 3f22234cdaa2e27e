"""How likely each result is. These floats weigh scenarios; they never decide a place."""

from collections.abc import Sequence

from tiebreak.analysis.preparation import PreparedEvent
from tiebreak.analysis.whatif.open_games import OpenGame
from tiebreak.model.errors import OptionError, choose
from tiebreak.model.results import Outcome

ELO, EQUAL = "elo", "equal"
ELO_DRAW_RATE = 0.3


def odds(
    prepared: PreparedEvent, games: Sequence[OpenGame], model: str | None, draw_rate: float | None, notes: list[str]
) -> tuple[str, list[list[float]]]:
    """The model that was used, and each game's probabilities in the order of its results."""
    stand_in = prepared.options.get("unrated") or prepared.event.declared.unrated
    ratings = [[prepared.event.players[side].rating or stand_in or 0 for side in game[1:3]] for game in games]
    rated = any(player.rating for player in prepared.event.players)
    model = choose(model, (ELO, EQUAL), "model") if model else ELO if rated else EQUAL
    if model == ELO and not rated:
        raise OptionError("The elo model needs ratings, and this event has none. Use --model equal.", "model")
    if draw_rate is None:
        draw_rate = ELO_DRAW_RATE if model == ELO else 1 / 3
    rate = f"{100 * draw_rate:.0f}%"
    if model == ELO:
        notes.append(f"Results follow the ratings, with {rate} draws between equals and fewer as the gap grows.")
        if not all(map(all, ratings)):
            notes.append("A game with an unrated player is taken as even; --unrated gives them a rating.")
    else:
        alike = "A win, a draw and a loss are taken as equally likely; --draw-rate changes that."
        notes.append(alike if draw_rate == 1 / 3 else f"Each game is taken as even, with {rate} draws.")
    found = []
    for game, (first, second) in zip(games, ratings, strict=True):
        gap = max(-800, min(800, first - second)) if model == ELO and first and second else 0
        expected = 1 / (1 + 10 ** (-gap / 400))
        draw = 2 * draw_rate * min(expected, 1 - expected)
        chance = {Outcome.WIN: expected - draw / 2, Outcome.DRAW: draw, Outcome.LOSS: 1 - expected - draw / 2}
        weights = [max(chance[sides[0].outcome], 1e-9) for sides in game.results]
        found.append([weight / sum(weights) for weight in weights])
    return model, found
