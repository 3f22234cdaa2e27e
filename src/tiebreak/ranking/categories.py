"""Who belongs to a category, for a prize or a table of its own. A player must meet every condition."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from datetime import date
from functools import cached_property
from typing import Any, Literal

from tiebreak.event.players import Player
from tiebreak.messages import limits
from tiebreak.messages.errors import OptionError
from tiebreak.messages.words import plural, quoted, suggestion, without_controls
from tiebreak.ranking.no_club import is_no_club

_HIGHEST_RATING, _HIGHEST_AGE = 9999, 150  # beyond these a number is a slip, such as a birth year given as an age
_AGE_CLASS = re.compile(r"[US][ -]?(\d{1,2})(?!\d)", re.IGNORECASE)  # U12, S65
_SEXES = dict.fromkeys(("f", "w", "female", "women", "girls"), "f") | dict.fromkeys(("m", "male", "men", "boys"), "m")
_UNRATED: dict[str, bool | str] = {"true": True, "yes": True, "false": False, "no": False, "only": "only"}
When = int | date | None  # the year in which ages are counted, or the day on which


@dataclass(frozen=True)
class Category:
    """Conditions on a player. None sets no condition, and a detail that is not known fails one."""

    rating_from: int | None = None  # inclusive
    rating_below: int | None = None  # exclusive
    unrated: bool | Literal["only"] | None = None  # True lets them pass the rating limits, and False bars them
    age_under: int | None = None  # inclusive: U12 is 12 or less, counted by the year of birth
    age_from: int | None = None
    sex: str | None = None  # "f" or "m"
    federation: str | None = None
    club: str | None = None
    group: str | None = None
    team: str | None = None
    board: int | None = None
    min_games: int | None = None  # played, so without byes and forfeits

    @property
    def by_age(self) -> bool:
        return self.age_under is not None or self.age_from is not None

    @property
    def is_about_players(self) -> bool:
        """No team can meet it."""
        return bool(self.board or self.team or self.sex or self.by_age)

    @property
    def stated(self) -> dict[str, Any]:
        return {key: value for key in CATEGORY_KEYS if (value := getattr(self, key)) is not None}

    @property
    def by_rating(self) -> bool:
        return self.rating_from is not None or self.rating_below is not None

    def admits(self, player: Player, when: When, games: int | None = None) -> bool:
        """`games` is how many the player has played, where that is known."""
        return all(self._conditions(player, when, games).values())

    def missing(self, player: Player, when: When, games: int | None = None) -> tuple[str, ...]:
        """The absent details that alone keep the player out: born, year, sex, federation, club and so on.

        To have no rating is to be unrated, which is known, so the rating is never among them.
        """
        conditions = self._conditions(player, when, games)
        if False in conditions.values():
            return ()
        return tuple(detail for detail, met in conditions.items() if met is None)

    def lacks_only_a_rating(self, player: Player, when: When, games: int | None = None) -> bool:
        met = self._conditions(player, when, games)
        return not player.rating and not met.pop("rating") and all(met.values())

    def describe(self, headings: Mapping[str, str] | None = None) -> str:
        """Such as "female, aged 12 or under, rated below 1800". `headings` are the source's words for details."""
        club, group = ((headings or {}).get(detail, detail).lower() for detail in ("club", "group"))
        parts = [
            {"f": "female", "m": "male"}.get(self.sex or "", ""),
            self._ages_in_words(),
            self._ratings_in_words(),
            f"federation {self.federation}" if self.federation else "",
            f"{club} {self.club}" if self.club else "",
            f"{group} {self.group}" if self.group else "",
            f"team {self.team}" if self.team else "",
            f"board {self.board}" if self.board else "",
            f"at least {plural(self.min_games, 'game')} played" if self.min_games else "",
        ]
        return ", ".join(part for part in parts if part) or "all players"

    def _conditions(self, player: Player, when: When, games: int | None) -> dict[str, bool | None]:
        """By detail, whether its condition is met; None where the detail is not known."""
        met: dict[str, bool | None] = {"rating": self._admits_rating(player.rating)}
        if self.by_age:
            fits = {
                age >= (self.age_from or 0) and (self.age_under is None or age <= self.age_under)
                for age in ages_of(player, when)
            }
            lacked = "birth_date" if fits else "born" if player.born is None else "year"
            met[lacked] = fits.pop() if len(fits) == 1 else None
        if self.min_games:
            met["games"] = None if games is None else games >= self.min_games
        for detail, wanted in self._to_match.items():
            own = getattr(player, detail)
            met[detail] = _as_matched(detail, own) == wanted if own else None
        return met

    @cached_property
    def _to_match(self) -> dict[str, str]:
        details = ("sex", "federation", "club", "group", "team", "board")
        return {detail: _as_matched(detail, wanted) for detail in details if (wanted := getattr(self, detail))}

    def _admits_rating(self, rating: int | None) -> bool:
        if not rating:
            return not self.by_rating if self.unrated is None else bool(self.unrated)
        if self.unrated == "only":
            return False
        return rating >= (self.rating_from or 0) and (self.rating_below is None or rating < self.rating_below)

    def _ages_in_words(self) -> str:
        if self.age_from is None:
            return "" if self.age_under is None else f"aged {self.age_under} or under"
        if self.age_under is None:
            return f"aged {self.age_from} or over"
        return f"aged {self.age_from} to {self.age_under}"

    def _ratings_in_words(self) -> str:
        if self.unrated == "only":
            return "unrated"
        if not self.by_rating:
            return "rated" if self.unrated is False else ""
        if self.rating_below is None:
            words = f"rated {self.rating_from} or more"
        elif self.rating_from is None:
            words = f"rated below {self.rating_below}"
        else:
            words = f"rated {self.rating_from} to {self.rating_below - 1}"
        return f"{words} or unrated" if self.unrated else words


CATEGORY_KEYS = tuple(field.name for field in fields(Category))


def ages_of(player: Player, when: When) -> tuple[int, ...]:
    """The age, or on a day the two that a year of birth leaves open. Failing that, the group U12 is 12, and S65 65."""
    if isinstance(when, date) and (born := player.birth_date):
        return (when.year - born.year - ((when.month, when.day) < (born.month, born.day)),)
    if isinstance(when, date) and player.born is not None:
        age = when.year - player.born
        return (age,) if (when.month, when.day) == (12, 31) else (age - 1, age)
    if isinstance(when, int) and player.born is not None:
        return (when - player.born,)
    age_class = _AGE_CLASS.match(player.group)
    return (int(age_class[1]),) if age_class else ()


def only_women_marked(players: Iterable[Player]) -> bool:
    """Many lists mark the women and leave the men blank, and there a blank is no gap."""
    return {player.sex for player in players} == {"f", ""}


def category_from(given: Mapping[str, object]) -> Category:
    """From TOML's values or from text. An OptionError names a wrong key or value."""
    values: dict[str, Any] = {}
    for key, value in given.items():
        if key not in _READERS:
            raise OptionError(
                f"Unknown category key {quoted(key)}.{suggestion(key, CATEGORY_KEYS)} "
                f"Choose from {', '.join(CATEGORY_KEYS)}."
            )
        read, expected = _READERS[key]
        values[key] = read(without_controls(str(value)).strip()) if isinstance(value, str | int) else None
        if values[key] is None:
            raise OptionError(f"{key} must be {expected}, not {quoted(value)}.")
    category = Category(**values)
    if category.rating_below is not None and (category.rating_from or 0) >= category.rating_below:
        raise OptionError(
            f"Nobody is rated {category.rating_from or 0} or more and below {category.rating_below}.", "rating_below"
        )
    if category.age_under is not None and (category.age_from or 0) > category.age_under:
        raise OptionError(f"Nobody is aged {category.age_from} or over and {category.age_under} or under.", "age_under")
    return category


def in_words(conditions: Iterable[str]) -> str:
    """Conditions as they are typed, such as sex=f, for a sheet. They have been checked."""
    pairs = (each.partition("=") for text in conditions for each in re.split(r"[,;] *(?=\w+=)", text))
    with suppress(OptionError):
        return category_from({key.strip(): value for key, _, value in pairs}).describe()
    return ", ".join(conditions)


def _as_matched(detail: str, value: object) -> str:
    """Every word for having no club is the same, so that a prize for the unattached is open to them all."""
    text = str(value)
    return "" if detail == "club" and is_no_club(text) else " ".join(text.casefold().split())


def _whole(highest: int, lowest: int = 0) -> tuple[Callable[[str], int | None], str]:
    def read(text: str) -> int | None:
        return int(text) if re.fullmatch(r"[0-9]{1,9}", text) and lowest <= int(text) <= highest else None

    return read, f"a whole number from {lowest} to {highest}"


def _name(text: str) -> str | None:
    return text or None


# By key: what reads its value, giving None for a wrong one, and what a right one is.
_READERS: dict[str, tuple[Callable[[str], object], str]] = {
    "rating_from": _whole(_HIGHEST_RATING),
    "rating_below": _whole(_HIGHEST_RATING),
    "unrated": (lambda text: _UNRATED.get(text.casefold()), "true, false or only"),
    "age_under": _whole(_HIGHEST_AGE),
    "age_from": _whole(_HIGHEST_AGE),
    "sex": (lambda text: _SEXES.get(text.casefold()), "f or m"),
    "federation": (_name, "a federation's code"),
    "club": (_name, "a club's name"),
    "group": (_name, "a group's name"),
    "team": (_name, "a team's name"),
    "board": _whole(limits.BOARDS, 1),
    "min_games": _whole(limits.ROUNDS * limits.EVENTS),
}
