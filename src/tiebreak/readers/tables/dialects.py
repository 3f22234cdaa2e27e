"""The ways in which a crosstable writes one round: `12w1`, `14:W`, `+53B`, `W12`, `6+/b0`."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tiebreak.model.notation import with_halves
from tiebreak.model.numbers import Number, parse_number
from tiebreak.model.results import Colour, Games, Outcome, Result
from tiebreak.model.scoring import Scoring


class Cell(NamedTuple):
    """A cell taken apart. What its mark and colour mean can depend on the rest of the table."""

    opponent: int  # 0 for none
    mark: str
    colour: str = ""
    forfeit: bool = False
    handicap: int = 0


class Dialect(NamedTuple):
    pattern: re.Pattern[str]
    letters: dict[str, Outcome]  # against an opponent
    alone: dict[str, Outcome]

    def parse(self, text: str) -> Cell | None:
        word = with_halves(text)
        found = self.pattern.fullmatch(word)
        parts = found.groupdict("") if found else {}
        colour = parts.get("colour") or parts.get("after") or ""
        if found and (parts["mark"] or colour):
            forfeit = colour == "f" or bool(parts.get("forfeit"))
            cell = Cell(
                int(parts["opponent"]), parts["mark"], colour.strip("f"), forfeit, int(parts.get("stones") or 0)
            )
            return cell if cell.opponent else Cell(0, cell.mark or "0")
        return self._alone(word)

    def _alone(self, word: str) -> Cell | None:
        rest, byes = _BYE_WORD.subn("", word)
        mark = re.sub(r"^0+ ?:|[-:/() ]", "", rest) or ("0" if byes and "-" in rest else "")
        if word == "free":
            return Cell(0, "+")
        if not mark:
            return Cell(0, "bye" if byes else "-" * ("-" in rest))
        points = parse_number(mark)
        return Cell(0, mark) if mark in self.alone or (points is not None and points <= 5) else None


_BYE_WORD = re.compile(r"bye(?: f)?|spielfrei|frei|vrij|libre|bay")
_OPPONENT = r"(?P<opponent>[0-9]{1,5})(?![0-9])"
_POINTS = r"[0-9]{1,2}(?:½|[.,][0-9]{1,2})?|½"
_MARK = rf"(?P<mark>{_POINTS}|[-+=*?xwdlr])"
_COLOURS = "abcčhmnpsvwzбч"
_GAP = r"[ :/]*"

_LETTERS = {
    "w": Outcome.WIN,
    "d": Outcome.DRAW,
    "=": Outcome.DRAW,
    "r": Outcome.DRAW,
    "l": Outcome.LOSS,
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
    **dict.fromkeys(("", "*", "?"), Outcome.PENDING),
}
_ALONE = {
    **dict.fromkeys(("+", "w", "exe", "pab", "+pab"), Outcome.PAIRING_BYE),
    **dict.fromkeys(("=", "d", "h", "hpb", "=hpb"), Outcome.HALF_BYE),
    **dict.fromkeys(("fpb", "+fpb"), Outcome.FULL_BYE),
    **dict.fromkeys(("l", "z", "zpb"), Outcome.ZERO_BYE),
    **dict.fromkeys(("", "-", "abs", "wd", "."), Outcome.ABSENT),
    # Each means a full point in one program and nothing in another, so the total must say.
    **dict.fromkeys(("bye", "u", "f", "b"), Outcome.UNVALUED_BYE),
}
_EUROPEAN = (_LETTERS | {"x": Outcome.DRAW}, _ALONE | {"x": Outcome.HALF_BYE})
_FORFEIT_LETTERS = {
    "x": Outcome.FORFEIT_WIN,
    ">": Outcome.FORFEIT_WIN,
    "f": Outcome.FORFEIT_LOSS,
    "<": Outcome.FORFEIT_LOSS,
}
_AMERICAN = (_LETTERS | _FORFEIT_LETTERS, _ALONE | _FORFEIT_LETTERS | {"b": Outcome.PAIRING_BYE, "u": Outcome.ABSENT})

DIALECTS = (
    # opponent, colour, result: 12w1, 3w/1, 81 b 1, 99 - -
    Dialect(
        re.compile(rf"{_OPPONENT}{_GAP}(?:(?P<colour>[{_COLOURS}])|-(?=.))?{_GAP}{_MARK}? ?(?P<forfeit>ff|[fk])?"),
        *_EUROPEAN,
    ),
    # opponent, result, colour: 14:W, 12+, 7+!b0
    Dialect(
        re.compile(
            rf"{_OPPONENT}{_GAP}{_MARK}(?:(?P<forfeit>!)|[ /(]*)(?:(?P<colour>[{_COLOURS}])(?P<stones>[0-9])?)?\)?"
        ),
        *_EUROPEAN,
    ),
    # result, opponent: +53B, W12, X7, +W12, 1 4 w
    Dialect(
        re.compile(
            rf"(?P<mark>{_POINTS}|[-+=*?xwdlf<>])?{_GAP}(?P<colour>[{_COLOURS}f])? ?(?<![0-9]){_OPPONENT}"
            rf"[ (/]*(?P<after>[{_COLOURS}f])?\)?"
        ),
        *_AMERICAN,
    ),
    # colour, opponent, result: w12 1, B7=
    Dialect(re.compile(rf"(?P<colour>[{_COLOURS}]) ?{_OPPONENT}{_GAP}{_MARK}?"), *_EUROPEAN),
)

# White first: English, German, Dutch, French, Swedish, Danish, Finnish, Polish, Portuguese, Czech, Romanian,
# Turkish, Russian.
_COLOUR_PAIRS = ("wb", "ws", "wz", "bn", "vs", "hs", "vm", "bc", "bp", "bč", "an", "bs", "бч")
_PLAYED_SIGNS = {"+": Outcome.WIN, "-": Outcome.LOSS}
_FORFEITED = {Outcome.WIN: Outcome.FORFEIT_WIN, Outcome.LOSS: Outcome.FORFEIT_LOSS}


class Meaning(NamedTuple):
    """What the marks and colour letters of one table mean."""

    letters: dict[str, Outcome]
    alone: dict[str, Outcome]
    colours: dict[str, Colour]
    scoring: Scoring
    matches: bool = False  # figures are game points in a match, as in 18w4½

    @classmethod
    def of(cls, dialect: Dialect, cells: Iterable[Cell], scoring: Scoring) -> "Meaning":
        games = [cell for cell in cells if cell.opponent]
        letters = [cell.colour for cell in games]
        pair = max(_COLOUR_PAIRS, key=lambda pair: letters.count(pair[0]) + letters.count(pair[1]))
        # + and - are forfeits where wins are written another way, and else the wins and losses themselves.
        signs = not any(cell.mark in ("w", "l") or cell.mark[:1].isdigit() for cell in games)
        colours = {"": Colour.NONE, pair[0]: Colour.WHITE, pair[1]: Colour.BLACK}
        return cls(dialect.letters | (_PLAYED_SIGNS if signs else {}), dialect.alone, colours, scoring)

    def result(self, cell: Cell | None) -> Result | None:
        if cell is None or cell.colour not in self.colours:
            return None
        points = parse_number(cell.mark)
        if not cell.opponent:
            return self._bye(cell.mark, points)
        if self.matches and points is not None:  # who won shows only beside the opponent's cell
            return Result(Outcome.PENDING, self.colours[cell.colour], points)
        by_points = {self.scoring.draw: Outcome.DRAW, self.scoring.loss: Outcome.LOSS, self.scoring.win: Outcome.WIN}
        outcome = self.letters.get(cell.mark) if points is None else by_points.get(points)
        if outcome is None:
            return None
        if cell.forfeit:
            outcome = _FORFEITED.get(outcome, outcome)
        return Result(outcome, self.colours[cell.colour], handicap=cell.handicap)

    def _bye(self, mark: str, points: Number | None) -> Result | None:
        if points is None:
            return Result(self.alone[mark]) if mark in self.alone else None
        if self.matches and points:  # the cell gives the game points, and leaves the match points open
            return Result(Outcome.UNVALUED_BYE, games=Games(points, 0))
        worth = {self.scoring.draw: Outcome.HALF_BYE, self.scoring.win: Outcome.PAIRING_BYE, 0: Outcome.ZERO_BYE}
        if points in worth:
            return Result(worth[points])
        return Result(Outcome.HALF_BYE, points=points) if points < self.scoring.win else None


def are_match_scores(marks: Iterable[str], scorings: Sequence[Scoring]) -> bool:
    """Whether figures are game points, as they are not the results under any of these scorings."""
    numbers = [points for mark in marks if (points := parse_number(mark)) is not None]
    # Where nobody has 0, a 3 and a 1 are the two sides of one match.
    lost = 0 in numbers
    return all(
        5 * sum(points not in scoring[:3] or (points == 3 and not lost) for points in numbers) > len(numbers)
        for scoring in scorings
    )


def scoring_of(marks: Iterable[str], usual: Scoring) -> Scoring:
    """The scoring that a table's numeric results are written in: the usual one, unless they clearly are not."""
    numbers = [points for mark in marks if (points := parse_number(mark)) is not None]
    distinct = sorted(set(numbers), reverse=True)
    unusual = sum(points not in usual[:3] for points in numbers)
    if 5 * unusual <= len(numbers) or len(distinct) not in (2, 3):
        return usual
    return Scoring(distinct[0], distinct[1] if len(distinct) == 3 else int(distinct[0] > 1), distinct[-1])
