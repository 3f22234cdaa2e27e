"""The goals that no sample reached: find a scenario that does, or prove that there is none.

A goal is narrowed to the results that it needs, and a climb looks among those. Failing that, the case is split on
its most telling game, and each part is treated in the same way.
"""

import numpy as np

from tiebreak.event.cards import Array
from tiebreak.forecast.cases import Cases
from tiebreak.forecast.open_games import RESULTS
from tiebreak.forecast.search import Goal, Witnesses

_SOFTNESS = (0.6, 0.4, 0.3, 0.2, 0.15, 0.1)  # by step of a climb: the lead, in deviations, that is still in doubt
_PARTS = 2**20  # of a rival. Whole parts add up alike on every machine, so one seed gives one route everywhere
_COMBINED = 200  # scenarios in one step, each with several of the changes that helped singly


class LongShot:
    def __init__(self, cases: Cases, goal: Goal, seen: Witnesses, generator: "np.random.Generator") -> None:
        self.cases, self.goal, self.seen, self.generator = cases, goal, seen, generator
        self.row, self.inside = goal
        self.waiting = [cases.anything]  # every scenario that reaches the goal is in one of these
        self.hopeless = False  # the bounds cannot decide it, however the cases are split

    @property
    def disproved(self) -> bool:
        return not self.waiting and not self.hopeless

    @property
    def unsettled(self) -> bool:
        return bool(self.waiting) and self.goal not in self.seen.found

    def advance(self, climb: bool) -> None:
        """Rule out the next case, or split it."""
        case = self.waiting.pop()
        while True:
            games, results = np.nonzero(case & (case.sum(axis=1) > 1)[:, None])
            tried = np.repeat(case[None], len(games) + 1, axis=0)  # the last is the case itself
            tried[np.arange(len(games)), games] = results[:, None] == np.arange(RESULTS)
            against = self.cases.room(tried, np.full(len(tried), self.row), not self.inside)
            failing = against[:-1] >= 0
            case = case.copy()
            case[games[failing], results[failing]] = False
            if against[-1] >= 0 or not case.any(axis=1).all():
                return
            if not failing.any():
                break
        if climb or not len(games):
            self._climb(case)
        if not len(games):
            self.hopeless = True
            return
        game = self._most_telling(case, games, against[:-1] - against[-1])
        parts = np.flatnonzero(games == game)
        self.waiting += [tried[at].copy() for at in parts[np.argsort(-against[parts], kind="stable")]]

    def _most_telling(self, case: Array, games: Array, closer: Array) -> int:
        """The game whose results bring a proof nearest. Those of the player's opponents go first among equals."""
        simulator = self.cases.simulator
        opponents = simulator.ledger.cards.opponent[self.cases.rows[self.row]]
        read = np.isin(simulator.player, opponents).reshape(-1, 2).any(axis=1)
        worth = np.bincount(games, closer, len(case)) / case.sum(axis=1) + read / 2
        return int(games[worth[games].argmax()])

    def _climb(self, case: Array) -> None:
        """From a scenario drawn by lot, try every change of one result, and then the helpful ones together."""
        random, cases = self.generator.random, self.cases
        now = (case * (1 + random(case.shape))).argmax(axis=1).astype(np.int8)
        for softness in _SOFTNESS:
            games, results = np.nonzero(case & (now[:, None] != np.arange(RESULTS)))
            single = np.repeat(now[:, None], len(games) + 1, axis=1)
            single[games, np.arange(len(games))] = results
            cost = self._cost(single, softness)
            gain = cost[-1] - cost[:-1]
            mixed = np.repeat(now[:, None], _COMBINED, axis=1)
            share = np.linspace(0, 1, _COMBINED)
            helpful = np.argsort(gain, kind="stable")[np.sort(gain) >= 0]
            for at in helpful.tolist():  # the better change of a game overwrites
                mixed[games[at], random(_COMBINED) < share] = results[at]
            mixed[:, 1] = single[:, cost.argmin()]
            now = mixed[:, self._cost(mixed, softness).argmin()]
            self.seen.add(mixed, cases.simulator.place(mixed, cases.rows, cases.top).place)
            if self.goal in self.seen.found:
                return

    def _cost(self, results: Array, softness: float) -> Array:
        """The rivals ahead, where one who is level on points counts by degrees, so that coming closer shows."""
        simulator = self.cases.simulator
        steps = [step for step in simulator.steps if step.tiebreak.value and not step.order][:2]
        (score, _), *rest = self.cases.keys(results.repeat(2, axis=0) + simulator.starts, steps)
        share = np.full(score.shape, 0.5)
        if rest:
            key = rest[0][0]
            share += np.tanh((key[self.row] - key) / (softness * key.std() or 1)) / 2
        rivals = np.where(score == score[self.row], share, score < score[self.row])
        ahead: Array = np.rint(rivals * _PARTS).sum(axis=0)
        return ahead if self.inside else -ahead


def disproved(cases: Cases, goals: list[Goal], seen: Witnesses, budget: int, seed: int) -> list[Goal]:
    """Those that no scenario reaches. The goals take turns, until about `budget` scenarios are spent."""
    generator, limit = np.random.default_rng(seed), cases.scenarios + budget
    shots = [LongShot(cases, goal, seen, generator) for goal in goals]
    by_score_alone = len(cases.steps) == 1 < len(cases.simulator.steps)  # then a proof is rare, and climbing is all
    turn = 0
    while cases.scenarios < limit and any(shot.unsettled for shot in shots):
        turn += 1
        for shot in shots:
            if shot.unsettled and cases.scenarios < limit:
                shot.advance(climb=by_score_alone or turn.bit_count() == 1)  # at 1, 2, 4, 8: a proof grows likelier
    return [shot.goal for shot in shots if shot.disproved]
