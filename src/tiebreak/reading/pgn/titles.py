"""What an Event tag says besides the event's name: a round, as in "Round 2: A - B", or a play-off."""

import re
from functools import lru_cache

_ROUND = re.compile(
    r"(?i)(?<![^\W_])(?:round|rd|r(?=[0-9])|runde|ronda|ronde|rodada|runda|turno|kolo|тур)"
    r"[ ._#]*([0-9]{1,3}(?:\.[0-9]{1,3})?)(?![^\W_])"
)
_PLAY_OFF = re.compile(
    r"(?i)\b(?:play[ -]?offs?|tie[ -]?break(?:er)?s?|tb|armageddon|stichkampf|stechen|d[eé]partages?|desempates?"
    r"|spareggio?|barrages?|тай-брейк)(?![^\W\d])"
)


@lru_cache(maxsize=1024)
def round_in(title: str) -> str:
    found = _ROUND.search(title)
    return found[1] if found else ""


@lru_cache(maxsize=1024)
def names_a_play_off(title: str) -> bool:
    return _PLAY_OFF.search(title) is not None


def event_in(title: str) -> str:
    """The name without the round or the play-off. It is empty where the title is only a round and its players."""
    found = _ROUND.search(title) or _PLAY_OFF.search(title)
    if not found:
        return title
    before, after = (part.strip(" ,:;-–|/(") for part in (title[: found.start()], title[found.end() :]))
    return before or ("" if re.search(r" (?:[-–]|vs?\.?) ", after) else after)
