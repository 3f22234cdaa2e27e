"""The ways in which a crosstable writes one round, such as `12w1`, `14:W`, `+53B` and `beat 2`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tiebreak.event.notation.byes import no_opponent
from tiebreak.event.notation.lexicon import LONE_MARKS, MARKS, NAMED, says_forfeit
from tiebreak.event.notation.tokens import as_a_mark, tokens, with_halves
from tiebreak.event.notation.vocabulary import letter_pairs, senses
from tiebreak.event.numbers import parse_number
from tiebreak.event.results import Outcome
from tiebreak.messages.figures import Number
from tiebreak.reading.recipe import FORFEIT, NOBODY, Recipe, shipped

COLUMN_BREAK = "\t"  # between the columns of one round; no cell holds one
BY_NAME = "@"  # stands where a cell names its opponent
_LETTER = r"[^\W\d_½]"
_LONGEST_NUMBER = 5  # digits, of an opponent
_LONGEST_MARK = 4  # tokens, as in "not yet played"
# No bye is worth more than a win, and no scoring in use gives a win more than this.
_MOST_POINTS = 5
_BY_OUTCOME = {outcome.name: outcome for outcome in Outcome}


class Mark(NamedTuple):
    """A cell apart from its opponent. What it means can depend on the rest of the table."""

    value: str | Number
    paired: bool
    colour: str = ""
    forfeit: bool = False
    handicap: int = 0


class RoundCell(NamedTuple):
    opponent: int  # 0 for none
    mark: Mark


class Dialect:
    """A recipe, ready to read cells."""

    def __init__(self, recipe: Recipe) -> None:
        self.name, self.order = recipe.name, tuple(recipe.cell)
        self.marks = MARKS | _outcomes(recipe.marks)
        self.alone = LONE_MARKS | _outcomes(recipe.alone)
        self._forfeit = {"!", *(mark for mark, meaning in recipe.marks.items() if meaning == FORFEIT)}
        self._nobody = {BY_NAME, *(mark for mark, meaning in recipe.alone.items() if meaning == NOBODY)}
        at = self.order.index("opponent")
        self._before, self._after = self.order[:at], self.order[at + 1 :]
        self._mark = lru_cache(maxsize=1024)(self._mark_around)  # apart from the opponent, few cells differ

    def parse(self, text: str, named: int = 0) -> RoundCell | None:
        """`named` is the opponent whose name stood where the text has BY_NAME."""
        parts = tokens(text)
        if parts and "result" in self._after and parts[0] != "½" and parts[0].endswith("½"):
            parts = parts[0][:-1], "½", *parts[1:]  # 12½ is a draw with number 12
        numbers = [at for at, part in enumerate(parts) if self._could_be_the_opponent(part, named)]
        at = numbers[-1 if "result" in self._before else 0] if numbers else None
        mark = None if at is None else self._mark(parts[:at], parts[at + 1 :])
        if at is None or mark is None or (len(parts) == 1 and not named and not self._has_own_column(text)):
            return self._alone(with_halves(text))
        if opponent := named or (int(parts[at]) if parts[at].isdigit() else 0):
            return RoundCell(opponent, mark)
        return RoundCell(0, Mark(0 if mark.value == "" else mark.value, paired=False))

    def _could_be_the_opponent(self, part: str, named: int) -> bool:
        if named:
            return part == BY_NAME
        return part in self._nobody or (part.isascii() and part.isdigit() and len(part) <= _LONGEST_NUMBER)

    def _mark_around(self, left: Sequence[str], right: Sequence[str]) -> Mark | None:
        """What the tokens on the two sides of the opponent say; None unless they fit the slots."""
        before, after = self._without_versus(list(left)), list(right)
        has_stones = "handicap" in self._after and len(after) > 1 and after[-2][-1] in "wb" and after[-1].isdigit()
        handicap = int(after.pop()[:2]) if has_stones and len(after) > 2 else 0
        colour, result = "", list[str]()
        for slots, parts in ((self._before, before), (self._after, after)):
            if "colour" in slots:
                colour, parts = _colour_and_rest(parts, slots, is_last=slots is self._after)
            if "result" in slots:
                result = parts
            elif parts:
                return None
        result, is_forfeit = self._without_forfeit(result)
        value = _value_of(result)
        return None if value is None else Mark(value, True, colour.strip("f-"), is_forfeit or colour == "f", handicap)

    def _without_versus(self, before: list[str]) -> list[str]:
        """The v of `1 v 5` says nothing. It may also be a colour, or all the mark that a game to come has."""
        words = before[:-1] if before[-1:] == ["."] else before
        if not words or not _is_versus(words[-1]):
            return before
        is_the_colour = self._before[-1:] == ("colour",) and len(words) == len(self._before) and _is_a_colour(words[-1])
        is_the_mark = len(words) == 1 and "result" in self._before
        return words if is_the_colour or is_the_mark else words[:-1]

    def _without_forfeit(self, result: list[str]) -> tuple[list[str], bool]:
        if len(result) == 1 and _are_two_letters(result[0]) and says_forfeit(result[0][1]):
            return [result[0][0]], True
        for kept in range(1, len(result)):
            ending = "".join(result[kept:])
            is_starred = ending == "*" and result[0] in ("0", "1")
            if ending in self._forfeit or is_starred or (ending.strip(".").isalpha() and says_forfeit(ending)):
                return result[:kept], True
        return result, False

    def _has_own_column(self, text: str) -> bool:
        """Whether a lone number stands in the opponent's column, and so is no bye."""
        columns = text.split(COLUMN_BREAK)
        return len(columns) > 1 and bool(columns[-1 if self._before else 0])

    def _mark_without_play(self, word: str) -> str:
        """The 1 of `1k`, in a dialect where a cell does not begin with its opponent."""
        if word == "free":  # in Go, where it is always a win
            return "+"
        found = re.fullmatch(rf"([01½])\s?({_LETTER}+|\*)", word) if self._before else None
        return found[1] if found and (found[2] == "*" or says_forfeit(found[2])) else ""

    def _alone(self, word: str) -> RoundCell | None:
        if unplayed := self._mark_without_play(word):
            return RoundCell(0, Mark(mark_value(unplayed), paired=False))
        rest = re.sub(r"^0+ ?:| f$|(?<=^bye) f(?= )", "", word)
        words = " ".join(re.findall(rf"{_LETTER}+", rest))
        bye = no_opponent(words) if len(words) > 1 and words not in self.alone else None
        if bye or len(words) > 1:
            rest = re.sub(rf"{_LETTER}+\.?", "", rest)
        mark = rest if rest in self.alone else re.sub(r"[-:/()\s\ufe0f]", "", rest)
        value = mark_value(mark) if mark else _worth_of_the_word(words, bye and bye.outcome, "-" in rest)
        if isinstance(value, str):
            is_plain = value in self.alone or value in _BY_OUTCOME or value == words or len(value) == 1
            return RoundCell(0, Mark(value, paired=False)) if is_plain else None
        if len(words) > 1 and not bye and words not in self.alone:
            return None  # such as "won 5", which another dialect reads as a game
        return RoundCell(0, Mark(value, paired=False)) if value <= _MOST_POINTS or bye else None

    def outcome_alone(self, mark: str) -> Outcome | None:
        return _BY_OUTCOME.get(mark, self.alone.get(mark))


def _outcomes(meanings: Mapping[str, str]) -> dict[str, Outcome]:
    return {mark: NAMED[meaning] for mark, meaning in meanings.items() if meaning in NAMED}


def _is_versus(word: str) -> bool:
    return word.isalpha() and "versus" in senses("words", word)


@cache
def _is_a_colour(letter: str) -> bool:
    """An f in its place marks a forfeit, and a dash that there was none."""
    return letter in ("f", "-") or any(letter in pair for pair in letter_pairs("white", "black"))


def _are_two_letters(word: str) -> bool:
    """As the `wx` of `12wx` is, and unlike `ff`."""
    return (
        len(word) == 2 and word.isalpha() and not says_forfeit(word) and not senses("words", word) - {"male", "female"}
    )


def _colour_and_rest(parts: list[str], slots: Sequence[str], is_last: bool) -> tuple[str, list[str]]:
    """A lone letter goes to the earlier slot. `is_last` says that the cell ends with these parts."""
    if "result" in slots and slots[0] == "result":
        parts = (
            [*parts[:-1], *parts[-1]] if parts and _are_two_letters(parts[-1]) and _is_a_colour(parts[-1][1]) else parts
        )
        has_one = len(parts) > 1 and _is_a_colour(parts[-1]) and not (is_last and parts[-1] == "-")
        return (parts[-1], parts[:-1]) if has_one else ("", parts)
    parts = [*parts[0], *parts[1:]] if parts and _are_two_letters(parts[0]) and _is_a_colour(parts[0][0]) else parts
    has_one = bool(parts) and _is_a_colour(parts[0]) and not (is_last and parts == ["-"])
    return (parts[0], parts[1:]) if has_one else ("", parts)


def _value_of(result: list[str]) -> str | Number | None:
    """Points, or a mark that need not be known. None for what can be neither, or is a word for a bye."""
    if any(part[0].isdigit() or part == "½" for part in result):
        is_points = len(result) == 1 and not re.match("[0-9]{3}", result[0])
        return parse_number(result[0]) if is_points else None
    mark = as_a_mark(result)
    is_a_bye = len(mark) > 1 and no_opponent(mark) and (len(mark) > 2 or not mark.isalpha())
    return None if is_a_bye or len(result) > _LONGEST_MARK else mark


def _worth_of_the_word(word: str, bye: Outcome | None, with_a_dash: bool) -> str | Number:
    """A word for a bye does not say its worth in a crosstable, where any round without a game may be called that."""
    if bye == Outcome.PAIRING_BYE or word == "bye":
        return 0 if with_a_dash and word == "bye" else Outcome.UNVALUED_BYE.name
    if bye is not None:
        return bye.name
    return word or ("-" if with_a_dash else "")


@cache
def mark_value(mark: str) -> str | Number:
    points = parse_number(mark)
    return mark if points is None else points


@cache
def _shipped() -> list[Dialect]:
    return list(map(Dialect, shipped()))


def dialects(recipe: Recipe) -> list[Dialect]:
    """The user's own, if it has one, takes the place of those with the same slots."""
    if not recipe.cell:
        return _shipped()
    like = next((each for each in shipped() if list(each.cell) == list(recipe.cell)), Recipe())
    own = recipe._replace(name=like.name or recipe.name, marks=like.marks, alone={**like.alone, **recipe.alone})
    return [Dialect(own), *(each for each in _shipped() if each.order != tuple(recipe.cell))]
