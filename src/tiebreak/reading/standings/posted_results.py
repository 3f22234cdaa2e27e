"""The results and byes that posted pairings already show."""

import re
from collections.abc import Sequence
from itertools import combinations

from tiebreak.event.notation.sides import Sides
from tiebreak.event.notation.tokens import with_halves
from tiebreak.event.notation.worded import parse_result
from tiebreak.event.results import Outcome
from tiebreak.messages.figures import Number
from tiebreak.reading.standings.match_records import match_points
from tiebreak.reading.standings.posted_names import without_brackets
from tiebreak.reading.tables.looks import figure_of

# Melee's sentences, each of which follows a name, and the result for that player.
VERDICT = re.compile(r"(?i) (?:(won|wins) [0-9]-[0-9](?:-[0-9])?|(forfeited) the match|was (?:awarded|assigned) a bye)")
_DRAWN = re.compile(r"(?i)[0-9]-[0-9](?:-[0-9])? draw\b|\s(?:draw|id) *(?:\t|$)")
_SCORE = re.compile(
    r"(?<![^\s,;|])(?:([0-9]{1,2}|½)f? ?[-:] ?([0-9]{1,2}|½)f?(?:-([0-9]))?|\+ ?[-/:] ?-|- ?[-/:] ?\+|- [-:] -|-/-)"
    r"(?![^\s,;|])"
)
_MOST_GAMES = 3  # that one side wins in a match; a higher figure is points or a player's number
_BYE = re.compile(r"(?i)\b(?:bye|spielfrei|freilos|exempt)\b")
_NOT_PAIRED = re.compile(r"(?i)\b(?:not paired|nicht ausgelost|dropped|forfeited)\b")


def sits_out(text: str) -> bool:
    return bool(_BYE.search(text) or _NOT_PAIRED.search(text))


def has_verdict(text: str) -> bool:
    return bool(VERDICT.search(text) or _DRAWN.search(text) or "not reported" in text.lower())


def bye_in(text: str, points: Number | None) -> Outcome:
    """What a round with no game counts as. Chess-Results prints the points so far, and then the round's."""
    figures = [figure for cell in re.split(r"\t| {2,}", text) if (figure := figure_of(cell.strip())) is not None]
    given = figures[-1] if len(figures) > 2 and figures[-2] == points else None
    if (given is not None and 2 * given == 1) or re.search(r"(?i)(?:\bhalf|½)\W*(?:point\W*)?bye", text):
        return Outcome.DRAW
    if given == 0 or re.search(r"(?i)\bzero\W*(?:point\W*)?bye", text):
        return Outcome.LOSS
    return Outcome.WIN if _BYE.search(text) or given == 1 else Outcome.LOSS


def result_in(text: str, points: Sequence[Number | None], has_points_column: bool) -> Sides | None:
    """A table's result. The two players' records, and their points written as 9 - 6, look much like one."""
    if _DRAWN.search(text):
        return parse_result("½-½")
    scores = _without_records(list(_SCORE.finditer(with_halves(without_brackets(text)))), points)
    if has_points_column:
        scores = [each for each in scores if each[3] or [figure_of(each[n] or "") for n in (1, 2)] != list(points)]
    if len(scores) != 1:
        return None
    figures = [figure_of(part) or 0 for part in scores[0].groups() if part]
    if figures and not 0 < max(figures) <= _MOST_GAMES:
        return None  # 0-0 is a match that is still to be reported
    return parse_result(scores[0][0])


def _without_records(scores: list[re.Match[str]], points: Sequence[Number | None]) -> list[re.Match[str]]:
    for pair in combinations(scores, 2):
        if list(map(_as_record, pair)) == list(points):
            return [each for each in scores if each not in pair]
    return scores


def _as_record(score: re.Match[str]) -> Number | None:
    if not score[1] or not score[1].isdecimal():
        return None
    return match_points(score[1], score[3])
