"""What holds in a case: a set of scenarios, given by the results that each game may still have.

The bounds are those of `proofs`, with everyone getting the best that the case allows, and then the worst.
"""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from tiebreak.engine.context import Context, Scenarios
from tiebreak.engine.steps import Step
from tiebreak.event.cards import Array
from tiebreak.forecast.open_games import RESULTS, OpenGame, possible_results
from tiebreak.forecast.proofs import bounded, cell_results, points_rise
from tiebreak.forecast.scenarios import Simulator
from tiebreak.tiebreaks import us_chess

_LEAST_CHARGED = 200  # scenarios; a call of the engine with fewer takes about as long


class Cases:
    """A case is [game, result] of booleans. A goal is a row, and whether it is to be in the top."""

    def __init__(self, simulator: Simulator, games: Sequence[OpenGame], rows: Array, top: int) -> None:
        self.simulator, self.rows, self.top = simulator, rows, top
        self.options = cell_results(simulator, games)
        self.anything = possible_results(games)
        self.steps = list(takewhile(lambda step: bounded(step, True), simulator.steps[: simulator.certain]))
        self.usable = (
            bool(self.steps)
            and self.steps[0].tiebreak.code == "PTS"
            and points_rise(simulator, self.steps, self.options)
        )
        plays = (rows[:, None] == simulator.player).reshape(len(rows), -1, 2).any(axis=2)
        self.game, self.left = plays.argmax(axis=1), plays.sum(axis=1)
        self.alone = np.flatnonzero(self.left == 1)  # the rows whose score follows from one game
        self.alone = self.alone[np.argsort(self.game[self.alone], kind="stable")]
        self.their_games, self.first_of_game = np.unique(self.game[self.alone], return_index=True)
        self.scenarios = 0  # put through the engine so far

    def only(self, results: Array, listed: Array) -> Array:
        """The case in which the `listed` games end with these results, and the others in any way."""
        case: Array = np.where(listed[..., None], results[..., None] == np.arange(RESULTS), self.anything)
        return case

    def room(self, cases: Array, rows: Array, inside: bool) -> Array:
        """By case, how many rivals its row has to spare. From 0 up, it is surely in the top, or surely outside."""
        size = max(self.simulator.size // 2, 1)
        ahead = np.concatenate(
            [self._ahead(cases[at : at + size], rows[at : at + size], not inside) for at in range(0, len(rows), size)]
        )
        spare: Array = self.top - 1 - ahead if inside else ahead - self.top
        return spare

    def keys(self, cells: Array, steps: Sequence[Step]) -> list[tuple[Array, Array]]:
        """By step, [row, scenario]: numbers that put the better value first, and where the rule is one that rises."""
        self.scenarios += max(cells.shape[1], _LEAST_CHARGED)
        shape, found = (len(self.rows), 1, cells.shape[1]), []
        with Context(self.simulator.ledger, Scenarios(self.simulator.player, self.simulator.round, cells)) as context:
            focus = context.focus(self.rows)
            for step in steps:
                calculation = step.calculate(focus)
                key = (calculation.order or calculation.values).sort_key(step.lower_first)
                found.append((np.broadcast_to(key, shape)[:, 0], np.broadcast_to(_rises(focus, step), shape)[:, 0]))
        return found

    def _ahead(self, cases: Array, rows: Array, surely: bool) -> Array:
        """By case, how many are surely, or at most, ahead of its row."""
        count, each = len(rows), np.arange(len(rows))
        first, last = cases.argmax(axis=2).T, RESULTS - 1 - cases[..., ::-1].argmax(axis=2).T
        losing, winning = (np.stack(sides, axis=1).reshape(-1, count) for sides in ((last, first), (first, last)))
        starts: Array = self.simulator.starts
        extremes = np.concatenate([losing, winning], axis=1).astype(starts.dtype) + starts
        keys = self.keys(np.concatenate([extremes, self.options.astype(extremes.dtype)], axis=1), self.steps)
        decided = (self.left == 0)[:, None] | ((self.left == 1)[:, None] & (first == last)[self.game])

        def compared(key: Array, known: Array | bool) -> tuple[Array, Array]:
            """The rivals' keys and the row's own: at their worst against its best if `surely`, or the reverse."""
            low, high = key[:, :count], key[:, count : 2 * count]
            best = np.where(known, np.minimum(low, high), -1)
            worst = np.where(known, np.maximum(low, high), key.max() + 1)
            return (worst, best[rows, each]) if surely else (best, worst[rows, each])

        # Those who are level after the last step share a place; before it, a later step may put either ahead.
        wins_tie = np.full((len(self.rows), count), not surely and len(self.steps) < len(self.simulator.steps))
        for key, rises in reversed(keys[1:]):
            theirs, own = compared(key, decided | rises[:, :count])
            wins_tie = (theirs < own) | ((theirs == own) & wins_tie)
        theirs, own = compared(keys[0][0], True)
        to_beat = own + wins_tie
        to_beat[rows, each] = -1
        ahead: Array = (theirs < to_beat)[self.left != 1].sum(axis=0)
        if not len(self.alone):
            return ahead
        # Two who share their last game share its result.
        by_result = keys[0][0][self.alone, 2 * count :, None] < to_beat[self.alone, None]
        by_game = np.add.reduceat(by_result.astype(np.int8), self.first_of_game)
        allowed = cases[:, self.their_games].transpose(1, 2, 0)
        counted = np.where(allowed, by_game, 2).min(axis=1) if surely else np.where(allowed, by_game, 0).max(axis=1)
        ahead += counted.sum(axis=0)
        return ahead


def _rises(context: Context, step: Step) -> Array:
    """Modified Median drops the same number of low scores for every plus score, and so rises from there on."""
    if step.tiebreak.value is us_chess.modified_median:
        plus: Array = us_chess.lead(context, step) > 0
        return plus
    return np.array(bounded(step, False))
