"""A section's games, kept as columns with an entry for each seat, so that 10,000 players stay quick."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tiebreak.event.cards import NOBODY, Array, Cards, require_room
from tiebreak.event.results import ABSENT, Result


class Seat(NamedTuple):
    entrant: int  # the position among the section's players
    result: Result


@dataclass(frozen=True, eq=False)
class Games:
    """The seats that share a round and a table are one game. A bye is a game with one seat."""

    entrants: int
    rounds: int
    round: Array  # from 0
    table: Array
    entrant: Array
    result: Array  # positions in `results`
    results: tuple[Result, ...]

    @classmethod
    def of(cls, cards: Cards) -> "Games":
        """From cards that bear each other out."""
        is_seated = (cards.opponent != NOBODY) | cards.column(lambda result: result != ABSENT)
        round_, entrant = np.nonzero(is_seated.T)
        table = entrant
        for others in cards.all_others():
            other = others[entrant, round_]
            table = np.where(other == NOBODY, table, np.minimum(table, other))
        result = cards.result[entrant, round_]
        games = cls(len(cards.opponent), cards.rounds, round_, table, entrant, result, cards.results)
        vars(games)["cards"] = cards  # they need not be compiled again
        return games

    @classmethod
    def none(cls, entrants: int) -> "Games":
        empty = np.zeros(0, np.int32)
        return cls(entrants, 0, empty, empty, empty, empty, ())

    @cached_property
    def game(self) -> Array:
        """By seat, a number that only the seats of one game share."""
        numbers: Array = self.round.astype(np.int64) << 32 | self.table
        return numbers

    @cached_property
    def cards(self) -> Cards:
        """Each player's opponent and result in each round, which is what the engine ranks."""
        require_room(self.entrants, self.rounds)
        results = self.results if ABSENT in self.results else (*self.results, ABSENT)
        result = np.full((self.entrants, self.rounds), results.index(ABSENT), np.int32)
        result[self.entrant, self.round] = self.result
        by_game = np.argsort(self.game, kind="stable")
        _, first, seats = np.unique(self.game[by_game], return_index=True, return_counts=True)
        following = np.arange(1, len(by_game) + 1)
        following[first + seats - 1] = first
        opponent = np.full_like(result, NOBODY)
        others = np.where(seats.repeat(seats) > 1, self.entrant[by_game[following]], NOBODY)
        opponent[self.entrant[by_game], self.round[by_game]] = others
        return Cards.frozen(opponent, result, results)

    def seats(self, entrant: int, round_: int) -> list[Seat]:
        """Of the game that this entrant has in that round, their own first; none if they have no game."""
        if entrant >= self.entrants or round_ >= self.rounds:
            return []
        seated = [entrant, *self.cards.others(entrant, round_)]
        seats = [Seat(at, self.cards.entry(at, round_)[1]) for at in seated]
        return [] if seats == [Seat(entrant, ABSENT)] else seats

    def changed(self, games: Mapping[tuple[int, int], Sequence[Seat]], entrants: int) -> "Games":
        """With the game of each (entrant, round) replaced by these seats, or by none. `entrants` may be more."""
        replaced = [round_ * entrants + entrant for entrant, round_ in games]
        kept = ~np.isin(self.round * entrants + self.entrant, replaced)
        known = {result: at for at, result in enumerate(self.results)}
        results, first_table, added = list(self.results), int(self.table.max(initial=-1)) + 1, []
        for (entrant, round_), seats in games.items():
            for seat in (seat for seat in seats if seat.entrant == entrant):
                if seat.result not in known:
                    known[seat.result] = len(results)
                    results.append(seat.result)
                added.append((round_, first_table + min(each.entrant for each in seats), entrant, known[seat.result]))
        old = np.stack([self.round, self.table, self.entrant, self.result])[:, kept]
        round_of, table, entrant_of, result = np.hstack([old, np.array(added, np.int32).reshape(-1, 4).T])
        rounds = int(round_of.max(initial=-1)) + 1
        return Games(entrants, rounds, round_of, table, entrant_of, result, tuple(results))
