"""A printed column as figures."""

from math import lcm

import numpy as np

from tiebreak.engine.exact import Values, fitting, times
from tiebreak.event.cards import Array
from tiebreak.event.numbers import parse_number
from tiebreak.event.published import PrintedColumn
from tiebreak.messages.figures import Number


class Printed:
    """A column's figures, and the rounding that its spelling allows."""

    def __init__(self, column: PrintedColumn) -> None:
        self.column = column
        known = {text: parse_number(text) for text in set(column.texts)}
        self.figures: list[Number | None] = [known[text] for text in column.texts]
        numbers = {text: number for text, number in known.items() if number is not None}
        self.decimals = max((len(text.replace(",", ".").partition(".")[2]) for text in numbers), default=0)
        self.unit = lcm(*(number.denominator for number in numbers.values()))
        scaled = {text: int((figure or 0) * self.unit) for text, figure in known.items()}
        self.scaled = np.array([scaled[text] for text in column.texts], fitting(max(map(abs, scaled.values()))))
        self.given = np.array([figure is not None for figure in self.figures])

    @property
    def values(self) -> Values:
        return Values(self.scaled, self.given.astype(fitting(self.unit)) * self.unit)

    def agrees(self, values: Values, players: Array | slice = slice(None)) -> Array:
        """Where these players' computed values could be printed like this. An empty cell agrees with anything."""
        scaled = self.scaled[players]
        denominator = np.broadcast_to(np.asarray(values.denominator), scaled.shape)
        over = times(values.numerator, self.unit) - times(scaled, denominator)
        whole = times(denominator, self.unit)
        over = times(over, 2 * 10**self.decimals)
        if not isinstance(values.denominator, int):
            close = (over >= -whole) & (over < times(whole, 2))  # a mean may be rounded or cut short
        elif self.decimals:
            close = abs(over) <= whole
        else:
            close = over == 0
        agreed: Array = np.where(denominator == 0, scaled == 0, close) | ~self.given[players]
        return agreed
