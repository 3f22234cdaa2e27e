"""Every tie-break, found by code or by name."""

import re
from functools import cache

from tiebreak.engine.steps import Tiebreak
from tiebreak.tiebreaks import buchholz, encounter, go, lichess, magic, own_results, pokemon, ratings, teams, us_chess
from tiebreak.tiebreaks.declare import DECLARED, FIDE

# Importing a module declares its tie-breaks.
_MODULES = (own_results, encounter, buchholz, ratings, teams, us_chess, magic, pokemon, go, lichess)
_FAMILIES = ("fide", "us-chess", "mtg", "pokemon", "go", "lichess", "programs")


def _position(tiebreak: Tiebreak) -> tuple[int, list[int]]:
    return _FAMILIES.index(tiebreak.family), [int(part) for part in re.findall("[0-9]+", tiebreak.article)]


TIEBREAKS = tuple(sorted(DECLARED, key=_position))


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
