"""What a column's heading says that it holds. The cells must bear it out."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tiebreak.event.names import name_words
from tiebreak.event.notation.vocabulary import folded, ordinal_of, senses
from tiebreak.tiebreaks.catalogue import is_tiebreak

_NO_ROLES: frozenset[str] = frozenset()
PERSON = frozenset({"name", "surname", "team"})
ROUND = frozenset({"round", "game"})
KEYS = ("rank", "number", "order")  # what a column that numbers the rows may be headed as
PART_OF_A_ROUND = frozenset({"opponent", "result", "colour", "total"})
_SIDES = {"white": 0, "home": 0, "black": 1, "away": 1}
# "Player A", and the German ErgW and NrS
_SIDE_LETTERS = {"a": 0, "w": 0, "b": 1, "s": 1}
_SEAT_LETTERS = {"a": 1, "b": 2}
_OF_A_SIDE = PERSON | {"result", "total", "games_won", "rating", "order", "number", "club", "federation", "title"}
_LONGEST_HEADING = 60  # characters; a longer text is a remark
_LONGEST_ENDING = len("eme")  # of an ordinal, as in 1st, 2e or 3ème
_LONGEST_TITLE = 200  # characters in which a title has named its round
_DATE_OR_TIME = re.compile(r"[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{0,4}|[0-9]{1,2}:[0-9]{2}")
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv"]


class Label(NamedTuple):
    text: str = ""
    roles: frozenset[str] = _NO_ROLES  # keys of the languages' headings
    number: int | None = None  # as in "Round 3", "Player 2" or just "3"
    side: int | None = None  # 0 for White or Home, 1 for Black or Away
    sure: bool = False  # all of the text was understood, and not only a word of it
    given: bool = False  # by the user

    def has(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def is_bare_number(self) -> bool:
        return self.number is not None and not self.roles

    @property
    def is_a_code(self) -> bool:
        """Of a tie-break, such as `KS` or `BH/C1`. Early in an event its figures are 0, ½ and 1, as results are."""
        return self.text.isupper() and is_tiebreak(self.text)

    @property
    def is_for_teams(self) -> bool:
        return self.has("team") and not self.has("name")


def has_both_sides(labels: Iterable[Label]) -> bool:
    """As `White` and `Black` do, or `Home` and `Away`."""
    return {label.side for label in labels} >= {0, 1}


@lru_cache(maxsize=50_000)
def label_of(text: str) -> Label:
    if not text or len(text) > _LONGEST_HEADING:
        return Label(text)
    if text in ("#", "№"):
        return Label(text, frozenset({"order"}), sure=True)
    if re.search(r"\+ ?/? ?-|±", text) and not text.startswith(("+", "±")):
        return Label(text, frozenset({"other"}), sure=True)  # Rtg+/- is a change of rating, not a rating
    if bare := re.fullmatch(r"#? ?([0-9]{1,3})(?:[.,]0|\.)?", text):
        return Label(text, number=int(bare[1]))
    unbracketed = re.sub(r"\(.*\)|\[.*\]", "", text).strip()
    label = _understood(text) or (unbracketed and _understood(unbracketed)) or _by_first_word(text)
    return label._replace(text=text)


def _understood(text: str) -> Label | None:
    if roles := senses("headings", text):
        return Label(text, roles, side=_side_of(roles), sure=True)
    return _of_a_seat(text) or _numbered(text) or _sided(folded(text))


class Seat(NamedTuple):
    """One of a game's two players, by their place in the row."""

    side: int
    roles: frozenset[str]  # whether it is a player's or a team's
    rest: str  # the other words, run together


def seat_in(text: str) -> Seat | None:
    """The `Player 1`, `Team B` or `P2` with which a text begins or ends."""
    words = _words_and_numbers(text)
    for own, rest in ((words[:2], words[2:]), (words[-2:], words[:-2])) if len(words) > 1 else ():
        roles = frozenset({"name"}) if own[0] == "p" and own[1].isdigit() else senses("headings", own[0]) & PERSON
        number = _SEAT_LETTERS.get(own[1]) or _number_in(own[1])
        if roles and number in (1, 2):
            return Seat(number - 1, roles, "".join(rest))
    return None


def _of_a_seat(text: str) -> Label | None:
    """`Player 1 wins`, `team2name`, `Score P2` or `A wins`."""
    seat = seat_in(text)
    if seat is None:
        letter, *rest = _words_and_numbers(text) or [""]
        roles = senses("headings", "".join(rest))
        is_a_score = letter in _SEAT_LETTERS and roles & {"result", "games_won"}
        return Label(text, roles, side=_SEAT_LETTERS[letter] - 1, sure=True) if is_a_score else None
    roles = senses("headings", seat.rest)
    if "name" in roles:
        roles = seat.roles
    elif "other" in roles and seat.rest.endswith("id"):
        roles |= {"number"}  # it stands for the player where there is no name
    return Label(text, roles, side=seat.side, sure=True) if roles & (_OF_A_SIDE | {"other", "record"}) else None


def _side_of(roles: frozenset[str]) -> int | None:
    return next((side for role, side in _SIDES.items() if role in roles), None)


def _numbered(text: str) -> Label | None:
    """`Round 3`, `3.Rd`, `3rd round`, `Round III`, `Player 2` or `R3 Opp`."""
    words = _words_and_numbers(text)
    for at, word in enumerate(words):
        number = _number_in(word) if len(words) > 1 else None
        if not number:
            continue
        before, after = "".join(words[:at]), "".join(words[at + 1 :])
        if not before and not senses("headings", after) and len(words[at + 1]) <= _LONGEST_ENDING:
            after = "".join(words[at + 2 :])
        roles = senses("headings", before or after)
        part = senses("headings", after) & PART_OF_A_ROUND if before else _NO_ROLES
        if roles and (part or roles & ROUND or not (before and after)):
            return Label(text, roles | part, number, sure=not (before and after) or bool(part or roles & ROUND))
    return None


def _words_and_numbers(text: str) -> list[str]:
    return re.findall(r"[0-9]+|[^\W\d_]+", " ".join(name_words(text)))


def _number_in(word: str) -> int | None:
    if word.isdigit():
        return int(word) if word.isascii() and len(word) <= 3 else None
    return _ROMAN.index(word) + 1 if word in _ROMAN else ordinal_of(word)


def _sided(word: str) -> Label | None:
    """`White Elo`, `EloWhite` or `Player A`."""
    for cut in range(1, len(word)):
        start, end = senses("headings", word[:cut]), senses("headings", word[cut:])
        if _side_of(start) == 0 and _side_of(end) == 1:
            return Label(word, frozenset({"white", "black", "name"}), sure=True)  # the corner of a grid
        for side, roles in ((_side_of(start), end), (_side_of(end), start), (_SIDE_LETTERS.get(word[cut:]), start)):
            if side is not None and roles & _OF_A_SIDE and len(word) > 2:
                return Label(word, roles, side=side, sure=True)
    return None


def _by_first_word(text: str) -> Label:
    """`Name of the player` or `Rating Sep 2008`; but `League points` by its last."""
    words = name_words(text)
    if len(words) > 1 and "points" in senses("words", words[-1]) and not senses("headings", words[0]) - {"board"}:
        return Label(text, frozenset({"total"}))
    for length in (2, 1):
        start = "".join(words[:length])
        if len(words) > length and len(start) > 2 and (roles := senses("headings", start) - ROUND):
            return Label(text, roles, side=_side_of(roles))
    return Label(text)


def given_label(text: str, role: str) -> Label:
    """The label of a column whose role the user gives."""
    sides = {"white": 0, "black": 1, "white_score": 0, "black_score": 1}
    roles = {"white_score": "result", "black_score": "result", "tiebreak": "figure"}
    number = label_of(text).number if role == "round" else None
    return Label(text, frozenset({roles.get(role, role)}), number, sides.get(role), sure=True, given=True)


def round_in_title(text: str) -> int | None:
    """The round that a title such as `Round 2`, `2. Runde (5 May)` or `Pairings for round 2` names."""
    pieces = _words_and_numbers(_DATE_OR_TIME.sub(" ", text[:_LONGEST_TITLE]))
    for at, word in enumerate(pieces):
        if "round" not in senses("headings", word) or (len(word) == 1 and at):
            continue
        # The number follows the word, or comes before it, perhaps with the ending of an ordinal.
        before = pieces[max(at - 2, 0) : at]
        ending = len(before) == 2 and before[0].isdigit() and len(before[1]) <= _LONGEST_ENDING
        leading = _number_in(before[0] if ending else before[-1]) if before else None
        following = _number_in(pieces[at + 1]) if at + 1 < len(pieces) else None
        if number := (leading or following) if at <= 2 else (following or leading):
            return number
    return None
