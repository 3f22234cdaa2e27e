"""The values of NumPy, pandas and Polars as Python's own. The last two are known by their shape, never imported."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from tiebreak.messages import limits
from tiebreak.messages.words import quoted

_BLANKS = ("NAType", "NaTType", "MaskedConstant")  # by name, so that their modules need not be loaded


def plain(value: Any) -> Any:
    """None for NaN, NA and NaT, and 3 for 3.0, which is what one blank makes of a column of whole numbers."""
    if value is None or type(value) in (str, int):
        return value
    if isinstance(value, np.ndarray) and not value.ndim:
        value = value[()]
    if type(value).__name__ in _BLANKS:
        return None
    if isinstance(value, np.datetime64 | np.timedelta64):
        return value.astype(f"{value.dtype.char}8[us]").item()
    if isinstance(value, np.floating | Decimal):
        value = float(str(value))  # as it prints: a 32-bit 0.1 is not 0.10000000149
    elif isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float) and value != value:
        return None
    is_whole = isinstance(value, float | Fraction) and abs(value) < 10**limits.DIGITS and value == int(value)
    return int(value) if is_whole else value


def text_of(cell: object) -> str:
    """What a spreadsheet would show. A blank is empty."""
    value = plain(cell)
    if isinstance(value, float | Fraction):
        return f"{float(value):.15g}"  # 0.3 for 0.1 + 0.2
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, timedelta):
        return str(value).rpartition(" ")[2]
    if isinstance(value, date | time):
        return value.isoformat()
    return "" if value is None or str(value).isspace() else str(value)


def is_frame(value: object) -> bool:
    kind = type(value)  # asking a lazy frame itself for its columns would set it to work
    return hasattr(kind, "columns") and (hasattr(kind, "iloc") or hasattr(kind, "get_columns"))


def has_labels(value: Any) -> bool:
    """Whether this is a frame or a series of pandas whose index is more than whole numbers."""
    return hasattr(type(value), "iloc") and value.index.dtype.kind not in "iu"


def is_list(value: object) -> bool:
    """A list, a tuple, an array, a series or the like: not text, and not what only yields its keys."""
    if isinstance(value, list | tuple):
        return True
    is_other = isinstance(value, str | bytes | bytearray | Mapping) or is_frame(value)
    return isinstance(value, Iterable) and not is_other and getattr(value, "ndim", 1) > 0


def described(value: object) -> str:
    """For a message about an argument of the wrong kind."""
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if value is None or isinstance(value, bool | int | float):
        return quoted(value).strip("'")
    name = type(value).__name__
    return f"{'an' if name[0] in 'AEIOUaeiou' else 'a'} {name}"


def is_table(value: object) -> bool:
    if isinstance(value, list | tuple):
        return bool(value) and all(isinstance(row, Mapping) and not any(map(is_list, row.values())) for row in value)
    return isinstance(value, Mapping) or is_frame(value)
