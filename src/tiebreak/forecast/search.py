"""Scenarios that put a contender in the top or keep them out: those that were seen, and those searched for."""

import numpy as np

from tiebreak.event.cards import Array
from tiebreak.event.results import Outcome
from tiebreak.forecast.open_games import RESULTS, OpenGame, players_of, possible_results
from tiebreak.forecast.scenarios import Simulator

Goal = tuple[int, bool]  # a row, and whether it is to be in the top

_GENERATIONS = 12  # a climb that has not arrived by then seldom does
_FEWEST, _MOST = 64, 512  # scenarios for one goal in one generation
_ELITE = 8  # one scenario in so many leads the next generation
_STRIDE = 0.6  # how far the odds move towards the elite's results
_OWN_PULL, _OPPONENT_PULL = 7.0, 1.5  # log odds, at the start, for a helpful result of the player and of an opponent
_LOOK_BELOW = 60  # places under the top that are told apart, so that a climb can see its progress
_GAIN = {Outcome.WIN: 1, Outcome.DRAW: 0, Outcome.LOSS: -1}


class Witnesses:
    """One scenario for each goal that has been reached. A way in is the one with the best place, so the most room."""

    def __init__(self, rows: int, top: int) -> None:
        self.top = top
        self.found: dict[Goal, Array] = {}
        self.best, self.never_out = np.full(rows, top + 1), np.ones(rows, bool)

    def add(self, results: Array, place: Array) -> None:
        for row in np.flatnonzero(place.min(axis=0) < self.best).tolist():
            at = place[:, row].argmin()
            self.found[row, True], self.best[row] = results[:, at].copy(), place[at, row]
        rows = np.flatnonzero(self.never_out)
        for row in rows[(place[:, rows] > self.top).any(axis=0)].tolist():
            self.found[row, False], self.never_out[row] = results[:, place[:, row].argmax()].copy(), False


class Climb:
    """The cross-entropy method: draw scenarios, and move each game's odds towards those that came closest.

    It goes by the place alone, and so serves the events that `cases` cannot bound.
    """

    def __init__(self, simulator: Simulator, games: list[OpenGame], rows: Array, opponents: Array) -> None:
        self.simulator, self.rows, self.opponents = simulator, rows, opponents
        self.sides = players_of(games)
        self.possible = possible_results(games)
        self.gain = np.array(
            [[_GAIN[sides[0].outcome] for sides in (game.results * RESULTS)[:RESULTS]] for game in games]
        )

    def go(self, goals: list[Goal], seen: Witnesses, budget: int, seed: int) -> None:
        """Try at most about `budget` scenarios. The goals that come first are served first."""
        generator = np.random.default_rng(seed)
        goals = goals[: max(budget // (_FEWEST * _GENERATIONS), 1)]
        odds = {goal: self._start(*goal) for goal in goals}
        for left in range(_GENERATIONS, 0, -1):
            goals = [goal for goal in goals if goal not in seen.found]
            if not goals:
                return
            size = min(max(budget // (left * len(goals)), _FEWEST), _MOST)
            budget -= size * len(goals)
            together = max(self.simulator.size // size, 1)
            for start in range(0, len(goals), together):
                batch = goals[start : start + together]
                results = np.concatenate([_drawn(odds[goal], size, generator) for goal in batch], axis=1)
                place = self.simulator.place(results, self.rows, seen.top + _LOOK_BELOW).place
                seen.add(results, place)
                for at, (row, inside) in enumerate(batch):
                    own = place[at * size : (at + 1) * size, row].astype(int)
                    elite = results[:, at * size + np.argsort(own if inside else -own, kind="stable")[: size // _ELITE]]
                    share = (elite[:, :, None] == np.arange(RESULTS)).mean(axis=1)
                    odds[row, inside] += _STRIDE * (share - odds[row, inside])

    def _start(self, row: int, inside: bool) -> Array:
        """To get in, the player wins, and so do their opponents, whose scores most tie-breaks read."""
        player = self.rows[row]
        pull = np.where(np.isin(self.sides, self.opponents[player]), _OPPONENT_PULL, 0)
        pull[self.sides == player] = _OWN_PULL
        lean = (pull[:, :1] - pull[:, 1:]) * self.gain
        weights = np.where(self.possible, np.exp(lean if inside else -lean), 0)
        odds: Array = weights / weights.sum(axis=1, keepdims=True)
        return odds


def _drawn(odds: Array, size: int, generator: "np.random.Generator") -> Array:
    steps = odds.cumsum(axis=1)
    draws = generator.random((len(odds), size)) * steps[:, 2:]
    results: Array = (draws > steps[:, :1]).view(np.int8) + (draws > steps[:, 1:2])
    return results
