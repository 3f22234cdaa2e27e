"""Settles who finishes where in a Swiss or round-robin tournament, and shows why.

The names in `__all__` are the whole public interface. The subpackages are not part of it.
"""

from typing import TYPE_CHECKING

from tiebreak.messages import display
from tiebreak.messages.errors import InputError, LimitError, OptionError, TiebreakError

if TYPE_CHECKING:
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
    from tiebreak.auditing.findings import Audit
    from tiebreak.calculators.buchholz import Buchholz
    from tiebreak.calculators.progressive import Progressive
    from tiebreak.club_teams.clubs import Clubs
    from tiebreak.combining import clubs, series
    from tiebreak.event.game_list import Game
    from tiebreak.event.inspection import Inspection
    from tiebreak.event.players import Player
    from tiebreak.event.section import Section as Tournament
    from tiebreak.forecast.chances import Forecast
    from tiebreak.glossary.reference import Reference
    from tiebreak.prize_giving.awards import Prizes
    from tiebreak.ranking.compare import Comparison
    from tiebreak.ranking.explain import Explanation
    from tiebreak.ranking.standings import Standings
    from tiebreak.saved.document import SavedEvent
    from tiebreak.saving import save
    from tiebreak.season.table import Series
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
    "Audit": "auditing.findings",
    "Buchholz": "calculators.buchholz",
    "Clubs": "club_teams.clubs",
    "clubs": "combining",
    "Series": "season.table",
    "series": "combining",
    "Comparison": "ranking.compare",
    "Explanation": "ranking.explain",
    "Forecast": "forecast.chances",
    "Game": "event.building",
    "Prizes": "prize_giving.awards",
    "Progressive": "calculators.progressive",
    "Reference": "glossary.reference",
    "SavedEvent": "saved.document",
    "save": "saving",
    "serve": "server.listening",
}


def _drawn(result: object) -> str:
    from tiebreak.writers.notebook import fragment

    return fragment(result)


display.draw = _drawn

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load NumPy and the library on first use, so that `tiebreak --help` answers at once."""
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module 'tiebreak' has no attribute {name!r}")
        return getattr(import_module(f"tiebreak.{_HOMES.get(name, 'api')}"), name)

    def __dir__() -> list[str]:
        return __all__
