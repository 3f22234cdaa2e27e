"""Scenarios in chunks, enumerated or sampled, and the places in each."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from tiebreak.engine.context import Context, Scenarios
from tiebreak.engine.ranking import refinements
from tiebreak.engine.ties import Places
from tiebreak.event.cards import Array
from tiebreak.event.results import Result
from tiebreak.forecast.category_places import members_up_to
from tiebreak.forecast.open_games import OpenGame, entries_of, players_of, reads_game_scores
from tiebreak.ranking.preparation import PreparedSection

_CHUNK_CELLS = 4_000_000  # players times rounds times scenarios, which keeps each array to a few megabytes
_SMALLEST_CHUNK = 128  # scenarios; with fewer, the time goes on calling NumPy and not on the arithmetic
_LARGEST_CHUNK = 16_384  # so that a small event too reports its progress, and stays small in memory
_ROUNDING = 1e-12  # chances closer than this are equal


class Chunk(NamedTuple):
    results: Array  # [game, scenario]: positions among each game's results
    weights: Array  # [scenario]


class Placed(NamedTuple):
    """All are [scenario, row]. `first` and `last` bound the place whatever the scores inside the matches are."""

    place: Array
    first: Array
    last: Array


def enumerated(odds: Sequence[Sequence[float]], size: int) -> Iterator[Chunk]:
    """Every combination, the last game changing fastest."""
    count = prod(map(len, odds))
    for start in range(0, count, size):
        index = np.arange(start, min(start + size, count), dtype=np.int32)
        results, weights = np.zeros((len(odds), len(index)), np.int8), np.ones(len(index))
        for game in reversed(range(len(odds))):
            index, results[game] = np.divmod(index, len(odds[game]))
            if max(odds[game]) - min(odds[game]) > _ROUNDING:  # equal weights stay whole numbers, and add up exactly
                weights *= np.take(odds[game], results[game])
        yield Chunk(results, weights)


def sampled(odds: Sequence[Sequence[float]], size: int, count: int, seed: int) -> Iterator[Chunk]:
    generator = np.random.default_rng(seed)
    steps = np.array([[*np.cumsum(each[:-1]), 2, 2][:2] for each in odds], np.float32).reshape(-1, 2)
    for start in range(0, count, size):
        draws = generator.random((len(odds), min(size, count - start)), np.float32)
        yield Chunk((draws >= steps[:, :1]).view(np.int8) + (draws >= steps[:, 1:]), np.ones(draws.shape[1]))


class Simulator:
    """Ranks under the results of the `varied` games. Any other open game is given one that cannot matter."""

    def __init__(
        self,
        prepared: PreparedSection,
        games: Sequence[OpenGame],
        varied: Sequence[OpenGame],
        rivals: Array | None = None,
    ) -> None:
        """`rivals` are those outside the category, if there is one, who must be ranked with it."""
        self.within, self.rivals = prepared.within, rivals
        cards = prepared.cards.changed(entries_of((game, game.results[0]) for game in games))
        results, starts = list(cards.results), []
        known: dict[tuple[Result, ...], int] = {}
        for game in varied:
            for options in zip(*game.results, strict=True):
                if options not in known:  # side by side, so that a result is its start plus its position
                    known[options] = len(results)
                    results += options
                starts.append(known[options])
        self.ledger, self.steps = prepared.ledger(cards._replace(results=tuple(results))), prepared.steps
        self.starts = np.array(starts, np.int16 if len(results) <= np.iinfo(np.int16).max else np.int32)[:, None]
        self.player = players_of(varied).ravel()
        self.round = np.array([game.round for game in varied], int).repeat(2)
        # How many steps, from the first, do not depend on the scores inside the open matches.
        uncertain = (at for at, step in enumerate(self.steps) if games and reads_game_scores(step))
        self.certain = next(uncertain, len(self.steps))
        self.scores_matter = self.certain < len(self.steps)
        self.size = min(
            max(_CHUNK_CELLS // (self.ledger.players * self.ledger.rounds), _SMALLEST_CHUNK), _LARGEST_CHUNK
        )

    def place(self, results: Array, rows: Array, horizon: int) -> Placed:
        if self.within is None:
            return self._place_among(results, rows, horizon)
        wider = rows if self.rivals is None else np.union1d(rows, self.rivals)
        placed = self._place_among(results, wider, len(wider))
        members, own = self.within[wider], np.searchsorted(wider, rows)
        place = members_up_to(placed.place, members, placed.place[:, own] - 1) + 1
        if placed.first is placed.place:
            return Placed(place, place, place)
        first = placed.first[:, own]
        return Placed(
            place, members_up_to(placed.first, members, first - 1) + 1, members_up_to(placed.first, members, first)
        )

    def _place_among(self, results: Array, rows: Array, horizon: int) -> Placed:
        scenarios = Scenarios(self.player, self.round, results.repeat(2, axis=0) + self.starts)
        places = Places(len(rows), results.shape[1], horizon, None)
        place = places.place[:, :-1]
        first, last = (place, place) if self.certain else (place.copy(), np.full(place.shape, self.ledger.players))
        with Context(self.ledger, scenarios) as context:
            for done, ties in enumerate(refinements(context.focus(rows), self.steps, places), 1):
                if self.scores_matter and done == self.certain:
                    first, last = place.copy(), place.copy()
                    last[ties.scenario, ties.row] += ties.spread(ties.size - 1).astype(last.dtype)
        return Placed(place, first, last)
