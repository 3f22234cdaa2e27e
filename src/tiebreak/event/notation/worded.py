"""Results in anybody's words: `White wins`, `Remis`, `0-1 (time)`."""

import operator
import re
from typing import NamedTuple

from tiebreak.event.notation.results import plain_result
from tiebreak.event.notation.sides import DRAWN, PENDING, WON, Sides, by_forfeit, turned, winners
from tiebreak.event.notation.subjects import VERBS, Told, taken_apart
from tiebreak.event.notation.tokens import POINTS, is_spreadsheet_error, looks_like_a_date, with_halves
from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.results import Outcome, Result
from tiebreak.messages.errors import InputError
from tiebreak.messages.words import say

_SCORE = re.compile(rf"(?<![0-9])(?:{POINTS}) ?[-:] ?(?:{POINTS})(?: ?- ?[0-9]{{1,2}})?(?![0-9])|[-+] ?[/:] ?[-+]")
_LONGEST_RESULT = 200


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
    return _with_words(text, first, second)


def _with_words(text: str, first: str, second: str) -> WrittenResult | None:
    spelt = with_halves(text)
    figures = _SCORE.search(spelt)
    score = plain_result(figures[0]) if figures else None
    told = taken_apart(_SCORE.split(spelt, 1), first, second)
    unknown = ["?"] * ("?" in text) + told.unknown  # whoever wrote a question mark was not sure
    if told.is_in_doubt or (unknown and not score) or (figures and not score) or any(map(str.isdigit, unknown[:1])):
        return None
    sides = _score_with_words(score, told) if score else _in_words(told.who, told.said)
    if sides and "forfeit" in told.said:
        sides = by_forfeit(sides)
    return sides and WrittenResult(sides, " ".join(unknown))


def _default_and_walkover(text: str) -> Sides | None:
    """`def-w/o`, `1-def` or `def-def`: a word for each side of a game that was not played."""
    parts = re.split(r" ?[-–:] ?", text) if len(text) <= _LONGEST_RESULT else []
    came = [part == "1" or "walked_over" in senses("results", part) for part in parts]
    missing = ["defaulted" in senses("results", part) for part in parts]
    if len(parts) != 2 or not any(missing) or not all(map(operator.or_, came, missing)):
        return None
    first, second = (Result(Outcome.FORFEIT_WIN if each else Outcome.FORFEIT_LOSS) for each in came)
    return first, second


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


def _score_with_words(score: Sides, told: Told) -> Sides | None:
    """`Bob won 2-1` gives Bob's score first, but `Black wins 0-1` does not. Words that disagree are no result."""
    stated = _in_words(told.who, told.said) if told.said & VERBS else None
    if not stated:
        # Whoever stands beside a score has won, unless the other stands on its other side.
        is_the_seconds = told.who == 1 and told.owns_the_score and (told.names_both or winners(score)[0])
        return turned(score) if is_the_seconds else score
    single_game = sum(score[0].games or ()) <= 1
    readings = [turned(score) if told.who else score, *([score] if single_game else [])]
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
