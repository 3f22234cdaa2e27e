"""Results and byes in anybody's words: `White wins`, `0-1 (time)`, `Freilos`, `BYE (1 pt)`."""

import operator
import re
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from tiebreak.event.names import name_words
from tiebreak.event.notation import Sides, parse_bye, parse_result, with_halves
from tiebreak.event.numbers import HALF, parse_number
from tiebreak.event.results import MatchScore, Outcome, Result, outcome_of
from tiebreak.messages.errors import InputError
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, question
from tiebreak.reading.vocabulary import folded, phrases, senses, spellings

WON: Sides = Result(Outcome.WIN), Result(Outcome.LOSS)
DRAWN: Sides = Result(Outcome.DRAW), Result(Outcome.DRAW)
PENDING: Sides = Result(Outcome.PENDING), Result(Outcome.PENDING)
OPEN_BYE = Result(Outcome.UNVALUED_BYE)
SELDOM_A_NAME = "Bye"  # of the words for a bye that are names too
WINS = (Outcome.WIN, Outcome.FORFEIT_WIN)

_BYES = {
    "half_bye": Outcome.HALF_BYE,
    "zero_bye": Outcome.ZERO_BYE,
    "full_bye": Outcome.FULL_BYE,
    "bye": Outcome.PAIRING_BYE,
    "absent": Outcome.ABSENT,
    "nobody": Outcome.UNVALUED_BYE,
}
_IN_WORDS = {"draw": Outcome.DRAW, "win": Outcome.WIN, "loss": Outcome.LOSS, "pending": Outcome.PENDING}
_FORFEITED = {Outcome.WIN: Outcome.FORFEIT_WIN, Outcome.LOSS: Outcome.FORFEIT_LOSS}
_POINTS = r"[0-9]{1,3}(?:½|[.,][0-9]{1,2})?|½"
_SCORE = re.compile(rf"(?<![0-9])(?:{_POINTS}) ?[-:] ?(?:{_POINTS})(?: ?- ?[0-9]{{1,2}})?(?![0-9])|[-+] ?[/:] ?[-+]")
_SPREADSHEET_ERROR = re.compile(r"(?i)#[^\W\d][\w/.]{1,14}[!?]?|err:[0-9]{3}")
_LONGEST_BYE = 40  # characters; nobody writes more to say that there was no opponent
_LONGEST_RESULT = 200
_LONGEST_ARTICLE = 3  # letters, as in "Victoire des Noirs"
_STEM = 4  # letters; the rest of a colour's name changes with its case, as in "Wygrana czarnych"


class WrittenResult(NamedTuple):
    sides: Sides
    unknown_words: str = ""  # beside a score; they may say that it was a forfeit, or does not count


def turned(sides: Sides) -> Sides:
    return sides[1], sides[0]


def forfeited(result: Result) -> Result:
    return result._replace(outcome=_FORFEITED.get(result.outcome, result.outcome))


def by_forfeit(sides: Sides) -> Sides:
    return forfeited(sides[0]), forfeited(sides[1])


def scored(own: Number, other: Number, drawn: int = 0) -> Sides:
    if own == other == drawn == 0:
        return Result(Outcome.LOSS), Result(Outcome.LOSS)
    return (
        Result(outcome_of(own, other), games=MatchScore(own, other, drawn)),
        Result(outcome_of(other, own), games=MatchScore(other, own, drawn)),
    )


def outcome_named(word: str) -> Outcome | None:
    """By a word of any language, such as `Remis`."""
    said = senses("results", word)
    return next((outcome for sense, outcome in _IN_WORDS.items() if sense in said), None)


def is_spreadsheet_error(text: str) -> bool:
    """`#N/A`, `#REF!` and their translations, but not a team called `#blunders`."""
    if text[:1] not in "#Ee" or (text[1:].isalnum() and not text.isupper()):
        return False
    return _SPREADSHEET_ERROR.fullmatch(text) is not None


@lru_cache(maxsize=50_000)
def no_opponent(text: str) -> Result | None:
    """The round that this text stands for, if it is a way of saying that there was no opponent.

    Points that it states, as in `BYE (1 pt)`, are kept as those of an open bye, since the scoring says what they are.
    """
    if text in ("-1", "-2") or not text.strip("-–—_*./ "):  # the numbers are Swiss-Manager's
        return OPEN_BYE
    if len(text) > _LONGEST_BYE or is_spreadsheet_error(text):
        return None
    if whole := _bye_named(text):
        return whole
    spelt = with_halves(text)
    with_units = re.findall(r"[^\W\d_½]+", spelt)
    words = [word for word in with_units if "points" not in senses("words", word)]
    outside_brackets = re.sub(r"\(.*\)|\[.*\]", "", spelt)
    bye = _bye_named("".join(words)) or _bye_named(outside_brackets)
    figures = re.findall(_POINTS, spelt)
    if bye and len(figures) == 1:
        has_unit = len(words) < len(with_units)
        points = parse_number(figures[0])
        if has_unit or points in (0, HALF, 1):  # in "Bye 2" the figure only tells two dummies apart
            return OPEN_BYE._replace(points=points)
    return bye


def is_name_or_bye(text: str) -> bool:
    """Whether it is a word for a bye that people are called too, and is written as a name would be."""
    return text.istitle() and text.isalpha() and "name_and_bye" in senses("words", text)


def bye_or_player(word: str, place: str) -> Notice:
    """The question about such a word, which is taken as a bye."""
    doubt = question("bye-or-player", name=word)
    return doubt.at(place).set_by("means", f"{word}={word}", f"{word}=bye")


def _bye_named(text: str) -> Result | None:
    named = senses("byes", text)
    return next((Result(outcome) for sense, outcome in _BYES.items() if sense in named), None)


@lru_cache(maxsize=4096)
def result_alone(text: str) -> Result | None:
    """The result of a player who had no opponent; None if the text is none."""
    points = parse_number(with_halves(text))
    if points is not None and points >= 0:
        return OPEN_BYE._replace(points=points)
    own, dash, other = text.partition("-")
    if dash and other == "0" and "defaulted" in senses("results", own):
        return Result(Outcome.ABSENT)
    if dash and other == "0" and "bye" in senses("byes", own):
        return OPEN_BYE  # the 0 may be the bye's worth, or the score of the missing opponent
    with suppress(InputError):
        return parse_bye(text)
    if bye := no_opponent(text):
        return bye
    written = result_between(text)
    return written and bye_worth(written.sides[0])


def bye_worth(own: Result) -> Result:
    """The bye that a result against nobody stands for."""
    games = own.match_score
    if own.outcome in WINS:
        return Result(Outcome.PAIRING_BYE, games=games)
    if own.outcome == Outcome.DRAW:
        return Result(Outcome.HALF_BYE, games=games)
    if own.outcome == Outcome.PENDING:
        return OPEN_BYE
    # A match recorded as lost with no opponent is a round that was missed, and counts as lost.
    return Result(Outcome.FORFEIT_LOSS, games=games) if games else Result(Outcome.ZERO_BYE)


@lru_cache(maxsize=4096)
def plain_result(text: str) -> Sides | None:
    """A result in figures or signs, or in a word of English."""
    try:
        return parse_result(text)
    except InputError:
        return None


def result_between(text: str, first: str = "", second: str = "") -> WrittenResult | None:
    """Both sides of a game between these two, the first's first; None if the text is no result."""
    if text and text.casefold() in (first.casefold(), second.casefold()):  # whatever else the name could mean
        return WrittenResult(WON if text.casefold() == first.casefold() else turned(WON))
    if sides := plain_result(text) or _default_and_walkover(text):
        return WrittenResult(sides)
    return _with_words(text, first, second)


def _with_words(text: str, first: str, second: str) -> WrittenResult | None:
    if len(text) > _LONGEST_RESULT or is_spreadsheet_error(text):
        return None
    spelt = with_halves(text)
    figures = _SCORE.search(spelt)
    score = plain_result(figures[0]) if figures else None
    words = re.findall(r"[^\W_]+", " ".join(name_words(_SCORE.sub(" ", spelt, count=1))))
    who, words = _subject(words, first, second)
    said: set[str] = set()
    unknown = []
    for phrase, meanings in phrases("results", words):
        said |= meanings
        if not meanings and (who is None or len(phrase) > _LONGEST_ARTICLE):
            unknown.append(phrase)
    sides = _score_with_words(score, who, said) if score else _in_words(who, said)
    if not sides or (unknown and not score) or (figures and not score) or any(map(str.isdigit, unknown[:1])):
        return None
    if "forfeit" in said:
        sides = by_forfeit(sides)
    return WrittenResult(sides, " ".join(unknown))


def _default_and_walkover(text: str) -> Sides | None:
    """`def-w/o`, `1-def` or `def-def`: a word for each side of a game that was not played."""
    parts = re.split(r" ?[-–:] ?", text) if len(text) <= _LONGEST_BYE else []
    came = [part == "1" or "walked_over" in senses("results", part) for part in parts]
    missing = ["defaulted" in senses("results", part) for part in parts]
    if len(parts) != 2 or not any(missing) or not all(map(operator.or_, came, missing)):
        return None
    first, second = (Result(Outcome.FORFEIT_WIN if each else Outcome.FORFEIT_LOSS) for each in came)
    return first, second


def side_named(text: str) -> int | None:
    """0 for White, Home and the like, and 1 for their opposites."""
    roles = senses("headings", text)
    if roles & {"white", "home"}:
        return 0
    return 1 if roles & {"black", "away"} else None


@cache
def _colour_stems() -> dict[str, int]:
    words = [(folded(word), side) for side, key in enumerate(("white", "black")) for word in spellings("headings", key)]
    return {word[:_STEM]: side for word, side in words if len(word) > _STEM}


def _subject(words: list[str], first: str, second: str) -> tuple[int | None, list[str]]:
    """Which side the words name, in full, by its colour or by part of its name; and the other words."""
    names = [name_words(name) if name else [] for name in (first, second)]
    for side in sorted((0, 1), key=lambda side: -len(names[side])):
        if names[side] and set(names[side]) <= set(words):
            return side, [word for word in words if word not in names[side]]
    for word in words:
        if (named := _side_by_colour(word)) is not None:
            return named, [other for other in words if other != word]
    return _subject_in_part(words, names)


def _side_by_colour(word: str) -> int | None:
    named = side_named(word)
    return _colour_stems().get(word[:_STEM]) if named is None else named


def _subject_in_part(words: list[str], names: list[list[str]]) -> tuple[int | None, list[str]]:
    own = [{word for word in words if word in name and not senses("results", word)} for name in names]
    for side in (0, 1):
        if own[side] and not own[1 - side]:
            return side, [word for word in words if word not in own[side]]
    return None, words


def _in_words(who: int | None, said: set[str]) -> Sides | None:
    if "draw" in said:
        return DRAWN
    if "pending" in said:
        return PENDING
    # A bare name is the winner's. With "resigned" or "forfeit" and no verb it could be either's.
    won = "win" in said or (who is not None and not said)
    if won == ("loss" in said):
        return None
    return WON if won == (not who) else turned(WON)


def _score_with_words(score: Sides, who: int | None, said: set[str]) -> Sides | None:
    """`Bob won 2-1` gives Bob's score first, but `Black wins 0-1` does not. Words that disagree are no result."""
    stated = _in_words(who, said) if said & {"win", "draw", "loss"} else None
    if not stated:
        return score
    single_game = sum(score[0].games or ()) <= 1
    readings = [turned(score) if who else score, *([score] if single_game else [])]
    return next((each for each in readings if winners(each) == winners(stated)), None)


def winners(sides: Sides) -> tuple[bool, bool]:
    return sides[0].outcome in WINS, sides[1].outcome in WINS


# The two games that a sum stands for. A sum of 1 could be a win each, but the points are the same.
TWO_RESULTS: dict[Number, tuple[Number, Number]] = {
    2: (1, 1),
    3 * HALF: (1, HALF),
    1: (HALF, HALF),
    HALF: (0, HALF),
    0: (0, 0),
}
