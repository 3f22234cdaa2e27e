"""A cell cut into numbers, words and signs."""

import re
from collections.abc import Sequence
from functools import lru_cache

_DATE = re.compile(
    r"\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}.*|\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]*[^\W\d]{3,9}\.?[-/.\d]*|[^\W\d]{3,9}[-/.]*\d\d?"
    r"|0\d-\d\d|[34]\d{4}|\d\d?-\d\d-\d\d(?:am|pm)?"
)
_MONTH = re.compile("jan|feb|fév|fev|mar|mär|mrt|apr|avr|ene|gen|may|mai|dec|dez|янв|фев")


POINTS = r"[0-9]{1,3}(?:½|[.,][0-9]{1,2})?|½"
# Spaces, brackets and the like only keep tokens apart.
_TOKEN = re.compile(r"[0-9]+(?:½|[.,][0-9]{1,2}(?![0-9]))?|[^\W\d_½]+|,(?! )|[^\s:/()\[\];#,\ufe0f]")


@lru_cache(maxsize=20_000)
def tokens(text: str) -> tuple[str, ...]:
    """`12w½` is 12, w and ½."""
    return tuple(_TOKEN.findall(text.lower() if text.isalnum() else with_halves(text)))


def as_a_mark(parts: Sequence[str]) -> str:
    """The one spelling of these tokens, by which a mark is known."""
    return (" " if all(map(str.isalpha, parts)) else "").join(parts)


def with_halves(text: str) -> str:
    """Lower case, with one kind of dash and one spelling of a half."""
    return re.sub(r"(?<![0-9])(?:1/2|0?[.,]50?)(?![0-9])", "½", re.sub("[–—−]", "-", text.lower()))


def looks_like_a_date(text: str) -> bool:
    word = text.lower().replace(" ", "").replace(":", "-")
    return bool(_DATE.fullmatch(word) and (_MONTH.search(word) or not re.search(r"[^\W\d]{3}", word)))


def other_way_round(text: str) -> str:
    """A score with its sides swapped, and any drawn games still last; any other text as it is."""
    sides = re.fullmatch(r"([0-9½.,]*f?|[-+]) ?([-:/]) ?([0-9½.,]*f?|[-+])( ?- ?[0-9]+)?", with_halves(text))
    return sides[3] + sides[2] + sides[1] + (sides[4] or "") if sides else text


_SPREADSHEET_ERROR = re.compile(r"(?i)#[^\W\d][\w/.]{1,14}[!?]?|err:[0-9]{3}")


def is_spreadsheet_error(text: str) -> bool:
    """`#N/A`, `#REF!` and their translations, but not a team called `#blunders`."""
    if text[:1] not in "#Ee" or (text[1:].isalnum() and not text.isupper()):
        return False
    return _SPREADSHEET_ERROR.fullmatch(text) is not None
