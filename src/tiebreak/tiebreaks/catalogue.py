"""Every tie-break, found by code or by name."""

import re

from tiebreak.engine.steps import Tiebreak
from tiebreak.tiebreaks import (
    buchholz,
    encounter,
    go,
    leagues,
    lichess,
    magic,
    olympiad,
    own_results,
    pokemon,
    ratings,
    schedule_strength,
    scores,
    teams,
    us_chess,
)
from tiebreak.tiebreaks.family import DECLARED, FIDE

# Importing a module declares its tie-breaks.
_MODULES = (
    own_results,
    encounter,
    buchholz,
    ratings,
    teams,
    us_chess,
    magic,
    pokemon,
    go,
    lichess,
    leagues,
    scores,
    schedule_strength,
    olympiad,
)
_FAMILIES = ("fide", "us-chess", "mtg", "pokemon", "go", "lichess", "tabletop", "olympiad", "programs")


def _position(tiebreak: Tiebreak) -> tuple[int, list[int]]:
    return _FAMILIES.index(tiebreak.family), [int(part) for part in re.findall("[0-9]+", tiebreak.article)]


TIEBREAKS = tuple(sorted(DECLARED, key=_position))


_PUNCTUATION = re.compile(r"[\W_]")


def spelling(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return _PUNCTUATION.sub("", name.upper())


_BY_SPELLING: dict[str, list[Tiebreak]] = {}
for _each in TIEBREAKS:
    for _name in (_each.code, _each.name, *_each.aliases):
        _BY_SPELLING.setdefault(spelling(_name), []).append(_each)


def meanings(name: str) -> list[Tiebreak]:
    """Every tie-break of this name, FIDE's first."""
    return _BY_SPELLING.get(spelling(name), [])


def find(name: str, family: str = FIDE.name) -> Tiebreak | None:
    """This family's tie-break of this name, or with the code that the name stands for; failing those, another's."""
    found = meanings(name)
    same_code = [other for each in found for other in meanings(each.code)]
    return next((each for each in (*found, *same_code) if each.family == family), found[0] if found else None)


def is_tiebreak(code: str) -> bool:
    """A play-off, lots and a column used as printed are no tie-breaks that a list can name."""
    return find(re.split("[/:#]", code)[0]) is not None
