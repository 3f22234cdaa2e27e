"""The players who are still level, in every scenario at once."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tiebreak.engine.exact import Values
from tiebreak.event.cards import Array

_INT64_BITS = 62  # less the sign, and one to spare


class MiniTable(NamedTuple):
    """One pass of a group rule, kept for explanations. Arrays run over the entries of `ties`."""

    ties: "Ties"
    title: str  # as it is written inside a sentence, unless it is the tie-break's name
    score: Values
    complete: str = ""  # how the rule reads a group in which all have met
    incomplete: str = ""
    games: Array | None = None  # [entry, round]: the rounds that were counted
    points: Values | None = None  # [player, round, scenario]
    unmet: Array | None = None  # members of the group with whom there was no counted game
    after: Array | None = None  # places once the pass was applied


class Places:
    """The place of each row in each scenario, refined step by step. Ties below `horizon` are left alone."""

    def __init__(self, rows: int, scenarios: int, horizon: int, trace: list[MiniTable] | None) -> None:
        # The last column stays 0: it is where NOBODY, as an index, points.
        self.place = np.zeros((scenarios, rows + 1), np.int16)
        self.place[:, :-1] = 1
        self.horizon = horizon
        self.trace = trace


class Ties(NamedTuple):
    """One entry per tied row and scenario. The entries of a group are adjacent."""

    places: Places
    row: Array
    scenario: Array
    size: Array  # [group]

    @classmethod
    def everyone(cls, places: Places) -> "Ties":
        scenarios, rows = places.place[:, :-1].shape
        whole = cls(
            places, np.tile(np.arange(rows), scenarios), np.arange(scenarios).repeat(rows), np.full(scenarios, rows)
        )
        return whole if rows > 1 else whole.where(whole.size > 1)

    @property
    def any(self) -> bool:
        return len(self.size) > 0

    @property
    def first(self) -> Array:
        """[group]: the position of its first entry."""
        starts: Array = self.size.cumsum() - self.size
        return starts

    @property
    def group(self) -> Array:
        """[entry]: its group's number, wide enough to multiply. NumPy's own choice has 32 bits in a browser."""
        return self.spread(np.arange(len(self.size), dtype=np.int64))

    @property
    def place(self) -> Array:
        current: Array = self.places.place[self.scenario, self.row]
        return current

    def spread(self, by_group: Array) -> Array:
        return by_group.repeat(self.size)

    def most(self, values: Array) -> Array:
        """[group]: the highest of its entries' values."""
        return np.maximum.reduceat(values, self.first)

    def least(self, values: Array) -> Array:
        return np.minimum.reduceat(values, self.first)

    def where(self, groups: Array) -> "Ties":
        entries = self.spread(groups).nonzero()[0]  # taking by position is several times quicker than by a mask
        return Ties(self.places, self.row.take(entries), self.scenario.take(entries), self.size.compress(groups))

    def joined(self, others: Sequence["Ties"]) -> "Ties":
        row, scenario, size = (
            np.concatenate(parts) for parts in zip(*(each[1:] for each in (self, *others)), strict=True)
        )
        return Ties(self.places, row, scenario, size)

    def level_with(self, rival: Array) -> Array:
        """[entry, round]: whether the row that `rival[row, round]` names is in the entry's own group."""
        place = self.places.place
        width = place.shape[1]
        cells = (rival % width).take(self.row, axis=0) + (self.scenario * width)[:, None]
        same: Array = place.ravel().take(cells) == self.place[:, None]
        return same

    def order(self, key: Array) -> Array:
        """The entries sorted within their groups by a non-negative key; equal ones keep their order."""
        combined = self.group * (int(key.max(initial=0)) + 1) + key
        shift = len(key).bit_length()
        if int(combined.max(initial=0)).bit_length() + shift > _INT64_BITS:
            return np.argsort(combined, kind="stable")
        # Sorting values that carry their own position is several times quicker than argsort.
        order: Array = np.sort(combined << shift | np.arange(len(key))) & ((1 << shift) - 1)
        return order

    def split(self, key: Array, table: MiniTable | None = None) -> tuple["Ties", "Ties"]:
        """Order each group by `key`, lowest first. Returns the groups it left whole, and the ties it newly made."""
        divided = self.most(key) != self.least(key)
        fresh = self.where(divided)
        if fresh.any:
            fresh = fresh._divide(key[self.spread(divided)])
        self._trace(table)
        return self.where(~divided), fresh

    def refine(self, key: Array, table: MiniTable | None = None) -> "Ties":
        """Order each group by `key`, and return all who are still level."""
        level = self._divide(key)
        self._trace(table)
        return level

    def exhaust(self, apply: Callable[["Ties"], tuple["Ties", "Ties"]]) -> tuple["Ties", "Ties"]:
        """Apply a split again to each tie that it leaves. Returns the groups it never divided, and the rest."""
        if not self.any:
            return self, self
        whole, fresh = apply(self)
        left = []
        while fresh.any:
            settled, fresh = apply(fresh)
            left.append(settled)
        return whole, fresh.joined(left)

    def _trace(self, table: MiniTable | None) -> None:
        if table and self.places.trace is not None:
            self.places.trace.append(table._replace(after=self.place))

    def _divide(self, key: Array) -> "Ties":
        order, first = self.order(key), self.first
        row, key = self.row[order], key[order]
        opens = np.empty(len(key) + 1, bool)  # whether each entry opens a new tie; the last one is past the end
        opens[1:-1] = key[1:] != key[:-1]
        opens[first] = opens[-1] = True
        edges = opens.nonzero()[0]
        starts = edges[:-1]
        before = self.places.place[self.scenario[first], self.row[first]]
        place = starts + self.spread(before - first)[starts]
        parts = Ties(self.places, row, self.scenario, edges[1:] - starts)
        self.places.place[self.scenario, row] = parts.spread(place)
        return parts.where((parts.size > 1) & (place <= self.places.horizon))
