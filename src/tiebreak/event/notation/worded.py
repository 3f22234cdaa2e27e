"""Results in anybody's words: `White wins`, `Remis`, `0-1 (time)`."""

import operator
import re
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from tiebreak.event.names import name_words
from tiebreak.event.notation.results import plain_result
from tiebreak.event.notation.sides import DRAWN, PENDING, WON, Sides, by_forfeit, turned, winners
from tiebreak.event.notation.tokens import POINTS, is_spreadsheet_error, looks_like_a_date, with_halves
from tiebreak.event.notation.vocabulary import folded, phrases, senses, spellings
from tiebreak.event.results import Outcome, Result
from tiebreak.messages.errors import InputError
from tiebreak.messages.words import say

_SCORE = re.compile(rf"(?<![0-9])(?:{POINTS}) ?[-:] ?(?:{POINTS})(?: ?- ?[0-9]{{1,2}})?(?![0-9])|[-+] ?[/:] ?[-+]")
_LONGEST_RESULT = 200
_LONGEST_ARTICLE = 3  # letters, as in "Victoire des Noirs"
_BEFORE_THE_OTHER = re.compile(r" (?:to|with|against)$")
_VERBS = {"win", "draw", "loss"}
_STEM = 4  # letters; the rest of a colour's name changes with its case, as in "Wygrana czarnych"


class WrittenResult(NamedTuple):
    sides: Sides
    unknown_words: str = ""  # beside a score; they may say that it was a forfeit, or does not count


def result_between(text: str, first: str = "", second: str = "") -> WrittenResult | None:
    """Both sides of a game between these two, the first's first; None if the text is no result."""
    if text and text.casefold() in (first.casefold(), second.casefold()):  # whatever else the name could mean
        return WrittenResult(WON if text.casefold() == first.casefold() else turned(WON))
    if sides := plain_result(text) or _default_and_walkover(text):
        return WrittenResult(sides)
    if len(text) > _LONGEST_RESULT or is_spreadsheet_error(text):
        return None
    if written := _told_from(first, second, text):
        return written
    if written := _told_from(second, first, text):
        return written._replace(sides=turned(written.sides))
    return _with_words(text, first, second)


def _told_from(one: str, other: str, text: str) -> WrittenResult | None:
    """The result that stands between two names, as in `Bob lost to Ann 1-2`, from the side of the one before it."""
    text, one, other = text.casefold(), f"{one.casefold()} ", f" {other.casefold()}"
    between, is_named, after = text.removeprefix(one).rpartition(other)
    if not (one.strip() and other.strip() and text.startswith(one) and is_named) or any(map(str.isalpha, after)):
        return None
    return result_between(_BEFORE_THE_OTHER.sub("", between) + after)


def _with_words(text: str, first: str, second: str) -> WrittenResult | None:
    spelt = with_halves(text)
    figures = _SCORE.search(spelt)
    score = plain_result(figures[0]) if figures else None
    words = re.findall(r"[^\W_]+", " ".join(name_words(_SCORE.sub(" ", spelt, count=1))))
    who, rest = _subject(words, first, second)
    name, rival = (set(name_words(each)) for each in ((second, first) if who else (first, second)))
    is_by_name = who is not None and not name.isdisjoint(words)
    if is_by_name and _names_an_opponent(words, name):
        return None
    if is_by_name and who and not rest and score and score[0].outcome == Outcome.WIN:
        return WrittenResult(turned(score))  # `Bob 2-1` is a win for Bob, though he be second in the pairing
    understood = list(phrases("results", rest))
    said = {meaning for _, meanings in understood for meaning in meanings}
    # With no verb, only a colour has an article: `Bob DQ` is no win for Bob.
    articles = _articles(rest if said & _VERBS else [] if is_by_name else words[:1]) - rival
    unknown = ["?"] if "?" in text else []  # whoever wrote it was not sure
    unknown += [phrase for phrase, meanings in understood if not meanings and (who is None or phrase not in articles)]
    sides = _score_with_words(score, who, said) if score else _in_words(who, said)
    if not sides or (unknown and not score) or (figures and not score) or any(map(str.isdigit, unknown[:1])):
        return None
    if "forfeit" in said:
        sides = by_forfeit(sides)
    return WrittenResult(sides, " ".join(unknown))


def _articles(words: list[str]) -> set[str]:
    return {word for word in words if len(word) <= _LONGEST_ARTICLE}


def _names_an_opponent(words: list[str], name: set[str]) -> bool:
    """`beat Bob` and `lost to Bob` do not say whose result it is, and it is not Bob's."""
    before = list(takewhile(lambda word: word not in name, words))
    if not before:
        return False
    is_lost_to = len(before) > 1 and "loss" in senses("results", before[-2])
    return is_lost_to or before[-1] in ("beat", "beats") or "versus" in senses("words", before[-1])


def _default_and_walkover(text: str) -> Sides | None:
    """`def-w/o`, `1-def` or `def-def`: a word for each side of a game that was not played."""
    parts = re.split(r" ?[-–:] ?", text) if len(text) <= _LONGEST_RESULT else []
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
    stated = _in_words(who, said) if said & _VERBS else None
    if not stated:
        return score
    single_game = sum(score[0].games or ()) <= 1
    readings = [turned(score) if who else score, *([score] if single_game else [])]
    return next((each for each in readings if winners(each) == winners(stated)), None)


def parse_result(text: str, first: str = "", second: str = "") -> Sides:
    """A result that is typed as an option or given by a program. It may be written as in any list of games."""
    written = result_between(text, first, second)
    if written and not written.unknown_words:
        return written.sides
    if looks_like_a_date(text):
        problem = say(
            "the result {text:quoted} looks like a score that a spreadsheet turned into a date or a time. "
            "Format the column as text and type the results again, or use two score columns."
        )
    else:
        problem = say(
            "{text:quoted} is not a result. Write 1-0, 0-1, ½-½, a match score such as 2-1, "
            "+/- or -/+ for a forfeit, -/- for a double forfeit, or nothing if the game is still to be played."
        )
    raise InputError(say(problem, text=text))
