"""Exact numbers as people read them."""

from collections.abc import Iterable
from fractions import Fraction

Number = int | Fraction


def fixed(value: Number, decimals: int) -> str:
    """`value` to so many decimals, rounded half up."""
    units = (2 * abs(value.numerator) * 10**decimals + value.denominator) // (2 * value.denominator)
    digits = str(units).rjust(decimals + 1, "0")
    sign = "-" if value < 0 and units else ""
    return f"{sign}{digits[:-decimals]}.{digits[-decimals:]}" if decimals else sign + digits


def show(value: Number | None, decimals: int = 4) -> str:
    """The shortest spelling, to at most so many decimals; a dash for no value."""
    if value is None:
        return "-"
    return fixed(value, decimals).rstrip("0").rstrip(".") if decimals else fixed(value, 0)


def show_column(values: Iterable[Number | None]) -> dict[Number | None, str]:
    """Spellings with one number of decimals for a column, enough to tell different values apart."""
    distinct = {value for value in values if value is not None}
    decimals = next((n for n in (0, 1) if all(10**n % value.denominator == 0 for value in distinct)), 2)
    while decimals < 8 and len({fixed(value, decimals) for value in distinct}) < len(distinct):
        decimals += 1
    return {None: "-", **{value: fixed(value, decimals) for value in distinct}}
