"""The headings of a table, and the words around it, that are not in the catalogue of tie-breaks."""

import re
from typing import NamedTuple

from tiebreak.messages.words import say, say_as
from tiebreak.ranking.own_list import AS_PRINTED
from tiebreak.ranking.standings_alone import ORDER
from tiebreak.rulebooks import lookup
from tiebreak.tiebreaks import catalogue


class ColumnHeading(NamedTuple):
    """Only the name follows the language. The rest is matched against the English of a heading."""

    code: str
    name: str
    aliases: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()  # the headings of our own tables that it explains, spelt as they are there


PRINTED = ColumnHeading(AS_PRINTED, say("A column used as printed"), ("as printed", "TB"))
ROUND = ColumnHeading("Round", say("A round of the crosstable"), ("crosstable", "wall chart", "Rd"))
RANK = ColumnHeading("Rank", say("Rank"), ("Rk", "shared", "Pos"), ("Place", "Overall"))
RATING_CHANGE = ColumnHeading("Rating change", say("Rating change"), ("rtg change", "Elo change"))
TIEBREAK = ColumnHeading("Tie-break", say("What a tie-break is"), ("tie-breaks", "tiebreaker", "tie", "same points"))
HEADINGS = (
    TIEBREAK,
    ColumnHeading("PLAYOFF", say("Play-off"), ("armageddon", "blitz play-off")),
    ColumnHeading("LOTS", say("Drawing of lots"), ("lot", "coin toss", "coin flip", "random")),
    # Translators: the order in which a table of standings lists the players.
    ColumnHeading(ORDER, say("Table's order")),
    PRINTED,
    RANK,
    ColumnHeading("Played", say("Games played"), ("games",)),
    ColumnHeading("Drawn", say("Games drawn"), ("draws",)),
    ColumnHeading("Lost", say("Games lost"), ("losses",)),
    ColumnHeading("Bye", say("Byes and forfeits"), ("byes", "forfeit", "unplayed", "dummy", "virtual opponent")),
    ColumnHeading("Record", say_as("wins, losses and draws", "Record"), ("W-L-D", "W-D-L", "W-L-T"), ("W", "D", "L")),
    RATING_CHANGE,
    ROUND,
    ColumnHeading("Swiss", say("Swiss system")),
    ColumnHeading("Top cut", say("Top cut"), ("knockout", "top 8", "final table", "semifinal")),
    ColumnHeading("Round robin", say("Round robin"), ("all-play-all",)),
    ColumnHeading(
        "Details",
        say("A player's details"),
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
    ColumnHeading("Working", say("How a figure is reached"), (), ("Opponent", "Result", "Value", "Reason", "Step")),
    ColumnHeading("Article", say("Code, article and meaning"), (), ("Code", "Meaning")),
    ColumnHeading("Not met", say("Games among the tied players"), (), ("Games",)),
    ColumnHeading(
        "Running score",
        say("The running score"),
        (),
        ("Results", "Running", "Contributes", "Difference", "Flags", "Cut progressive", "Cut cumulative"),
    ),
    ColumnHeading("Opponents' total", say("Opponents' total"), (), ("Opponent's score",)),
    ColumnHeading("Trim", say("Scores kept and dropped"), (), ("System", "Kept", "Dropped")),
    ColumnHeading("Move", say("A comparison of rules"), ("compare",), ("Was",)),
    ColumnHeading("Now", say("Now")),
    ColumnHeading(
        "Audit",
        say("An audit of a published table"),
        (),
        ("Column", "Is", "Under", "Matched", "Note", "Published", "Computed", "Would be"),
    ),
    ColumnHeading("Why", say("Why")),
    ColumnHeading(
        "Forecast",
        say("A forecast"),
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
    ColumnHeading("As posted", say("A forecast from posted standings"), (), ("Ties lost", "Ties won")),
    ColumnHeading("Prize", say("A prize list"), ("prizes",), ("Category", "Money", "Items", "Signature")),
    ColumnHeading("Counted", say("Club teams"), (), ("Incomplete", "PLACES")),
    ColumnHeading(
        "Series", say("A series of events"), ("grand prix",), ("Event", "Standings", "FIRSTS", "DISCARD", "EVENTS")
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
    if heading.isupper() and catalogue.is_tiebreak(heading):
        return heading.partition("#")[0]
    return next((query for shape, query in _ANSWERS_BY_SHAPE.items() if re.fullmatch(shape, heading)), None)
