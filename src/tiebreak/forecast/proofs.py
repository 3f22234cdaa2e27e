"""What the tie-breaks prove beyond the score.

Each contender's tie-breaks are worked out by the ordinary engine with everyone else losing and with everyone else
winning. Neither can happen, but a rule that only rises with other players' results must end between the two.
"""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from tiebreak.engine.context import Context, Scenarios
from tiebreak.engine.steps import Step
from tiebreak.event.cards import Array
from tiebreak.forecast.bounds import Bounds
from tiebreak.forecast.open_games import RESULTS, OpenGame
from tiebreak.forecast.scenarios import Simulator
from tiebreak.messages.figures import Number
from tiebreak.ranking.preparation import PreparedSection
from tiebreak.tiebreaks import buchholz, magic, pokemon, us_chess

_BATCH = 32  # contenders in one pass of the engine, which keeps its arrays small
_MOST_CONTENDERS = 1000  # every two are compared; with more, little is near enough to certain to be worth the time

# These never fall when anyone's result improves, whatever stands in for an unplayed round. A cut keeps that: it
# drops terms by their size, and the voluntary ones (C.07 16.5) are the same rounds in every scenario.
_RISING = (
    buchholz.buchholz,
    buchholz.fore_buchholz,
    buchholz.average_opponents_buchholz,
    buchholz.koya,
    us_chess.median,
    magic.opponents_match_win,
    pokemon.opponents_win,
    pokemon.opponents_opponents_win,
)


def with_tiebreaks(prepared: PreparedSection, games: Sequence[OpenGame], by_score: Bounds, top: int) -> Bounds:
    """The bounds, tightened for those whom the tie-breaks put surely inside or outside the top."""
    if not games or prepared.steps[0].tiebreak.code != "PTS":
        return by_score
    simulator = Simulator(prepared, games, games)
    contending = (by_score.best <= top) & prepared.has_place()
    rows = np.flatnonzero(contending)
    left = np.bincount(simulator.player, minlength=len(contending))
    options = cell_results(simulator, games)
    own_known = bool((left[rows] <= 1).all())
    steps = list(takewhile(lambda step: bounded(step, own_known), prepared.steps[: simulator.certain]))
    if len(steps) < 2 or not 0 < len(rows) <= _MOST_CONTENDERS or not points_rise(simulator, steps, options):
        return by_score

    low, high = _ranges(simulator, steps, rows, options, left)
    # Those who are level after the last step share a place; before it, a later step may put either ahead.
    margin = int(len(steps) == len(prepared.steps))
    pairs = simulator.player.reshape(-1, 2)
    pairs = np.searchsorted(rows, pairs[(contending[pairs] & (left[pairs] == 1)).all(axis=1)])
    best, worst = by_score.best.copy(), by_score.worst.copy()
    for row, player in enumerate(rows.tolist()):
        surely = _ahead(low > high[row, :, None, None], row, pairs, surely=True)
        possibly = _ahead(high >= low[row, :, None, None] + margin, row, pairs, surely=False)
        best[player] = max(best[player], 1 + surely.min())
        if possibly.max() < top:  # only contenders were counted, so a place outside the top may be worse still
            worst[player] = min(worst[player], 1 + possibly.max())
    return by_score._replace(best=best, worst=worst)


def cell_results(simulator: Simulator, games: Sequence[OpenGame]) -> Array:
    """[cell, result]: positions among the ledger's results. A game's two cells lie side by side.

    Where a game has fewer results than the most, its last is repeated.
    """
    last = np.repeat([len(game.results) - 1 for game in games], 2)[:, None]
    options: Array = np.minimum(np.arange(RESULTS), last) + simulator.starts
    return options


def bounded(step: Step, own_known: bool) -> bool:
    """Whether the step's value lies between its two extremes. `own_known`: no contender has two games left."""
    rule = step.tiebreak.value
    if rule is None or step.order:
        return False
    if rule is buchholz.sonneborn_berger:  # its cut goes by the opponent's score, and so can move to a larger term
        return not (step.low or step.high)
    if step.tiebreak.code == "PTS" or rule in _RISING:
        return True
    # The player's own score chooses what Modified Median drops.
    return own_known and (step.tiebreak.reach == 0 or rule is us_chess.modified_median)


def points_rise(simulator: Simulator, steps: Sequence[Step], options: Array) -> bool:
    """Whether a better result never earns less, and nothing is negative. House rules need not keep to that."""
    ledger = simulator.ledger
    for score in {step.score for step in steps}:
        points = ledger.scores[score].points
        change = np.diff(points[options], axis=1)
        if (change[0::2] > 0).any() or (change[1::2] < 0).any():
            return False
        if points.min() < 0 or points.max() > ledger.scores[score].win:
            return False
    return bool(ledger.start.min() >= 0)


def _ranges(simulator: Simulator, steps: Sequence[Step], rows: Array, options: Array, left: Array) -> Array:
    """[lowest or highest, row, result of the row's only game]: whole numbers that rise with the standing."""
    cells = np.arange(len(options))
    winning = np.where(cells % 2, options[:, -1], options[:, 0])
    losing = np.where(cells % 2, options[:, 0], options[:, -1])
    extremes = np.stack([losing, winning], axis=1)
    merits: list[list[tuple[bool, Number]]] = [[] for _ in steps]
    for start in range(0, len(rows), _BATCH):
        batch = rows[start : start + _BATCH]
        results = np.tile(extremes[:, None, None, :], (1, len(batch), RESULTS, 1))
        for at, player in enumerate(batch.tolist()):
            if left[player] == 1:
                cell = int((simulator.player == player).argmax())
                both = [cell, cell ^ 1]
                results[both, at] = options[both, :, None]
        scenarios = Scenarios(simulator.player, simulator.round, results.reshape(len(cells), -1))
        scenario = np.arange(scenarios.result.shape[1])
        with Context(simulator.ledger, scenarios) as context:
            focus = context.focus(batch)
            for step, found in zip(steps, merits, strict=True):
                calculation = step.calculate(focus)
                values = (calculation.order or calculation.values).at(scenario // (2 * RESULTS), 0, scenario)
                found += [_merit(value, step) for value in values.numbers()]
    by_step = np.stack([_in_order(found) for found in merits], axis=1).reshape(-1, 2, len(steps))
    by_step.sort(axis=1)  # where less is better, everyone losing is the better extreme
    standings = _in_order([tuple(each) for each in by_step.reshape(-1, len(steps)).tolist()])
    return standings.reshape(len(rows), RESULTS, 2).transpose(2, 0, 1)


def _merit(value: Number | None, step: Step) -> tuple[bool, Number]:
    """More is better, and no value is worst."""
    if value is None:
        return False, 0
    return True, -value if step.lower_first else value


def _in_order(keys: Sequence[tuple[Number, ...]]) -> Array:
    position = {key: at for at, key in enumerate(sorted(set(keys)))}
    return np.array([position[key] for key in keys])


def _ahead(above: Array, row: int, pairs: Array, surely: bool) -> Array:
    """How many are surely, or at most, ahead of `row` after each of its results.

    `above` is [that result, rival, the rival's result]. Each of the `pairs` shares one game, and so one result.
    """
    counts = above.astype(int)
    counts[:, row] = 0
    counts[:, pairs[:, 0]] += counts[:, pairs[:, 1]]
    counts[:, pairs[:, 1]] = 0
    by_game = counts.min(axis=2) if surely else counts.max(axis=2)
    for first in pairs[(pairs == row).any(axis=1), 0]:
        by_game[:, first] = counts[:, first].diagonal()
    total: Array = by_game.sum(axis=1)
    return total
