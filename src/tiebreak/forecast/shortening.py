"""From a scenario that reaches a goal to a route with few conditions, by the bounds of `cases`."""

import numpy as np

from tiebreak.event.cards import Array
from tiebreak.forecast.cases import Cases

_OTHER, _OPPONENT, _OWN = 0, 1, 2  # whose game it is


def _sides(cases: Cases, rows: Array) -> Array:
    """[route, game, side]: whether that is the route's player, one of their opponents, or someone else."""
    ledger, players = cases.simulator.ledger, cases.rows[rows]
    who = np.full((len(rows), ledger.players + 1), _OTHER, np.int8)  # the last stands for nobody
    np.put_along_axis(who, ledger.cards.opponent[players].astype(int), _OPPONENT, axis=1)
    who[np.arange(len(rows)), players] = _OWN
    return who[:, cases.simulator.player].reshape(len(rows), -1, 2)


def with_room(cases: Cases, rows: Array, inside: bool, results: Array) -> Array:
    """[route, game]: the same results, with the player's games and then their opponents' all won, or all lost.

    Either change is kept only where the goal is still reached as clearly. As a rule it leaves fewer conditions.
    """
    sides, last, each = _sides(cases, rows), cases.anything.sum(axis=1) - 1, np.arange(len(rows))
    helpful = np.where((sides[..., 0] > sides[..., 1]) == inside, 0, last).astype(results.dtype)

    def distance(scenarios: Array) -> Array:
        place = cases.simulator.place(scenarios.T, cases.rows, cases.top).place[each, rows]
        far: Array = place if inside else place <= cases.top
        return far

    for whose in (_OWN, _OPPONENT):
        changed = np.where((sides.max(axis=2) == whose) & (sides[..., 0] != sides[..., 1]), helpful, results)
        before, after = distance(results), distance(changed)
        kept = after <= (cases.top if inside and whose == _OWN else before)
        results = np.where(kept[:, None], changed, results)
    return results


def shortened(cases: Cases, rows: Array, inside: bool, results: Array, needed: Array, passes: int) -> Array:
    """[route, game]: let go of each game in turn, if the goal is then still certain.

    The low boards go first, as they seldom matter, and the player's own games last. Where there are more games
    than `passes`, several are let go at once.
    """
    score = cases.keys(cases.options, cases.steps[:1])[0][0].min(axis=1)
    by_player = np.full(cases.simulator.ledger.players, score.max() + 1)
    by_player[cases.rows] = score
    board = by_player[cases.simulator.player].reshape(-1, 2).min(axis=1)
    order = np.lexsort((np.broadcast_to(-board, needed.shape), _sides(cases, rows).max(axis=2), ~needed))
    needed, count = needed.copy(), needed.sum(axis=1)
    together = -(-int(count.max()) // passes) or 1
    for start in range(0, count.max(), together):
        going = np.flatnonzero(count > start)
        fewer = needed[going]
        np.put_along_axis(fewer, order[going, start : start + together], False, axis=1)
        holds = cases.room(cases.only(results[going], fewer), rows[going], inside) >= 0
        needed[going[holds]] = fewer[holds]
    return needed
