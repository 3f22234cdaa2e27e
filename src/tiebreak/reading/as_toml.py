"""House rules or a fund, given as a dictionary, as the file that it stands for.

It is then checked by the file's own reader, and a saved event or an exported TRF can hold its text.
"""

from collections.abc import Mapping
from datetime import date
from fractions import Fraction

import tomli_w

from tiebreak.messages.errors import InputError
from tiebreak.messages.words import quoted
from tiebreak.reading.frame_values import described, is_list, plain

_DEEPEST = 4  # a fund, its categories, one of them and its money


def as_toml(settings: Mapping[str, object], field: str) -> bytes:
    """A dictionary needs no `version`: later formats only add keys."""
    return tomli_w.dumps(_table({"version": 1, **settings}, field, 1)).encode("utf-8", "replace")


def _table(table: Mapping[str, object], field: str, depth: int) -> dict[str, object]:
    return {str(key): _value(value, str(key), field, depth) for key, value in table.items() if value is not None}


def _value(given: object, key: str, field: str, depth: int) -> object:
    """The value in the types that TOML has. A fraction that no decimal equals, such as a third, becomes text."""
    value = plain(given)
    if isinstance(value, Mapping) and depth < _DEEPEST:
        return _table(value, field, depth + 1)
    if is_list(value) and depth < _DEEPEST:
        return [_value(each, key, field, depth + 1) for each in value]
    if isinstance(value, Fraction):
        return float(value) if Fraction(repr(float(value))) == value else str(value)
    if isinstance(value, str | bool | int | float | date):
        return value
    raise InputError(
        f"In {field}, {quoted(key)} cannot hold {'a blank' if value is None else described(value)}.", field
    )
