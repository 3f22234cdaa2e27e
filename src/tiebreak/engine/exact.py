"""Exact arithmetic on arrays. No float is used, and no integer can overflow."""

from math import lcm
from typing import Any, NamedTuple

import numpy as np

from tiebreak.event.cards import Array
from tiebreak.event.numbers import exact
from tiebreak.messages.figures import Number

_DENSE_BITS = 24  # a key this small can be combined with a group and a position in one int64


def fitting(bound: int) -> np.dtype[Any]:
    """The narrowest type that holds ±bound with room to spare; past int64, Python's own integers."""
    # One bit goes on the sign, and one lets two such numbers be added or compared by their difference.
    for dtype, bits in ((np.int16, 14), (np.int32, 30), (np.int64, 62)):
        if bound < 1 << bits:
            return np.dtype(dtype)
    return np.dtype(object)


def magnitude(values: Array | int) -> int:
    if isinstance(values, int):
        return abs(values)
    return max(-int(values.min(initial=0)), int(values.max(initial=0)))


def times(first: Array, second: Array | int) -> Array:
    """The product, in a type wide enough for it."""
    dtype = fitting(max(magnitude(first), 1) * max(magnitude(second), 1))
    product: Array = first.astype(dtype, copy=False) * np.asarray(second).astype(dtype, copy=False)
    return product


def either(mask: Array, chosen: Array, otherwise: Array | int) -> Array:
    """For integers, as `np.where`, which is several times slower. `fitting` leaves room for the difference."""
    values: Array = (chosen - otherwise) * mask + otherwise
    return values


def half_up(numerator: Array, denominator: Array | int) -> Array:
    """The quotient rounded as the rulebooks do: 2000.5 becomes 2001."""
    rounded: Array = (times(numerator, 2) + denominator) // (2 * denominator)
    return rounded


def dense(values: Array) -> Array:
    """Small non-negative int64 values in the same order as these."""
    least, most = int(values.min(initial=0)), int(values.max(initial=0))
    if values.dtype == object or most - least >= 1 << _DENSE_BITS:
        return np.unique(values, return_inverse=True)[1].reshape(values.shape).astype(np.int64, copy=False)
    shifted: Array = values.astype(np.int64) - least
    return shifted


class Values(NamedTuple):
    """Fractions, as arrays that broadcast together. A denominator of 0 means no value."""

    numerator: Array
    denominator: Array | int = 1

    @classmethod
    def constant(cls, numerator: int, denominator: int = 1) -> "Values":
        return cls(np.full((1, 1, 1), numerator, fitting(abs(numerator))), denominator)

    def at(self, *index: Array | int) -> "Values":
        """The values at an index, where an axis of length 1 serves every position."""
        denominator = self.denominator if isinstance(self.denominator, int) else pick(self.denominator, *index)
        return Values(pick(self.numerator, *index), denominator)

    def number(self, *index: int) -> Number | None:
        numerator, denominator = self.at(*index)
        return exact(int(numerator), int(denominator)) if denominator else None

    def numbers(self) -> list[Number | None]:
        """All values, flattened. Equal ones share one object, which keeps a large table quick to build."""
        if isinstance(self.denominator, int):
            unit, numerators = self.denominator, self.numerator.ravel().tolist()
            return list(map({each: exact(each, unit) for each in set(numerators)}.__getitem__, numerators))
        pairs = list(zip(*(part.ravel().tolist() for part in np.broadcast_arrays(*self)), strict=True))
        return list(map({pair: exact(*pair) if pair[1] else None for pair in set(pairs)}.__getitem__, pairs))

    def sort_key(self, lower_first: bool) -> Array:
        """Non-negative integers that put the better value first and no value last."""
        numerator = self.numerator if lower_first else -self.numerator
        if isinstance(self.denominator, int):
            return dense(numerator) if self.denominator else np.zeros(numerator.shape, np.int64)
        # Different fractions with denominators up to d differ by at least 1/d², so flooring keeps them apart.
        divisor = self.denominator // max(int(np.gcd.reduce(self.denominator, axis=None)), 1)
        key = dense(times(numerator, magnitude(divisor) ** 2) // np.maximum(divisor, 1))
        return np.where(divisor == 0, key.max(initial=0) + 1, key)

    def over_one_denominator(self) -> tuple[Array, int]:
        """Numerators over the least denominator that they all share; no value becomes 0."""
        if isinstance(self.denominator, int):
            return self.numerator, self.denominator
        denominator = self.denominator
        distinct, position = np.unique(denominator, return_inverse=True)
        common = lcm(*(int(each) for each in distinct if each))
        factors = np.array([common // int(each) if each else 0 for each in distinct], fitting(common))
        return times(self.numerator, factors[position].reshape(denominator.shape)), common


def pick(array: Array, *index: Array | int) -> Array:
    """`array[index]`, where an axis of length 1 serves every position."""
    found: Array = array[tuple(at if size > 1 else at * 0 for at, size in zip(index, array.shape, strict=False))]
    return found
