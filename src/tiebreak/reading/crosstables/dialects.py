"""The ways in which a crosstable writes one round, such as `12w1`, `14:W` and `+53B`, from the files in `dialects`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from tiebreak.event.notation import with_halves
from tiebreak.event.numbers import parse_count, parse_number
from tiebreak.event.results import Outcome
from tiebreak.messages.figures import Number
from tiebreak.reading.data_files import data_files
from tiebreak.reading.vocabulary import letter_pairs, spellings
from tiebreak.reading.written_results import no_opponent

COLUMN_BREAK = "\t"  # between the columns of one round; no cell holds one
NAMED = "@"  # stands where a cell names its opponent

_POINTS = r"[0-9]{1,2}(?:½|[.,][0-9]{1,2})?|½"
_LETTER = r"[^\W\d_½]"
_GAP = r"(?:[\s:/()\[\];]|, )*"
# No bye is worth more than a win, and no scoring in use gives a win more than this.
_MOST_POINTS = 5

# The marks that every dialect knows. A dialect's own go before them.
_MARKS = {
    "win": ["w"],
    "draw": ["d", "=", "r"],
    "loss": ["l"],
    "forfeit_win": ["+"],
    "forfeit_loss": ["-"],
    "pending": ["", "*", "?", "."],
}
_ALONE = {
    "pairing_bye": ["+", "w", "exe", "pab", "+b"],
    "half_bye": ["=", "d", "h", "=b", "=h"],
    "forfeit_win": ["+f"],
    "zero_bye": ["l", "z", "-b"],
    "absent": ["", "-", "."],
    # Each means a full point in one program and nothing in another, so the total must say.
    "unvalued_bye": ["bye", "u", "f", "b"],
}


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


class Dialect(NamedTuple):
    name: str
    order: tuple[str, ...]
    pattern: re.Pattern[str]
    marks: Mapping[str, Outcome]  # against an opponent
    alone: Mapping[str, Outcome]

    def parse(self, text: str, named: int = 0) -> RoundCell | None:
        """`named` is the opponent whose name stood where the text has NAMED."""
        word = text.lower() if text.isalnum() else with_halves(text)
        found = self.pattern.fullmatch(word)
        if not found or (found["mark"] and len(found["mark"]) > 2 and no_opponent(found["mark"])):
            return self._alone(word)
        opponent = named if found["opponent"] == NAMED else parse_count(found["opponent"]) or 0
        mark, colour = found["mark"] or "", (found["colour"] or "").strip("-")
        if not (mark or found["colour"] or named or self._has_own_column(word)):
            return self._alone(word)
        value = mark_value(mark)
        if not opponent:
            return RoundCell(0, Mark(value if mark else 0, paired=False))
        forfeit = colour == "f" or bool(found["forfeit"])
        return RoundCell(opponent, Mark(value, True, colour.strip("f"), forfeit, int(found["handicap"] or 0)))

    def _has_own_column(self, word: str) -> bool:
        """Whether a lone number stands in the opponent's column, and so is no bye."""
        columns = word.split(COLUMN_BREAK)
        return len(columns) > 1 and bool(columns[0 if self.order[0] == "opponent" else -1])

    def _mark_without_play(self, word: str) -> str:
        """The 1 of `1k`, in a dialect where a cell does not begin with its opponent."""
        if word == "free":  # in Go, where it is always a win
            return "+"
        found = re.fullmatch(rf"([01½])\s?({_LETTER}+|\*)", word) if self.order[0] != "opponent" else None
        return found[1] if found and found[2] in ("*", *spellings("results", "forfeit")) else ""

    def _alone(self, word: str) -> RoundCell | None:
        if unplayed := self._mark_without_play(word):
            return RoundCell(0, Mark(mark_value(unplayed), paired=False))
        rest = re.sub(r"^0+ ?:| f$|(?<=^bye) f(?= )", "", word)
        words = " ".join(re.findall(rf"{_LETTER}+", rest))
        bye = no_opponent(words) if len(words) > 1 and words not in self.alone else None
        if bye or len(words) > 1:
            rest = re.sub(rf"{_LETTER}+\.?", "", rest)
        mark = rest if rest in self.alone else re.sub(r"[-:/()\s]", "", rest)
        value = mark_value(mark) if mark else _worth_of_the_word(words, bye and bye.outcome, "-" in rest)
        if isinstance(value, str):
            known = value in self.alone or value in _BY_OUTCOME
            return RoundCell(0, Mark(value, paired=False)) if known or (len(value) > 1 and value == words) else None
        if len(words) > 1 and not bye and words not in self.alone:
            return None  # such as "won 5", which another dialect reads as a game
        return RoundCell(0, Mark(value, paired=False)) if value <= _MOST_POINTS or bye else None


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


def outcome_alone(dialect: Dialect, mark: str) -> Outcome | None:
    return _BY_OUTCOME.get(mark, dialect.alone.get(mark))


def _pattern(data: Mapping[str, Any], marks: Iterable[str]) -> re.Pattern[str]:
    order = data["order"]
    colours = "".join(sorted({letter for pair in letter_pairs("white", "black") for letter in pair}))
    versus = "|".join(map(re.escape, spellings("words", "versus")))
    forfeit = "|".join(map(re.escape, [*spellings("results", "forfeit"), *data.get("forfeit", []), "!"]))
    forfeit += r"|(?<=[01])\*"
    nobody = "".join(f"|{re.escape(letter)}" for letter in data.get("nobody", []))
    word = rf"(?<!{_LETTER}){_LETTER}{{3,12}}(?!{_LETTER})"
    signs = "|".join(re.escape(mark) for mark in marks if mark and not mark.isalpha())
    parts = {
        "opponent": rf"(?:(?:{versus})\.? )?#?(?<![0-9])(?P<opponent>[0-9]{{1,5}}|{NAMED}{nobody})(?![0-9])",
        "colour": rf"(?P<colour>[{colours}f]|-(?=.))?",
        "result": rf"(?:(?P<mark>{_POINTS}|{signs}|{word}|{_LETTER})(?: ?(?P<forfeit>{forfeit}))?)?",
        "handicap": r"(?P<handicap>(?<=[wb])[0-9]{1,2})?",
    }
    unused = "".join(f"(?P<{part}>)" for part in parts if part not in order)
    return re.compile(_GAP + _GAP.join(parts[part] for part in order) + _GAP + unused)


def _by_mark(*tables: Mapping[str, list[str]]) -> dict[str, Outcome]:
    return {mark: Outcome[key.upper()] for table in tables for key, marks in table.items() for mark in marks}


def dialect_from(data: Mapping[str, Any]) -> Dialect:
    marks, alone = _by_mark(_MARKS, data.get("marks", {})), _by_mark(_ALONE, data.get("alone", {}))
    return Dialect(data["name"], tuple(data["order"]), _pattern(data, marks), marks, alone)


@cache
def dialects() -> list[Dialect]:
    return [dialect_from(data) for data in data_files("dialects").values()]
