"""A recipe is a reading as plain data. A program's dialect, a solved notation and a taught one are all recipes."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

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


@cache
def shipped() -> list[Recipe]:
    import tomllib

    paths = sorted(Path(__file__).with_name("recipes").glob(f"*{EXTENSION}"))
    texts = (tomllib.loads(path.read_text("utf-8")) for path in paths)
    return [Recipe(**{key: value for key, value in each.items() if key != "version"}) for each in texts]
