"""A player's details: one way to read each from a cell, and one merge, for every table and list."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from statistics import median
from typing import Any

from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.numbers import parse_count, parse_number
from tiebreak.event.players import Player
from tiebreak.messages.notices import Notice, warning
from tiebreak.messages.words import say_as
from tiebreak.reading.dates import possible_days

# No rating system in use has a typical player below this, whereas grades, ages and board numbers all do.
_LOWEST_USUAL_RATING = 40
_EARLIEST_BIRTH = 1800
_HIGHEST_NUMBER = 10**9

Details = dict[str, Any]  # by the name of the field of a Player


def rating_of(text: str) -> int | None:
    """`1730`, `2 172`, `2.172`, or with a letter for its kind: `1730 R`, `1794P12`. A Go grade is no rating."""
    if re.fullmatch(r"(?i)[0-9]{1,2} ?(?:[kdp]|kyu|dan)", text):
        return None
    digits = re.sub(r"^([0-9])[ .,'’]([0-9]{3})(?![0-9])", r"\1\2", text.lstrip("([*"))
    found = re.match(r"[0-9]{1,4}(?![0-9])", digits)
    return int(found[0]) or None if found else None


def are_ratings(texts: Sequence[str]) -> bool:
    """Whether a column could be ratings. One in which nobody is rated could."""
    ratings = [rating for text in texts if (rating := rating_of(text))]
    if ratings:
        return median(ratings) >= _LOWEST_USUAL_RATING
    return all(_rating(text) is not None for text in texts)


def title_of(text: str) -> str:
    return min(senses("titles", text), default="")


def _is_blank(text: str) -> bool:
    return not text.strip("0-–—?./ ")


def _rating(text: str) -> Details | None:
    if rating := rating_of(text):
        return {"rating": rating}
    return {} if _is_blank(text) or text.startswith("0") or "unrated" in senses("words", text) else None


def _number(text: str) -> Details | None:
    number = parse_count(text.rstrip("."))
    return {"number": number} if number and number < _HIGHEST_NUMBER else None


def _title(text: str) -> Details:
    return {} if _is_blank(text) else {"title": title_of(text) or text}


def _federation(text: str) -> Details:
    return {} if _is_blank(text) else {"federation": text.upper() if len(text) == len("NOR") else text}


def _fide_id(text: str) -> Details | None:
    digits = re.sub(r"[ .,']", "", re.sub(r"[.,]0$", "", text))
    if _is_blank(text):
        return {}
    return {"fide_id": digits} if parse_count(digits) else None


def _sex(text: str) -> Details | None:
    sexes = senses("words", text) & {"female", "male"}
    if text.lower() in ("m", "f", "w"):  # FIDE's own letters go before any other language's
        sexes = frozenset({"male" if text.lower() == "m" else "female"})
    if len(sexes) == 1:
        return {"sex": min(sexes)[0]}
    return {} if _is_blank(text) else None


def _born(text: str) -> Details | None:
    """The year is what age groups go by, so it is kept even where the day and the month could be swapped."""
    text = re.sub(r"^([12])[ .,']([0-9]{3})$", r"\1\2", text)
    days = possible_days(text)
    years = {int(year) for year in re.findall(r"(?<![0-9])[0-9]{4}(?![0-9])", text)} or {day.year for day in days}
    if len(years) != 1 or not _EARLIEST_BIRTH <= min(years) <= date.today().year:
        return {} if _is_blank(text) else None
    return {"born": min(years), "birth_date": days[0] if len(days) == 1 else None}


def _start_score(text: str) -> Details | None:
    score = parse_number(text)
    return None if score is None else {"start_score": score}


def _late(text: str) -> Details | None:
    said = senses("words", text)
    if "yes" in said or text.lower() in ("1", "x", "late"):
        return {"late": True}
    return {} if "no" in said or text == "0" else None


_READERS: Mapping[str, Callable[[str], Details | None]] = {
    "number": _number,
    "rating": _rating,
    "title": _title,
    "federation": _federation,
    "fide_id": _fide_id,
    "sex": _sex,
    "born": _born,
    "club": lambda text: {"club": text} if text.strip("-–—") else {},
    "group": lambda text: {"group": text} if text.strip("-–—") else {},
    "start_score": _start_score,
    "late": _late,
}

DETAIL_NAMES = {
    "number": say_as("a detail of a player", "number"),
    "rating": say_as("a detail of a player", "rating"),
    "fide_id": say_as("a detail of a player", "FIDE id"),
    "sex": say_as("a detail of a player", "sex"),
    "born": say_as("a detail of a player", "birth year"),
    "club": say_as("a detail of a player", "club"),
    "start_score": say_as("a detail of a player", "start score"),
    "late": say_as("a detail of a player", "late entry"),
}


def detail(role: str, text: str) -> Details | None:
    """What a cell says about a player; None if it cannot be read."""
    return _READERS[role](text) if text else {}


def about_unreadable(role: str, cells: list[dict[str, str]]) -> Notice:
    """Each cell has its place, its text and its player."""
    return warning("unreadable-detail", detail=DETAIL_NAMES[role], role=role, cells=cells).at(cells[0]["place"])


def could_hold(role: str, texts: Sequence[str]) -> bool:
    """Whether a column's cells bear out its heading: a school's Grade is no rating, and its Year no year of birth."""
    filled = [text for text in texts if text]
    if role == "rating":
        return are_ratings(filled)
    if role == "title":
        return not any(parse_number(text) for text in filled)
    return 2 * sum(detail(role, text) is not None for text in filled) >= len(filled)


def merged(player: Player, later: Player) -> Player:
    """The player, with whatever a later source knows in place of what was known. The id and the name stay."""
    known = {field: value for field, value in later._asdict().items() if value and field not in ("id", "name")}
    if later.born and later.born != player.born:
        known["birth_date"] = later.birth_date
    return player._replace(**known)
