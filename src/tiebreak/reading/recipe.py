"""A recipe is a reading as plain data. A program's dialect, a solved notation and a taught one are all recipes."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tiebreak.event.inspection import Inspection
from tiebreak.messages.notices import Notice, warning

ROUNDS, GRID, LIST, STANDINGS = LAYOUTS = ("rounds", "grid", "list", "standings")
SLOTS = ("opponent", "colour", "result", "handicap")
# What a mark may be besides an outcome: one that follows a result, or stands in place of an opponent.
FORFEIT, NOBODY = "forfeit", "nobody"
EXTENSION = ".recipe"


class Recipe(NamedTuple):
    name: str = ""
    headings: Sequence[str] = ()  # of the table that it was made from
    table: int | None = None
    layout: str | None = None
    teams: bool | None = None
    cell: Sequence[str] = ()  # the slots of a round's cell, in order
    columns: Mapping[str, str] = {}  # each one's role, by its heading or number
    marks: Mapping[str, str] = {}  # beside an opponent
    alone: Mapping[str, str] = {}  # with no opponent
    means: Mapping[str, str] = {}  # whole cells


def headings_of(inspection: Inspection) -> list[str]:
    """What stays the same from one week's table to the next: not the number of rounds, nor a grid's opponents."""
    own = (each.heading for each in inspection.columns if each.role != "opponent" or inspection.kind != GRID)
    return list(dict.fromkeys(filter(None, (re.sub(r"[0-9]+", "", heading).strip(" .") for heading in own))))


def about_the_fit(recipe: Recipe, inspection: Inspection) -> list[Notice]:
    """A role for a column that is not there has no effect, and one by number may now be another column's."""
    found = {heading.casefold() for heading in headings_of(inspection)}
    missing = [heading for heading in recipe.headings if heading.casefold() not in found]
    return [warning("recipe-does-not-fit", headings=missing).set_by("recipe")] if missing and recipe.columns else []


@cache
def shipped() -> list[Recipe]:
    import tomllib

    paths = sorted(Path(__file__).with_name("recipes").glob(f"*{EXTENSION}"))
    texts = (tomllib.loads(path.read_text("utf-8")) for path in paths)
    return [Recipe(**{key: value for key, value in each.items() if key != "version"}) for each in texts]
