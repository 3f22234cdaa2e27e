"""One pass over the scenarios, and what it shows for each player."""

from collections.abc import Callable
from math import prod, sqrt

import numpy as np

from tiebreak.analysis.preparation import PreparedEvent
from tiebreak.analysis.standings import Ranked
from tiebreak.analysis.whatif import scenarios
from tiebreak.analysis.whatif.assumed import Assumed
from tiebreak.analysis.whatif.bounds import Bounds, bounds, games_that_matter
from tiebreak.analysis.whatif.conditions import condition, needs
from tiebreak.analysis.whatif.open_games import OpenGame
from tiebreak.analysis.whatif.outlook import CLINCHED, ELIMINATED, OPEN, Board, Focus, Influence, Prospect
from tiebreak.analysis.whatif.tally import PlayerTally, Tally
from tiebreak.model.cards import Array
from tiebreak.model.results import PLAYED

Progress = Callable[[int, int], None]

_MOST_ENUMERATED = 3**13
_ENUMERATION_WORK = 3**12 * 100  # scenarios times contenders, with a tenth of the field added for its scores
_SMALL = 1_000_000  # scenarios times players; up to here everyone is ranked, which gives every best and worst place
_INFLUENCES = 5


def board(prepared: PreparedEvent, game: OpenGame, assumed: Assumed | None = None) -> Board:
    first, second = (prepared.event.players[side] for side in game[1:3])
    outcome = assumed.sides[0].outcome.phrase if assumed else None
    possible = tuple(sides[0].outcome.phrase for sides in game.results)
    return Board(
        game.round + 1, first.id, second.id, first.name or first.id, second.name or second.id, outcome, possible
    )


class Run:
    """Only contenders are ranked. All who are level with or above a top place are contenders, so it is exact."""

    def __init__(
        self, prepared: PreparedEvent, games: list[OpenGame], chances: list[list[float]], top: int, player: int | None
    ) -> None:
        self.prepared, self.games, self.top = prepared, games, top
        self.ranked = Ranked(prepared)
        self.bounds = bounds(prepared, self.ranked.context, games)
        players = len(prepared.event.players)
        self.everyone = len(games) < 30 and prod(map(len, chances)) * players <= _SMALL
        self.rows = np.flatnonzero((self.bounds.best <= top) | self.everyone)
        self.row_of = {each: row for row, each in enumerate(self.rows.tolist())}
        mattering = games_that_matter(prepared, games, self.rows, self.bounds)
        self.varied, self.chances = [games[at] for at in mattering], [chances[at] for at in mattering]
        self.simulator = scenarios.Simulator(prepared, games, self.varied)
        self.count = prod(map(len, self.chances))
        self.exact = self.count <= min(_MOST_ENUMERATED, _ENUMERATION_WORK // (len(self.rows) + players // 10))
        self.tally = Tally(len(self.rows), top)
        self.own = next((game for game in games if player in game[1:3] and len(game.results) > 1), None)
        self.player = player
        self.mine: PlayerTally | None = None
        self.luckiest: dict[int, Array] = {}
        self.best_seen: dict[int, int] = {}

    def go(self, samples: int, seed: int, progress: Progress | None) -> None:
        self.exact = self.exact or self.count <= min(samples, _MOST_ENUMERATED)
        size, total = self.simulator.size, self.count if self.exact else samples
        if self.player in self.row_of:
            own = self.varied.index(self.own) if self.own else None
            self.mine = PlayerTally(self.row_of[self.player], own, len(self.varied), self.top, self.exact)
        chunks = (
            scenarios.enumerated(self.chances, size)
            if self.exact
            else scenarios.sampled(self.chances, size, samples, seed)
        )
        for chunk in chunks:
            if progress:
                progress(self.tally.count, total)
            placed = self.simulator.place(chunk.results, self.rows, len(self.rows) if self.everyone else self.top)
            before = self.tally.best
            self.tally.add(chunk.weights, placed)
            for row in np.flatnonzero((self.tally.best < before) & (self.tally.best > self.top)).tolist():
                self.luckiest[row] = chunk.results[:, placed.place[:, row].argmin()].copy()
            if self.mine:
                self.mine.add(chunk, placed)
        if not self.exact:
            self._rank_the_luckiest_in_full()

    def _rank_the_luckiest_in_full(self) -> None:
        """A place outside the top is not exact among contenders alone, so such a best place is worked out again."""
        outside = [row for row in self.luckiest if self.tally.best[row] > self.top]
        everyone = np.arange(len(self.prepared.event.players))
        for start in range(0, len(outside), self.simulator.size):
            rows = outside[start : start + self.simulator.size]
            results = np.stack([self.luckiest[row] for row in rows], axis=1)
            places = self.simulator.place(results, everyone, len(everyone)).place
            self.best_seen |= {row: int(places[at, self.rows[row]]) for at, row in enumerate(rows)}

    def prospect(self, player: int, tally: Tally, proved: Bounds, row: int | None = None) -> Prospect:
        who, top = self.prepared.event.players[player], self.top
        row = self.row_of.get(player) if row is None else row
        status = CLINCHED if proved.worst[player] <= top else ELIMINATED if proved.best[player] > top else OPEN
        if row is None or not tally.count:
            return Prospect(who.id, who.name or who.id, float(status == CLINCHED), status, None, None)
        if self.exact and status == OPEN:
            status = CLINCHED if tally.last[row] <= top else ELIMINATED if tally.first[row] > top else OPEN
        best, worst = (
            int(each[row]) if self.everyone or each[row] <= top else None for each in (tally.best, tally.worst)
        )
        best = best or (self.best_seen.get(row) if tally is self.tally else None)
        return Prospect(who.id, who.name or who.id, tally.chance(row), status, best, worst)

    def focus(self, player: int) -> Focus:
        overall, own, mine = self.prospect(player, self.tally, self.bounds), self.own, self.mine
        after: dict[str, Prospect] = {}
        conditions: dict[str, str] = {}
        verdicts = (
            np.concatenate(mine.verdicts).reshape([len(each) for each in self.chances]) if mine and self.exact else None
        )
        positions = {own.outcome_for(player, at): at for at in range(len(own.results))} if own else {}
        for outcome in (each for each in PLAYED if each in positions):
            assert own
            at = positions[outcome]
            decided = [game._replace(results=(game.results[at],)) if game == own else game for game in self.games]
            proved = bounds(self.prepared, self.ranked.context, decided)
            after[outcome.phrase] = self.prospect(player, mine.after[at] if mine else Tally(1, self.top), proved, 0)
            if verdicts is not None:
                others = [game for game in self.varied if game != own]
                conditions[outcome.phrase] = condition(
                    verdicts.take(at, self.varied.index(own)), others, self.prepared.event
                )
        if not own and verdicts is not None:
            conditions[""] = condition(verdicts, self.varied, self.prepared.event)
        words = needs(self.top, overall, after, conditions)
        if self.simulator.certain < len(self.prepared.steps) and ("only if" in words or "%" in words):
            words += " Other match scores than the assumed ones can change that."
        return Focus(overall, own and board(self.prepared, own), after, self._influences(), words)

    def _influences(self) -> tuple[Influence, ...]:
        if not (mine := self.mine):
            return ()
        found = []
        for at, game in enumerate(self.varied):
            weights = mine.weight[at, : len(game.results)]
            if game != self.own and weights.all():
                chances = {
                    s[0].outcome.phrase: float(mine.inside[at, n] / weights[n]) for n, s in enumerate(game.results)
                }
                # In a sample, a swing within about four standard errors may be chance.
                chance = self.tally.chance(mine.row)
                noise = 1e-9 if self.exact else 6 * sqrt(chance * (1 - chance) / weights.min()) + 1e-9
                found += [each] if (each := Influence(board(self.prepared, game), chances)).swing > noise else []
        return tuple(sorted(found, key=lambda each: -each.swing)[:_INFLUENCES])
