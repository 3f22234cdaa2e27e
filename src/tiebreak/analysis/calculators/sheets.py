"""Results and scores as people type them."""

import re
from collections.abc import Iterable, Sequence
from math import lcm
from typing import NamedTuple

import numpy as np

from tiebreak.model import limits
from tiebreak.model.cards import Array
from tiebreak.model.errors import InputError, quoted
from tiebreak.model.notices import Notice, warning
from tiebreak.model.numbers import HALF, Number, as_number, parse_number, show
from tiebreak.model.results import PLAYED, Outcome, outcome_of
from tiebreak.model.scoring import Scoring, parse_scoring

Typed = str | Number | float | Iterable[str | Number | float | None]
Amount = str | Number | float

# F means other things in TRF files and on US wall charts; this alphabet is the calculators' own.
CODES = {
    "W": Outcome.WIN,
    "D": Outcome.DRAW,
    "=": Outcome.DRAW,
    "L": Outcome.LOSS,
    "B": Outcome.FULL_BYE,
    "BW": Outcome.FULL_BYE,
    "F": Outcome.FORFEIT_WIN,
    "FW": Outcome.FORFEIT_WIN,
    "H": Outcome.HALF_BYE,
    "HB": Outcome.HALF_BYE,
    "FL": Outcome.FORFEIT_LOSS,
    "N": Outcome.ABSENT,
    "": Outcome.PENDING,
}
_RUN = re.compile(r"[WDLBFHN=½]+")
_BETWEEN_DIGITS = r"(?<=[0-9]),(?=[0-9])"


class Played(NamedTuple):
    """One round of a sheet."""

    code: str
    outcome: Outcome
    points: Number

    @property
    def unplayed(self) -> bool:
        return self.outcome not in (*PLAYED, Outcome.PENDING)


def sheet_scoring(scoring: str, bye: Amount | None, half_bye: Amount | None) -> Scoring:
    plain = parse_scoring(scoring)
    named = {"win": plain.win, "draw": plain.draw, "loss": plain.loss}
    special: dict[Outcome, Number] = {}
    for value, field, outcomes in (
        (bye, "bye", (Outcome.FULL_BYE, Outcome.FORFEIT_WIN)),
        (half_bye, "half_bye", (Outcome.HALF_BYE,)),
    ):
        if value is not None:
            word = str(value).strip().lower()
            special |= dict.fromkeys(outcomes, named[word] if word in named else points(value, "Bye points", field))
    return plain.setting(special)


def points(value: object, where: str, field: str) -> Number:
    number = HALF if value == "=" else as_number(value, where, field)
    if number < 0:
        raise InputError(f"{where}: {quoted(value)} is below zero, which no score can be.", field)
    return number


def _tokens(typed: Typed, who: str, field: str) -> list[object]:
    if isinstance(typed, Number | float):
        return [typed]
    if not isinstance(typed, str):
        return ["" if item is None else item for item in typed]
    limits.at_most(len(typed), limits.CELL_LENGTH, "characters in a sheet")
    text = " ".join(typed.split())
    tight = re.search(_BETWEEN_DIGITS, text)
    loose = "," in re.sub(_BETWEEN_DIGITS, "", text)
    if tight and (";" in text or (" " in text and not loose)):
        doubtful = re.search(r"[0-9]+[.,][0-9]+[.,][0-9.,]+", text)
        text = re.sub(_BETWEEN_DIGITS, ".", text)
    else:
        half = r"(?<![0-9.])[0-9]+,(?:5|50|25|75)(?![0-9.])"
        doubtful = re.search(half, text) if " " in text else re.fullmatch(half, text)
    if doubtful:
        raise InputError(
            f"{who}: {quoted(doubtful[0])} is ambiguous, as a comma could be a decimal mark or separate two values. "
            "Separate the values with semicolons (4; 3,5; 3) or use a decimal point (4, 3.5, 3).",
            field,
        )
    return list(re.split(r" ?[,;] ?| ", text)) if text else []


def read_scores(typed: Typed, who: str, field: str) -> list[Number]:
    tokens = _tokens(typed, who, field)
    while tokens and tokens[-1] == "":
        tokens.pop()
    limits.at_most(len(tokens), limits.ROUNDS, "scores")
    if "" in tokens:
        raise InputError(
            f"{who}, round {tokens.index('') + 1}: the score is missing. Enter it, or remove the gap.", field
        )
    return [points(token, f"{who}, round {round_}", field) for round_, token in enumerate(tokens, 1)]


def read_results(typed: Typed, scoring: Scoring, who: str, field: str) -> list[Played]:
    rounds: list[Played] = []
    for token in _tokens(typed, who, field):
        for code in _codes(token, f"{who}, round {len(rounds) + 1}", field):
            if isinstance(code, str):
                rounds.append(Played(code, CODES[code], scoring.worth(CODES[code])))
            else:
                rounds.append(Played(show(code), outcome_of(code, scoring.draw), code))
        limits.at_most(len(rounds), limits.ROUNDS, "rounds")
    return rounds


def about_results(rounds: Sequence[Played], scoring: Scoring, who: str) -> list[Notice]:
    usual = (scoring.win, scoring.draw, scoring.loss)
    odd = [
        {"points": played.code, "round": round_}
        for round_, played in enumerate(rounds, 1)
        if played.outcome in PLAYED and played.points not in usual
    ]
    if not odd:
        return []
    return [warning("sheet-odd-points", sheet=who, results=odd, scoring=str(scoring)).set_by("scoring")]


def _codes(token: object, where: str, field: str) -> Sequence[str | Number]:
    word = str(token).strip().upper()
    if word in CODES:
        return [word]
    if not isinstance(token, str) or parse_number(word) is not None:
        return [points(token, where, field)]
    if not _RUN.fullmatch(word):
        raise InputError(
            f"{where}: {quoted(token)} is not a result. Use W, D, L, B or BW (bye), F or FW (forfeit win), "
            "H or HB (half-point bye), FL (forfeit loss), N (not paired), or the points, such as 1, 0.5 or ½.",
            field,
        )
    if pair := re.search("BW|FW|HB|FL", word):
        raise InputError(
            f"{where}: {quoted(token)} is ambiguous, as {pair[0]} could be one round or two. "
            "Separate the rounds with spaces or commas.",
            field,
        )
    return [HALF if letter == "½" else letter for letter in word]


def by_round(
    rounds: Sequence[Played], opponents: Sequence[Number], dummies: Sequence[Number] = ()
) -> list[Number | None]:
    """Each round's opponent's score: by position if there is one a round, else played rounds take them in order."""
    if len(opponents) == len(rounds):
        return list(opponents)
    real, stand_ins = iter(opponents), iter(dummies)
    return [next(real, None) if r.outcome in PLAYED else next(stand_ins, None) if r.unplayed else None for r in rounds]


def scale_of(numbers: Iterable[Number]) -> int:
    return lcm(2, *(number.denominator for number in numbers))


def one_row(values: Iterable[object], dtype: type = object) -> Array:
    """A sheet as the engine sees it: one player, in one scenario."""
    return np.array(list(values), dtype).reshape(1, -1, 1)
