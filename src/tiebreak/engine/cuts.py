"""Cuts mark the terms that they drop (C.07 14 and 16.5)."""

import numpy as np

from tiebreak.engine.exact import magnitude
from tiebreak.engine.terms import NEVER, Terms, add_up
from tiebreak.event.cards import Array

_LONG_EVENT = 9  # rounds (US Chess 34E1)


def cut(terms: Terms, low: Array | int, high: Array | int = 0) -> Terms:
    """Drop the `low` least significant terms, then the `high` most significant. Counts may differ by player."""
    lows, highs = (min(magnitude(each), terms.value.shape[1]) for each in (low, high))
    if not lows and not highs:
        return terms
    value = terms.value
    keys = [value] if terms.key is None else [terms.key, value]
    kept = terms.counted
    for made in range(lows):
        kept = kept & ~_for_those(_least_significant(kept, kept & terms.voluntary, keys), low, made)
    after_lows = kept
    for made in range(highs):
        kept = kept & ~_for_those(_least(kept, [-key for key in keys]), high, made)
    return terms._replace(cut=terms.counted & ~kept, cut_high=after_lows & ~kept if highs else NEVER)


def _least_significant(kept: Array, voluntary: Array, keys: list[Array]) -> Array:
    """16.5.1: a voluntary unplayed round goes in place of the least, unless that would cost the player less."""
    value, has_one = keys[-1], voluntary.any(axis=1, keepdims=True)
    if len(keys) == 1 or not has_one.any():  # in a cut by value it never costs less, so it always goes
        return _least(voluntary | (kept & ~has_one), keys)
    least, instead = _least(kept, keys), _least(voluntary, keys[::-1])
    swap = has_one & (add_up(value, instead) >= add_up(value, least))
    return (instead & swap) | (least & ~swap)


def _for_those(dropped: Array, wanted: Array | int, made: int) -> Array:
    return dropped if isinstance(wanted, int) else dropped & (wanted > made)


def _least(among: Array, keys: list[Array]) -> Array:
    """One round per player: that with the least first key, then the least second key, then the earliest."""
    rounds = keys[0].shape[1]
    for key in (*keys, np.arange(rounds, dtype=np.int16)[None, :, None]):
        # Shifted below zero and multiplied by the mask, which is several times quicker than np.where.
        shifted = (key - (int(key.max()) + 1)) * among
        among = among & (shifted == shifted.min(axis=1, keepdims=True))
    return among


def median_count(rounds: int) -> int:
    """US Chess 34E1: a median drops one score from an end, or two from nine rounds."""
    return 2 if rounds >= _LONG_EVENT else 1


def modified_median_counts(lead: Array, rounds: int) -> tuple[Array, Array]:
    """How many low and high terms go (34E1). `lead` has the sign of the score less half the maximum."""
    return (lead >= 0) * median_count(rounds), (lead <= 0) * median_count(rounds)
