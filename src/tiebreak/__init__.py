"""Settles who finishes where in a Swiss or round-robin tournament, and shows why.

The names in `__all__` are the whole public interface. The subpackages are not part of it.
"""

from typing import TYPE_CHECKING

from tiebreak.model.errors import InputError, LimitError, OptionError, TiebreakError

if TYPE_CHECKING:
    from tiebreak.analysis.audit.findings import Audit
    from tiebreak.analysis.calculators.buchholz import Buchholz
    from tiebreak.analysis.calculators.progressive import Progressive
    from tiebreak.analysis.combined.clubs import Clubs
    from tiebreak.analysis.combined.season import Series
    from tiebreak.analysis.compare import Comparison
    from tiebreak.analysis.explain import Explanation
    from tiebreak.analysis.prizes.awards import Prizes
    from tiebreak.analysis.reference import Reference
    from tiebreak.analysis.saved.document import SavedEvent
    from tiebreak.analysis.standings import Standings
    from tiebreak.analysis.whatif.outlook import Forecast
    from tiebreak.api import (
        audit,
        buchholz,
        compare,
        cumulative,
        explain,
        export,
        inspect,
        prizes,
        progressive,
        read,
        rules,
        standings,
        tournament,
        whatif,
    )
    from tiebreak.combining import clubs, series
    from tiebreak.model.games import Game
    from tiebreak.model.inspection import Inspection
    from tiebreak.model.tournament import Player, Tournament
    from tiebreak.saving import save
    from tiebreak.server.listening import serve

__version__ = "1.0.0"  # the build reads it from here

__all__ = [
    "Audit",
    "Buchholz",
    "Clubs",
    "Comparison",
    "Explanation",
    "Forecast",
    "Game",
    "InputError",
    "Inspection",
    "LimitError",
    "OptionError",
    "Player",
    "Prizes",
    "Progressive",
    "Reference",
    "SavedEvent",
    "Series",
    "Standings",
    "TiebreakError",
    "Tournament",
    "audit",
    "buchholz",
    "clubs",
    "compare",
    "cumulative",
    "explain",
    "export",
    "inspect",
    "prizes",
    "progressive",
    "read",
    "rules",
    "save",
    "series",
    "serve",
    "standings",
    "tournament",
    "whatif",
]

_HOMES = {
    "Audit": "analysis.audit.findings",
    "Buchholz": "analysis.calculators.buchholz",
    "Clubs": "analysis.combined.clubs",
    "clubs": "combining",
    "Series": "analysis.combined.season",
    "series": "combining",
    "Comparison": "analysis.compare",
    "Explanation": "analysis.explain",
    "Forecast": "analysis.whatif.outlook",
    "Game": "model.games",
    "Prizes": "analysis.prizes.awards",
    "Progressive": "analysis.calculators.progressive",
    "Reference": "analysis.reference",
    "SavedEvent": "analysis.saved.document",
    "save": "saving",
    "serve": "server.listening",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load NumPy and the library on first use, so that `tiebreak --help` answers at once."""
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module 'tiebreak' has no attribute {name!r}")
        return getattr(import_module(f"tiebreak.{_HOMES.get(name, 'api')}"), name)

    def __dir__() -> list[str]:
        return __all__
