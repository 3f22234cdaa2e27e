"""Users' text and lists of it, made fit for a sentence."""

import re
from collections.abc import Iterable

from tiebreak.messages.figures import Number, show

_LONGEST_QUOTE = 40  # characters: enough to find the text again
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# Unicode's Bidi_Control. The joiners stay, since Persian and Indic names are spelt with them.
_DIRECTIONS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def plural(count: Number, noun: str) -> str:
    return f"{show(count)} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str], most: int = 8, joiner: str = "and") -> str:
    """'a, b and c', shortened if there are many."""
    words = list(items)
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(text: object) -> str:
    """The user's own text, short and printable enough for a message."""
    whole = str(text)
    shown = "".join(letter if letter.isprintable() else "?" for letter in whole[:_LONGEST_QUOTE])
    return f"'{shown}...'" if len(whole) > _LONGEST_QUOTE else f"'{shown}'"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """' Did you mean X?' for the nearest choice, or nothing if none is near."""
    from difflib import get_close_matches

    spellings = {choice.casefold(): choice for choice in choices}
    word = word[:60].casefold()
    swapped = [spelling for spelling in spellings if sorted(spelling) == sorted(word)]
    near = swapped or get_close_matches(word, spellings, n=1, cutoff=0.5)
    return f" Did you mean {spellings[near[0]]}?" if near else ""


def without_controls(text: str) -> str:
    """The text with a space for each control character, and with no marks of direction. Other text is unchanged."""
    if text.isprintable():
        return text
    cleaned = _CONTROLS.sub(" ", _DIRECTIONS.sub("", text))
    return text if cleaned == text else " ".join(cleaned.split())
