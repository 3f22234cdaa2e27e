"""What the text around a table says: the event's name, dates and system, and the legend of its columns."""

import re
from datetime import date
from functools import cache

from tiebreak.event.names import name_words
from tiebreak.event.notation.vocabulary import phrases, senses, spellings
from tiebreak.event.section import ROUND_ROBIN, SWISS, Declared
from tiebreak.messages import limits
from tiebreak.messages.notices import Notice
from tiebreak.reading.containers.grid import Grid
from tiebreak.reading.dates import start_date
from tiebreak.reading.tables.labels import label_of, round_in_title
from tiebreak.reading.tables.table import Table
from tiebreak.reading.text import tidy

_DAY = r"[0-9]{1,4}[-/.] ?[0-9]{1,2}[-/.] ?[0-9]{2,4}"
# The line that our own printable page starts with, in any language: "Rules: mtg. System: Swiss. Ranked by: PTS, OMW."
_OWN_PAGE = re.compile(
    r": (?P<rules>[a-z0-9-]{2,20})(?: \([^()]{0,90}\))?\. (?P<system>\w{1,20}\s?: .{0,200}?)"
    r": (?P<codes>[A-Z][A-Z0-9/:+, -]{2,300}?)(?:\.| \()"
)
_NOT_A_TITLE = re.compile(r"(?i)chess-results|https?:|last update|^sep=|^\w+:|^[-=; ]*$")
_TIEBREAK = (
    "tie[ -]?break|wertung|desempate?|d[ée]partage|spareggio|hodnocen[íi]e?|e[şs]itlik bozma|показатель|коэффициент|доп"
)
_TIEBREAK_HEADINGS = ("tb", "wtg", "des", "desemp", "dep", "dép", "sp", "spar", "ph", "eb", "доп", "дк")
_WORDS_TO_A_ROUND = 3  # as in "1st round"; a title that names its round later than that names the event first
_LONGEST_NAME = 200
_LONGEST_TEXT = 200_000  # characters; what a page says about its event is well within this


def around(grid: Grid) -> str:
    """A page's other text, and the rows that hold only a remark."""
    remarks = (" ".join(row.cells) for row in grid.rows if len(row.filled) <= 2)
    return (grid.around + "\n" + "\n".join(remarks))[:_LONGEST_TEXT]


def event_name(table: Table) -> str:
    lines = [tidy(" ".join(row.cells)) for row in table.titles]
    # A Markdown heading is a title for certain, and the nearest is this table's own.
    lines = [line.lstrip("# ") for line in (*(line for line in reversed(lines) if line.startswith("#")), *lines)]
    titles = [line for line in (*lines, table.grid.title) if not _NOT_A_TITLE.search(line) and not is_round_title(line)]
    return titles[0][:_LONGEST_NAME].rstrip(": ") if titles else ""


def is_round_title(text: str) -> bool:
    """Whether a title is about one round alone, as `Round 2`, `Round 2, 5 May` and `Final round` are."""
    words = name_words(text)[:_WORDS_TO_A_ROUND]
    if not any("round" in senses("headings", word) for word in words) and not label_of(text).has("round"):
        return False
    return round_in_title(text) is not None or any("final" in senses("words", word) for word in words)


def names_a_cycle(title: str) -> bool:
    """Whether a title is that of one half of a double round robin, as `Second leg` is."""
    return any("cycle" in senses("words", word) for word in (title, *name_words(title)))


def says_provisional(text: str) -> bool:
    """Whether a title does, or the start of a page."""
    words = name_words(text[:_LONGEST_NAME])
    return any("provisional_standings" in meanings for _, meanings in phrases("words", words))


def event_date(text: str) -> tuple[date | None, list[Notice]]:
    for found in re.finditer(rf"([^\W\d]{{3,12}})[\s:,;]{{1,20}}({_DAY})(?:[^0-9\n]{{1,9}}({_DAY}))?", text):
        if "date" in senses("headings", found[1]):
            return start_date(found[2], found[3] or "")
    between = re.search(rf"(?<![0-9])({_DAY}) {{0,3}}(?:[-–]|to|bis|au) {{0,3}}({_DAY})", text)
    return start_date(between[1], between[2]) if between else (None, [])


@cache
def _system_pattern() -> re.Pattern[str]:
    label, swiss, round_robin = (
        "|".join(re.sub(r"\\[- ]", "[- ]?", re.escape(word)) for word in spellings("words", key))
        for key in ("system", "swiss", "round_robin")
    )
    return re.compile(rf"(?i)\b(?:{label})[\s:,;]{{1,40}}(?:\w+ ){{0,2}}?(?:({swiss})(?![-\w])|(?:{round_robin})\b)")


def stated_system(text: str) -> str | None:
    """As in `Pairing system: Round Robin`. A page about events of both kinds states neither."""
    stated = {SWISS if found[1] else ROUND_ROBIN for found in _system_pattern().finditer(text)}
    return stated.pop() if len(stated) == 1 else None


def declared(text: str) -> Declared:
    rounds = re.search(r"(?i)number of rounds[\s:,;]{1,20}([0-9]{1,3})\b", text)
    if own := _OWN_PAGE.search(text):
        before, system = text[: own.start()][-_LONGEST_NAME:], stated_system(own["system"])
        if system and "PTS" in own["codes"] and "rules" in senses("words", "".join(name_words(before)[-1:])):
            codes = tuple(own["codes"].split(", "))
            return Declared(system, tiebreaks=codes, rules=own["rules"], is_provisional=says_provisional(text))
    return Declared(stated_system(text), min(int(rounds[1]), limits.ROUNDS) if rounds else None)


def legend(text: str, label: str) -> str:
    """Chess-Results explains TB1 in a line that starts "Tie Break1:", or the same in the page's language."""
    numbered = re.fullmatch(r"([^\W\d]{2,8})[ ._]*([0-9])", label)
    if not numbered:
        return ""
    found = re.search(rf"(?i)(?:{_TIEBREAK}|\b{numbered[1]})[ .]?{numbered[2]} ?: *(.+)", text)
    is_tiebreak = found and (numbered[1].casefold() in _TIEBREAK_HEADINGS or found[0].startswith(numbered[1]))
    return tidy(found[1])[:_LONGEST_NAME] if found and is_tiebreak else ""
