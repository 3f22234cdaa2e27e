"""Every tie-break, found by code or by name."""

import re
from functools import cache

from tiebreak.engine.steps import Tiebreak
from tiebreak.tiebreaks import buchholz, encounter, own_results, progressive, ratings
from tiebreak.tiebreaks.declare import DECLARED, FIDE

_MODULES = [module.__name__ for module in (own_results, encounter, progressive, buchholz, ratings)]
_IN_ORDER = sorted(DECLARED, key=lambda each: _MODULES.index((each.value or each.group).__module__))
TIEBREAKS = tuple(sorted(_IN_ORDER, key=lambda each: each.family == "programs"))


def spelling(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", name.upper())


@cache
def _by_spelling() -> dict[str, list[Tiebreak]]:
    found: dict[str, list[Tiebreak]] = {}
    for each in TIEBREAKS:
        for name in (each.code, each.name, *each.aliases):
            found.setdefault(spelling(name), []).append(each)
    return found


def find(name: str, family: str = FIDE.name) -> Tiebreak | None:
    """The tie-break of this name; where several families use the name, this family's."""
    found = _by_spelling().get(spelling(name), [])
    return next((each for each in found if each.family == family), found[0] if found else None)
