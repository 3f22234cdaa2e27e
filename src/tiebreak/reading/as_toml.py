"""House rules or a fund, given as a dictionary, as the file that it stands for.

It is then checked by the file's own reader, and a saved event or an exported TRF can hold its text.
"""

import json
from collections.abc import Mapping
from fractions import Fraction

from tiebreak.messages.errors import InputError
from tiebreak.messages.words import quoted
from tiebreak.reading.frame_values import described, is_list, plain

_DEEPEST = 4  # a fund, its categories, one of them and its money


def as_toml(settings: Mapping[str, object], field: str) -> bytes:
    """Without a `version`, a dictionary is in format 1 for good."""
    return "".join(f"{pair}\n" for pair in _pairs({"version": 1, **settings}, field, 1)).encode("utf-8", "replace")


def _pairs(table: Mapping[str, object], field: str, depth: int) -> list[str]:
    stated = {str(key): value for key, value in table.items() if value is not None}
    return [f"{_text(key)} = {_value(value, key, field, depth)}" for key, value in stated.items()]


def _text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _value(given: object, key: str, field: str, depth: int) -> str:
    value = plain(given)
    if isinstance(value, Mapping) and depth < _DEEPEST:
        return f"{{ {', '.join(_pairs(value, field, depth + 1))} }}"
    if is_list(value) and depth < _DEEPEST:
        return f"[{', '.join(_value(each, key, field, depth + 1) for each in value)}]"
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, Fraction):
        return repr(float(value)) if Fraction(repr(float(value))) == value else _text(str(value))
    if isinstance(value, bool | int | float):
        return str(value).lower()
    raise InputError(
        f"In {field}, {quoted(key)} cannot hold {'a blank' if value is None else described(value)}.", field
    )
