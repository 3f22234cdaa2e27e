"""The headings of a table, and the words around it, that are not in the catalogue of tie-breaks."""

from typing import NamedTuple

from tiebreak.analysis.own_list.entries import AS_PRINTED
from tiebreak.analysis.without_games import ORDER


class ColumnHeading(NamedTuple):
    code: str
    name: str
    aliases: tuple[str, ...] = ()


PRINTED = ColumnHeading(AS_PRINTED, "A column used as printed", ("as printed", "TB", "tie-break"))
ROUND = ColumnHeading("Round", "A round of the crosstable", ("crosstable", "wall chart", "Rd"))
HEADINGS = (
    ColumnHeading("PLAYOFF", "Play-off", ("armageddon", "blitz play-off")),
    ColumnHeading("LOTS", "Drawing of lots", ("lot", "coin toss", "coin flip", "random")),
    ColumnHeading(ORDER, "Table's order"),
    PRINTED,
    ColumnHeading("Rank", "Rank", ("place", "Rk", "overall", "shared")),
    ColumnHeading("Played", "Games played", ("games",)),
    ColumnHeading("Drawn", "Games drawn", ("draws",)),
    ColumnHeading("Lost", "Games lost", ("losses",)),
    ColumnHeading("Bye", "Byes and forfeits", ("byes", "forfeit", "unplayed", "dummy", "virtual opponent")),
    ColumnHeading("Record", "Record", ("W", "D", "L", "W-L-D", "W-D-L", "W-L-T")),
    ROUND,
    ColumnHeading("Swiss", "Swiss system"),
    ColumnHeading("Round robin", "Round robin", ("all-play-all",)),
    ColumnHeading(
        "Details",
        "A player's details",
        ("name", "No.", "title", "federation", "FIDE ID", "sex", "born", "club", "group", "team", "board"),
    ),
)
