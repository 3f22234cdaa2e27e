"""What the score alone proves, and so which players and games can matter."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.event.cards import NOBODY, Array
from tiebreak.event.results import Result
from tiebreak.event.section import GP
from tiebreak.forecast.open_games import RESULTS, OpenGame, players_of
from tiebreak.ranking.preparation import PreparedSection

_BELOW_ANY_SCORE = np.int64(-(2**62))  # for the excluded, who displace nobody


class Bounds(NamedTuple):
    """By player. The true best place is no better than `best`, and the true worst no worse than `worst`."""

    best: Array
    worst: Array
    low: Array  # the range of the final score
    high: Array


class Scores:
    """The final scores that the open games allow. `context` has those games pending."""

    def __init__(self, prepared: PreparedSection, context: Context, games: Sequence[OpenGame]) -> None:
        ledger, step = context.ledger, prepared.steps[0]
        self.context, self.score = context, ledger.scores[step.score]
        self.settled = context.total(self.score.points).ravel() + ledger.start

        @cache
        def worth(result: Result) -> int:
            return int(prepared.scoring.points(result) * ledger.scale)

        # [game, result, side]; a missing result repeats the first
        self.gains = np.zeros((len(games), RESULTS, 2), ledger.dtype)
        for at, game in enumerate(games):
            if prepared.section.teams and step.score == GP:  # any score is possible, not just the assumed ones
                self.gains[at, 1] = self.score.win
            else:
                self.gains[at] = [[worth(side) for side in sides] for sides in (game.results * RESULTS)[:RESULTS]]
        self.sides = players_of(games)
        least, most = np.zeros((2, ledger.players), ledger.dtype)
        np.add.at(least, self.sides, self.gains.min(axis=1))
        np.add.at(most, self.sides, self.gains.max(axis=1))
        self.low, self.high = self.final(least), self.final(most)

    def final(self, points: Array, who: Array | slice = slice(None)) -> Array:
        scores: Array = self.context.rounded(self.settled[who] + points) + self.score.bonus[who]
        return np.where(self.context.ledger.excluded[who], _BELOW_ANY_SCORE, scores)


def bounds(prepared: PreparedSection, context: Context, games: Sequence[OpenGame]) -> Bounds:
    """`context` has the open games pending."""
    step, players = prepared.steps[0], context.ledger.players
    if step.tiebreak.code != "PTS":
        level = np.zeros(players, int)
        return Bounds(np.ones(players, int), np.full(players, players), level, level)
    scores = Scores(prepared, context, games)
    sides, low, high = scores.sides, scores.low, scores.high

    # Two who have only their game against each other left cannot both win it, which tightens the count.
    left = Counter(sides.ravel().tolist())
    linked = np.array([step.score != GP and left[a] == left[b] == 1 for a, b in sides.tolist()], bool)
    apart = np.ones(players, bool)
    if prepared.within is not None:  # those outside the category displace nobody
        linked &= prepared.within[sides].all(axis=1)
        apart = prepared.within.copy()
    ends = scores.final(scores.gains[linked], sides[linked][:, None, :])
    apart[sides[linked]] = False
    # With nothing after the score, players who are level share the place, so only a higher score displaces.
    margin = int(len(prepared.steps) == 1)

    @cache
    def reaching(target: int, surely: bool) -> tuple[int, Array]:
        """How many surely, or at most, reach a score; and each linked game's share of that."""
        by_result = (ends >= target).sum(axis=2)
        by_game = by_result.min(axis=1) if surely else by_result.max(axis=1)
        return int(((low if surely else high)[apart] >= target).sum() + by_game.sum()), by_game

    best, worst = np.zeros((2, players), int)
    for player in np.flatnonzero(apart).tolist():
        best[player] = 1 + reaching(int(high[player]) + 1, True)[0]
        worst[player] = 1 + reaching(int(low[player]) + margin, False)[0] - (high[player] >= low[player] + margin)
    for at, (pair, results) in enumerate(zip(sides[linked].tolist(), ends.tolist(), strict=True)):

        def place(own: int, other: int, lead: int, surely: bool, at: int = at) -> int:
            count, by_game = reaching(own + lead, surely)
            return 1 + count - int(by_game[at]) + (other >= own + lead)

        for side, player in enumerate(pair):
            best[player] = min(place(each[side], each[1 - side], 1, True) for each in results)
            worst[player] = max(place(each[side], each[1 - side], margin, False) for each in results)
    return Bounds(best, worst, low, high)


def read_by_tiebreaks(prepared: PreparedSection, players: Array) -> Array:
    """By player: these, and everyone whose results their tie-breaks read."""
    read = np.zeros(len(prepared.section.players) + 1, bool)  # the last stands for nobody
    read[players] = True
    for _ in range(max(step.tiebreak.reach for step in prepared.steps)):
        read[prepared.cards.opponent[read[:NOBODY]]] = True
    return read[:NOBODY]


def games_that_matter(prepared: PreparedSection, games: Sequence[OpenGame], rows: Array, found: Bounds) -> list[int]:
    """The games of these players and, for those who may need a tie-break, of everyone whom it reads."""
    low, high = found.low[rows], found.high[rows]
    overlapping = np.searchsorted(np.sort(low), high, "right") - np.searchsorted(np.sort(high), low, "left")
    read = read_by_tiebreaks(prepared, rows[overlapping > 1])
    read[rows] = True
    return [at for at, game in enumerate(games) if read[game.first] or read[game.second]]
