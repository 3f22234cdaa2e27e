"""Settles who finishes where in a Swiss or round-robin tournament, and shows why.

The names in `__all__` are the whole public interface. The subpackages are not part of it.
"""

from typing import TYPE_CHECKING

from tiebreak.model.errors import InputError, LimitError, OptionError, TiebreakError

if TYPE_CHECKING:
    from tiebreak.api import buchholz, cumulative, explain, progressive, read, rules, standings

__all__ = [
    "InputError",
    "LimitError",
    "OptionError",
    "TiebreakError",
    "buchholz",
    "cumulative",
    "explain",
    "progressive",
    "read",
    "rules",
    "standings",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load NumPy and the library on first use, so that `tiebreak --help` answers at once."""
        if name not in __all__:
            raise AttributeError(f"module 'tiebreak' has no attribute {name!r}")
        import tiebreak.api

        return getattr(tiebreak.api, name)

    def __dir__() -> list[str]:
        return __all__
