"""What a rule is given: the ledger, for some players, under one or many scenarios.

Arrays are [player, round, scenario]. An axis on which nothing varies has length 1, so a player's total is
[player, 1, scenario] and plain standings are the case of one scenario. The scenario axis comes last because
every operation then runs over long contiguous rows. For the same reason the players of one round lie side by side in
memory: with a single scenario, NumPy would otherwise start a short loop for each player.
"""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np

from tiebreak.engine.ledger import Ledger
from tiebreak.event.cards import NOBODY, Array
from tiebreak.event.results import PLAYED, Outcome

T = TypeVar("T")


class Scenarios(NamedTuple):
    """Played results for the open cells. The ledger holds some played result there, so only points vary."""

    player: Array  # [cell]
    round: Array  # [cell]
    result: Array  # [cell, scenario]: positions in the ledger's results

    def where(self, cells: Array) -> "Scenarios":
        return Scenarios(self.player[cells], self.round[cells], self.result[cells])


SETTLED = Scenarios(np.zeros(0, np.intp), np.zeros(0, np.intp), np.zeros((0, 1), np.intp))


class Context:
    def __init__(self, ledger: Ledger, scenarios: Scenarios = SETTLED) -> None:
        self.ledger = ledger
        self.scenarios = scenarios
        self.rows: Array = np.arange(ledger.players)
        self._whole: Context | None = None
        self._known: dict[Hashable, Any] = {}
        self._derived: list[Context] = []

    def __enter__(self) -> "Context":
        return self

    def __exit__(self, *_: object) -> None:
        """Free the arrays now. Terms refer back to their context, so they would otherwise wait for the collector."""
        for derived in self._derived:
            derived.__exit__()
        self.__dict__.clear()

    def __getstate__(self) -> dict[str, Any]:
        """A copy starts with nothing remembered: that holds functions, which cannot be pickled, and is soon redone."""
        kept = {name: getattr(self, name) for name in ("ledger", "scenarios", "rows", "_whole")}
        return kept | {"_known": {}, "_derived": []}

    def _derive(self, ledger: Ledger, scenarios: Scenarios) -> "Context":
        self._derived.append(Context(ledger, scenarios))
        return self._derived[-1]

    def focus(self, rows: Array) -> "Context":
        """The same evaluation, for these players only."""
        narrow = self._derive(self.ledger, self.scenarios)
        narrow.rows, narrow._whole = rows, self.everyone
        return narrow

    def only(self, scenarios: Array) -> "Context":
        """The same players, under some of the scenarios."""
        chosen = self.scenarios._replace(result=self.scenarios.result.take(scenarios, axis=1))
        return self._derive(self.ledger, chosen).focus(self.rows)

    def remember(self, key: Hashable, work_out: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work_out()
        known: T = self._known[key]
        return known

    @property
    def everyone(self) -> "Context":
        return self._whole or self

    @property
    def width(self) -> int:
        return int(self.scenarios.result.shape[1])

    @cached_property
    def fore(self) -> "Context":
        """The event with every pairing of the final round drawn (C.07 8.3). That round must be among the cards."""
        if self._whole:
            return self._whole.fore.focus(self.rows)
        earlier = self.scenarios.where(self.scenarios.round < self.ledger.final_round - 1)
        return self._derive(self.ledger.with_last_round_drawn(), earlier)

    @cached_property
    def opponent(self) -> Array:
        """[player, round]"""
        return self._own_cards(self.ledger.cards.opponent).astype(np.intp)

    @cached_property
    def others(self) -> list[Array]:
        """For each further seat at the player's table, who has it, or NOBODY. Each is [player, round]."""
        return [self._own_cards(each).astype(np.intp) for each in self.ledger.cards.all_others()]

    @cached_property
    def round_number(self) -> Array:
        return np.arange(1, self.ledger.rounds + 1, dtype=np.int16)[None, :, None]

    @cached_property
    def paired(self) -> Array:
        mask: Array = (self._opponent_by_round != NOBODY).T[:, :, None]
        return mask

    @cached_property
    def played(self) -> Array:
        return self.has(*PLAYED)

    @cached_property
    def pending(self) -> Array:
        return self.has(Outcome.PENDING)

    def has(self, *outcomes: Outcome) -> Array:
        """Rounds with one of these outcomes. Wins, draws and losses vary by scenario: use `per_round` for them."""
        found: Array = (self._outcome_bit & sum({1 << each for each in outcomes})) != 0
        return found

    def fixed(self, table: Array) -> Array:
        """Something about each round's result that is the same in every scenario, such as the colour."""
        return table.take(self._result_by_round).T[:, :, None]

    def per_round(self, table: Array) -> Array:
        """Something about each round's result, such as its points."""
        row, round_, result = self._open
        values = self.fixed(table)
        if len(row):
            values = values.repeat(self.width, axis=2)
            values[row, round_] = table.take(result)
        return values

    def total(self, table: Array) -> Array:
        """`per_round(table)` summed over the rounds, without spreading the settled ones over the scenarios."""
        row, round_, result = self._open
        settled = self.fixed(table)
        settled[row, round_] = 0
        totals: Array = settled.sum(axis=1, keepdims=True, dtype=table.dtype)
        if len(row):
            totals = totals.repeat(self.width, axis=2)
            for each in set(round_.tolist()):
                cells = round_ == each
                totals[row[cells], 0] += table.take(result[cells])
        return totals

    def own(self, values: Array) -> Array:
        """These players' share of values that were worked out for everyone, or of a [player] column."""
        shaped = values if values.ndim == 3 else values[:, None, None]
        return shaped.take(self.rows, axis=0) if self._whole else shaped

    def of_opponents(self, values: Array) -> Array:
        """Each round's opponent's value, from everyone's values. Meaningless where there is no opponent."""
        return values.reshape(len(values), -1).take(self._opponent_by_round, axis=0).swapaxes(0, 1)

    def points(self, score: str) -> Array:
        return self.remember(("points", score), lambda: self.per_round(self.ledger.scores[score].points))

    def score(self, score: str) -> Array:
        """The score from the rounds, with any McMahon start, but without bonuses and penalties."""
        whole, ledger = self.everyone, self.ledger

        def add_up() -> Array:
            return self.rounded(whole.total(ledger.scores[score].points) + whole.own(ledger.start))

        return self.own(whole.remember(("score", score), add_up))

    def rounded(self, score: Array) -> Array:
        """A score rounded down to whole points, where the event does that."""
        return score - score % self.ledger.scale if self.ledger.round_down else score

    @cached_property
    def row_of(self) -> Array:
        """Each player's position among the rows; NOBODY for those left out, and for NOBODY."""
        position = np.full(self.ledger.players + 1, NOBODY)
        position[self.rows] = np.arange(len(self.rows))
        return position

    def _own_cards(self, cards: Array) -> Array:
        return cards.take(self.rows, axis=0) if self._whole else cards

    @cached_property
    def _opponent_by_round(self) -> Array:
        """[round, player]"""
        return self._own_cards(self.ledger.cards.opponent).T.astype(np.intp, order="C")

    @cached_property
    def _result_by_round(self) -> Array:
        """[round, player]"""
        return self._own_cards(self.ledger.cards.result).T.astype(np.intp, order="C")

    @cached_property
    def _outcome_bit(self) -> Array:
        """Each outcome is one bit, so that a single look-up answers every `has`."""
        return self.fixed(np.array([1 << result.outcome for result in self.ledger.cards.results], np.int16))

    @cached_property
    def _open(self) -> Scenarios:
        """The open cells of these players, by row."""
        by_row = self.scenarios._replace(player=self.row_of[self.scenarios.player])
        return by_row.where(by_row.player != NOBODY) if self._whole else by_row
