"""Intentional draws in an event with games, and the draw that a player may always ask about."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import numpy as np

from tiebreak.analysis.preparation import PreparedEvent
from tiebreak.analysis.standings import Ranked
from tiebreak.analysis.whatif.assumed import Assumed
from tiebreak.analysis.whatif.bounds import bounds
from tiebreak.analysis.whatif.intentional_draws import agreed_draws
from tiebreak.analysis.whatif.open_games import OpenGame, open_games
from tiebreak.model.results import Outcome

_CARD_TIEBREAKS = ("OMW", "OWP", "OOW", "GW", "OGW")  # how their codes begin


def is_card_game(prepared: PreparedEvent) -> bool:
    return any(step.tiebreak.code.startswith(_CARD_TIEBREAKS) for step in prepared.steps)


def with_its_draw(prepared: PreparedEvent, game: OpenGame) -> OpenGame | None:
    """The game with a draw as its only result, even where the forecast rules draws out; None if it cannot be drawn."""
    (whole,) = (each for each in open_games(prepared, draws=True) if each[:3] == game[:3])
    drawn = tuple(sides for sides in whole.results if sides[0].outcome == Outcome.DRAW)
    return game._replace(results=drawn) if drawn else None


def tables_that_draw(
    prepared: PreparedEvent, games: Sequence[OpenGame], assumed: Mapping[OpenGame, Assumed], top: int
) -> list[OpenGame]:
    """Those of the open `games` whose draw puts both players in for certain, the top table first."""
    fixed = {game[:3] for game in assumed}
    # Players who weigh up a draw must allow for draws elsewhere, whatever the forecast's draw rate.
    whole = {game[:3]: game for game in open_games(prepared, draws=True)}
    tables = [game if game[:3] in fixed else whole[game[:3]] for game in games]
    context, scoring = Ranked(prepared).context, prepared.scoring
    ledger = context.ledger
    outside = ledger.excluded if prepared.within is None else ledger.excluded | ~prepared.within
    draws = [tuple(sides for sides in game.results if sides[0].outcome == Outcome.DRAW) for game in tables]
    agreed = agreed_draws(
        [Fraction(score) / ledger.scale for score in bounds(prepared, context, []).low.tolist()],
        [(game.first, game.second) for game in tables],
        top,
        (scoring.win, scoring.draw, scoring.loss),
        gains={at: [(scoring.points(a), scoring.points(b)) for a, b in game.results] for at, game in enumerate(tables)},
        must_play={at for at, game in enumerate(tables) if game[:3] in fixed or not draws[at]},
        outsiders=np.flatnonzero(outside).tolist(),
    )
    # A rounded score, or a list that does not begin with points, is no plain sum: the bounds have the last word.
    for count, at in enumerate(agreed):
        tables[at] = tables[at]._replace(results=draws[at])
        if bounds(prepared, context, tables).worst[[tables[at].first, tables[at].second]].max() > top:
            return [games[each] for each in agreed[:count]]
    return [games[at] for at in agreed]
