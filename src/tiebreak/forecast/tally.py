"""Running totals over the chunks, so that memory does not grow with the number of scenarios."""

import numpy as np

from tiebreak.event.cards import Array
from tiebreak.forecast.open_games import RESULTS
from tiebreak.forecast.scenarios import Chunk, Placed
from tiebreak.messages import limits


class Tally:
    """Arrays run over the rows."""

    def __init__(self, rows: int, top: int) -> None:
        self.top, self.weight, self.count = top, 0.0, 0
        self.inside = np.zeros(rows)
        self.best, self.first = np.full((2, rows), limits.PLAYERS + 1)
        self.worst, self.last = np.zeros((2, rows), int)

    def add(self, weights: Array, placed: Placed) -> None:
        if len(weights):
            self.weight += float(weights.sum())
            self.count += len(weights)
            self.inside += np.einsum("s,sr->r", weights, placed.place <= self.top)
            best, worst = placed.place.min(axis=0), placed.place.max(axis=0)
            self.best, self.worst = np.minimum(self.best, best), np.maximum(self.worst, worst)
            self.first = np.minimum(self.first, best if placed.first is placed.place else placed.first.min(axis=0))
            self.last = np.maximum(self.last, worst if placed.last is placed.place else placed.last.max(axis=0))

    def chance(self, row: int) -> float:
        if self.worst[row] <= self.top:
            return float(self.count > 0)
        return min(float(self.inside[row]) / self.weight, 1.0)


class PlayerTally:
    """One row's fortunes, by the result of each game."""

    def __init__(self, row: int, own: int | None, games: int, top: int, keep: bool) -> None:
        self.row, self.own, self.top, self.keep = row, own, top, keep
        self.after = [Tally(1, top) for _ in range(RESULTS)]  # by the result of the player's own game
        self.weight, self.inside = np.zeros((2, games, RESULTS))
        self.verdicts: list[Array] = []  # scenario by scenario, where they are enumerated

    def add(self, chunk: Chunk, placed: Placed) -> None:
        inside = placed.place[:, self.row] <= self.top
        if self.keep:
            self.verdicts.append(inside)
        for position, tally in enumerate(self.after):
            happened = chunk.results == position
            self.weight[:, position] += np.einsum("gs,s->g", happened, chunk.weights)
            self.inside[:, position] += np.einsum("gs,s->g", happened, chunk.weights * inside)
            if self.own is not None:
                mine = happened[self.own]
                tally.add(chunk.weights[mine], Placed(*(each[mine, self.row, None] for each in placed)))
