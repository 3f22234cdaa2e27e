"""Places inside a category, in each scenario."""

import numpy as np

from tiebreak.event.cards import Array
from tiebreak.forecast.bounds import Bounds
from tiebreak.ranking.preparation import PreparedSection


def rivals(prepared: PreparedSection, rows: Array, found: Bounds) -> Array:
    """Outsiders who may end level with these players. Under a rule such as direct encounter they affect the order."""
    if prepared.within is None or not len(rows) or not any(step.tiebreak.group for step in prepared.steps):
        return rows[:0]
    may_tie = (found.high >= found.low[rows].min()) & (found.low <= found.high[rows].max())
    return np.flatnonzero(may_tie & ~prepared.within)


def members_up_to(places: Array, members: Array, limit: Array) -> Array:
    """How many members have a place of at most `limit`. Both are [scenario, row], and `members` is [row]."""
    scenarios, width = len(places), int(max(places.max(), limit.max())) + 1
    cells = places[:, members] + width * np.arange(scenarios)[:, None]
    running = np.bincount(cells.ravel(), minlength=scenarios * width).reshape(scenarios, width).cumsum(axis=1)
    return np.take_along_axis(running, limit.astype(np.intp), axis=1)
