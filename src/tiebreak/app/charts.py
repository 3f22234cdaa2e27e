"""Where things go in the charts. The templates draw them as SVG."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tiebreak.messages.figures import Number

WIDTH, HEIGHT = 420, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 16, 14, 34
MOST_LINES = 8  # as many colours as can be told apart
_MOST_EVEN_PLACES = 16  # with more, evenly spaced places would crowd the leaders together
_MOST_Y_STEPS, _MOST_X_STEPS = 7, 10  # between ticks, so that their labels do not touch
_UNEVEN_TICKS = (1, 3, 10, 30, 100, 300, 1000, 3000, 10_000)


class Line(NamedTuple):
    label: str
    points: list[tuple[float, float]]


class LineChart(NamedTuple):
    lines: list[Line]
    x_ticks: list[tuple[float, int]]
    y_ticks: list[tuple[float, int]]
    left: int = _LEFT
    right: int = WIDTH - _RIGHT


def lines(series: Sequence[tuple[str, Sequence[Number]]], places: bool = False) -> LineChart:
    """A line of values by round for each label. Places run downwards from 1."""
    series = series[:MOST_LINES]
    rounds = max(len(values) for _, values in series)
    least = 1 if places else 0
    most = max(ceil(max(max(values) for _, values in series)), least + 1)
    uneven = places and most > _MOST_EVEN_PLACES

    def x(round_: int) -> float:
        return round(_LEFT + 12 + (WIDTH - _LEFT - _RIGHT - 12) * (round_ - 1) / max(rounds - 1, 1), 1)

    def y(value: Number) -> float:
        share = float((value - least) / (most - least))
        if uneven:
            share **= 0.5  # gives the leading places room, however far down someone once was
        return round(_TOP + (HEIGHT - _TOP - _BOTTOM) * (share if places else 1 - share), 1)

    if uneven:
        ticks = [tick for tick in _UNEVEN_TICKS if tick <= most]
    else:
        ticks = list(range(least, most + 1, ceil((most - least) / _MOST_Y_STEPS)))
    return LineChart(
        [Line(label, [(x(r), y(v)) for r, v in enumerate(values, 1)]) for label, values in series],
        [(x(round_), round_) for round_ in range(1, rounds + 1, ceil(rounds / _MOST_X_STEPS))],
        [(y(tick), tick) for tick in ticks],
    )


def bar_heights(values: Sequence[Number], tallest: int) -> list[float]:
    return [round(float(tallest * value / (max(values) or 1)), 1) for value in values]
