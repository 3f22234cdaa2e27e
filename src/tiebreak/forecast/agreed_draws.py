"""Intentional draws in an event with games, and the draw that a player may always ask about."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.event.notation.sides import Sides
from tiebreak.event.results import Outcome
from tiebreak.forecast.assumed_results import Assumed
from tiebreak.forecast.bounds import bounds
from tiebreak.forecast.chances import CLINCHED
from tiebreak.forecast.counting_scenarios import Run
from tiebreak.forecast.intentional_draws import agreed_draws
from tiebreak.forecast.open_games import OpenGame, open_games
from tiebreak.forecast.proofs import with_tiebreaks
from tiebreak.ranking.preparation import PreparedSection
from tiebreak.ranking.standings import Ranked

_CARD_TIEBREAKS = ("OMW", "OWP", "OOW", "GW", "OGW")  # how their codes begin
_MOST_COUNTED = 3**9  # outcomes for one table's draw, which is a moment's work; past that, the bounds decide


def is_card_game(prepared: PreparedSection) -> bool:
    return any(step.tiebreak.code.startswith(_CARD_TIEBREAKS) for step in prepared.steps)


def _draws(game: OpenGame) -> tuple[Sides, ...]:
    return tuple(sides for sides in game.results if sides[0].outcome == Outcome.DRAW)


def with_its_draw(prepared: PreparedSection, game: OpenGame) -> OpenGame | None:
    """The game with a draw as its only result, even where the forecast rules draws out; None if it cannot be drawn."""
    (whole,) = (each for each in open_games(prepared, draws=True) if each.pairing == game.pairing)
    drawn = _draws(whole)
    return game._replace(results=drawn) if drawn else None


def tables_that_draw(
    prepared: PreparedSection,
    games: Sequence[OpenGame],
    assumed: Mapping[OpenGame, Assumed],
    top: int,
    ties: bool = True,
) -> list[OpenGame]:
    """Those of the open `games` whose draw puts both players in for certain, the top table first.

    Without `ties`, only points count, which is much quicker in a large event.
    """
    fixed = {game.pairing for game in assumed}
    # Players who weigh up a draw must allow for draws elsewhere, whatever the forecast's draw rate.
    whole = {game.pairing: game for game in open_games(prepared, draws=True)}
    tables = [game if game.pairing in fixed else whole[game.pairing] for game in games]
    context, scoring = Ranked(prepared).context, prepared.scoring
    ledger, draws = context.ledger, [_draws(game) for game in tables]

    @cache
    def safe(*drawn: int) -> bool:
        decided = [game._replace(results=draws[at]) if at in drawn else game for at, game in enumerate(tables)]
        return _both_clinch(prepared, context, decided, tables[drawn[-1]], top)

    agreed = agreed_draws(
        [Fraction(score) / ledger.scale for score in bounds(prepared, context, []).low.tolist()],
        [game.players for game in tables],
        top,
        (scoring.win, scoring.draw, scoring.loss),
        gains={at: [(scoring.points(a), scoring.points(b)) for a, b in game.results] for at, game in enumerate(tables)},
        must_play={at for at, game in enumerate(tables) if game.pairing in fixed or not draws[at]},
        outsiders=np.flatnonzero(~prepared.has_place()).tolist(),
        safe_on_ties=lambda drawn: ties and safe(*drawn),
    )
    # A rounded score, or a list that does not begin with points, is no plain sum: the engine has the last word.
    for count in range(len(agreed)):
        if not safe(*agreed[: count + 1]):
            return [games[each] for each in agreed[:count]]
    return [games[at] for at in agreed]


def _both_clinch(prepared: PreparedSection, context: Context, games: list[OpenGame], table: OpenGame, top: int) -> bool:
    """Whether both players at the table are in, however the `games` end: on points, or else on tie-breaks."""
    pair, by_score = [table.first, table.second], bounds(prepared, context, games)
    if by_score.worst[pair].max() <= top:
        return True
    run = Run(prepared, games, [[1 / len(game.results)] * len(game.results) for game in games], top, None)
    if run.count > _MOST_COUNTED:
        return bool(with_tiebreaks(prepared, games, by_score, top).worst[pair].max() <= top)
    run.go(_MOST_COUNTED, 0, None)
    return all(run.prospect(player, run.tally, run.bounds).status == CLINCHED for player in pair)
