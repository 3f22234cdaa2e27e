"""The headings of a table, and the words around it, that are not in the catalogue of tie-breaks."""

import re
from typing import NamedTuple

from tiebreak.ranking.own_list import AS_PRINTED
from tiebreak.ranking.standings_alone import ORDER
from tiebreak.rulebooks import lookup
from tiebreak.tiebreaks import catalogue


class ColumnHeading(NamedTuple):
    code: str
    name: str
    aliases: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()  # the headings of our own tables that it explains, spelt as they are there


PRINTED = ColumnHeading(AS_PRINTED, "A column used as printed", ("as printed", "TB"))
ROUND = ColumnHeading("Round", "A round of the crosstable", ("crosstable", "wall chart", "Rd"))
RANK = ColumnHeading("Rank", "Rank", ("Rk", "shared", "Pos"), ("Place", "Overall"))
RATING_CHANGE = ColumnHeading("Rating change", "Rating change", ("rtg change", "Elo change"))
TIEBREAK = ColumnHeading("Tie-break", "What a tie-break is", ("tie-breaks", "tiebreaker", "tie", "same points"))
HEADINGS = (
    TIEBREAK,
    ColumnHeading("PLAYOFF", "Play-off", ("armageddon", "blitz play-off")),
    ColumnHeading("LOTS", "Drawing of lots", ("lot", "coin toss", "coin flip", "random")),
    ColumnHeading(ORDER, "Table's order"),
    PRINTED,
    RANK,
    ColumnHeading("Played", "Games played", ("games",)),
    ColumnHeading("Drawn", "Games drawn", ("draws",)),
    ColumnHeading("Lost", "Games lost", ("losses",)),
    ColumnHeading("Bye", "Byes and forfeits", ("byes", "forfeit", "unplayed", "dummy", "virtual opponent")),
    ColumnHeading("Record", "Record", ("W-L-D", "W-D-L", "W-L-T"), ("W", "D", "L")),
    RATING_CHANGE,
    ROUND,
    ColumnHeading("Swiss", "Swiss system"),
    ColumnHeading("Top cut", "Top cut", ("knockout", "top 8", "final table", "semifinal")),
    ColumnHeading("Round robin", "Round robin", ("all-play-all",)),
    ColumnHeading(
        "Details",
        "A player's details",
        ("SNo", "FED"),
        (
            "Name",
            "Player",
            "No.",
            "Rating",
            "Title",
            "Federation",
            "FIDE ID",
            "Sex",
            "Born",
            "Club",
            "Group",
            "Team",
            "Board",
        ),
    ),
    ColumnHeading("Working", "How a figure is reached", (), ("Opponent", "Result", "Value", "Reason", "Step")),
    ColumnHeading("Article", "Code, article and meaning", (), ("Code", "Meaning")),
    ColumnHeading("Not met", "Games among the tied players", (), ("Games",)),
    ColumnHeading(
        "Running score",
        "The running score",
        (),
        ("Results", "Running", "Contributes", "Difference", "Flags", "Cut progressive", "Cut cumulative"),
    ),
    ColumnHeading("Opponents' total", "Opponents' total", (), ("Opponent's score",)),
    ColumnHeading("Trim", "Scores kept and dropped", (), ("System", "Kept", "Dropped")),
    ColumnHeading("Move", "A comparison of rules", ("compare",), ("Was",)),
    ColumnHeading("Now", "Now"),
    ColumnHeading(
        "Audit",
        "An audit of a published table",
        (),
        ("Column", "Is", "Under", "Matched", "Note", "Published", "Computed", "Would be"),
    ),
    ColumnHeading("Why", "Why"),
    ColumnHeading(
        "Forecast",
        "A forecast",
        ("what if",),
        (
            "Status",
            "Best",
            "Worst",
            "Best seen",
            "Worst seen",
            "Chance",
            "Out of 100",
            "Game",
            "First wins",
            "Draw",
            "Second wins",
        ),
    ),
    ColumnHeading("As posted", "A forecast from posted standings", (), ("Ties lost", "Ties won")),
    ColumnHeading("Prize", "A prize list", ("prizes",), ("Category", "Money", "Items", "Signature")),
    ColumnHeading("Counted", "Club teams", (), ("Incomplete", "PLACES")),
    ColumnHeading(
        "Series", "A series of events", ("grand prix",), ("Event", "Standings", "FIRSTS", "DISCARD", "EVENTS")
    ),
)
_ANSWERS = {column: each.code for each in HEADINGS for column in (each.code, *each.columns)}
_ANSWERS |= dict.fromkeys(("Pts", "Points", "Score", "Final score"), "PTS")
_ANSWERS |= {name: name for name in ("Won", "Percentage", "Progressive", "Cumulative", *lookup.RULEBOOKS)}
_ANSWERS_BY_SHAPE = {
    r"(?:R|Game )[0-9]+": "Round",
    r"[0-9]+": "Series",
    r"P[0-9]+": "Counted",
    "Under .+": "Move",
    "Against .+": "Forecast",
}


def query_for(heading: str) -> str | None:
    """What to look up for a heading of our own tables. None for the user's own words, such as a player's name."""
    if heading in _ANSWERS:
        return _ANSWERS[heading]
    if heading.isupper() and is_tiebreak(heading):
        return heading.partition("#")[0]
    return next((query for shape, query in _ANSWERS_BY_SHAPE.items() if re.fullmatch(shape, heading)), None)


def is_tiebreak(code: str) -> bool:
    """A play-off, lots and a column used as printed are no tie-breaks that a list can name."""
    return catalogue.find(re.split("[/:#]", code)[0]) is not None
