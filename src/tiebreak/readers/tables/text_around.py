"""What the text around a table says: the event's name, dates and system, and the legend of its columns."""

import re
from datetime import date

from tiebreak.model import limits
from tiebreak.model.tournament import ROUND_ROBIN, SWISS, Declared
from tiebreak.readers.containers.grid import Grid, Row
from tiebreak.readers.dates import start_date
from tiebreak.readers.text import tidy

_DAY = r"[0-9]{1,4}[-/.] ?[0-9]{1,2}[-/.] ?[0-9]{2,4}"
# The line that our own printable page starts with.
_OWN_PAGE = re.compile(
    r"Rules: ([a-z0-9-]{2,20})(?: \([^()]{0,60}\))?\. System: (Swiss|round robin).{0,120}Ranked by: "
    r"([A-Z0-9/:+, -]{3,300}?)(?:\.| \()"
)
_NOT_A_TITLE = re.compile(r"(?i)chess-results|https?:|last update|^sep=|^\w+:|^[-=; ]*$|^(round|rd)\W*\d+$")


def around(grid: Grid) -> str:
    """A page's other text, and the rows that hold only a remark."""
    remarks = (" ".join(row.cells) for row in grid.rows if len(row.cells) - row.cells.count("") <= 2)
    return (grid.around + "\n" + "\n".join(remarks))[:200_000]


def event_name(grid: Grid, above: list[Row]) -> str:
    lines = [tidy(" ".join(row.cells)).lstrip("# ") for row in above]
    titles = [line for line in lines if not _NOT_A_TITLE.search(line)]
    return (titles[0] if titles else grid.title)[:200].rstrip(": ")


def event_date(text: str, warnings: list[str]) -> date | None:
    labelled = re.search(rf"(?i)\b(?:date|dates|datum|fecha)[\s:,;]{{1,20}}({_DAY})(?:[^0-9\n]{{1,9}}({_DAY}))?", text)
    found = labelled or re.search(rf"(?<![0-9])({_DAY}) {{0,3}}(?:[-–]|to|bis|au) {{0,3}}({_DAY})", text)
    return start_date(found[1], found[2] or "", warnings) if found else None


def declared(text: str) -> Declared:
    kind = re.search(r"(?i)tournament type[\s:,;]{1,20}(swiss|round.robin)", text)
    rounds = re.search(r"(?i)number of rounds[\s:,;]{1,20}([0-9]{1,3})\b", text)
    if own := _OWN_PAGE.search(text):
        return Declared(SWISS if own[2] == "Swiss" else ROUND_ROBIN, tiebreaks=tuple(own[3].split(", ")), rules=own[1])
    system = (SWISS if kind[1].lower() == SWISS else ROUND_ROBIN) if kind else None
    return Declared(system, min(int(rounds[1]), limits.ROUNDS) if rounds else None)


def legend(text: str, label: str) -> str:
    """Chess-Results explains TB1 in a line that starts "Tie Break1:"."""
    numbered = re.fullmatch(r"(?i)(?:tb|wtg|des)[ ._]*([0-9]+)", label)
    found = numbered and re.search(rf"(?i)(?:tie ?break|wertung|desempate) ?{numbered[1]}: *(.+)", text)
    return tidy(found[1])[:200] if found else ""
