"""Solving a notation as a person would: marks that face each other make a game, and a row's marks make its total."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import product
from math import prod
from typing import NamedTuple

from tiebreak.event.inspection import GIVEN, GUESSED, LABELLED, PROVED, MarkMeaning
from tiebreak.event.notation.lexicon import NAME_OF, are_win_and_loss, facing_itself
from tiebreak.event.notation.sides import OPPOSITE
from tiebreak.event.results import Outcome
from tiebreak.messages.errors import refusal
from tiebreak.messages.notices import Notice, note, question
from tiebreak.reading.plans import Attempt
from tiebreak.reading.tables.table import SAMPLE

Marks = dict[str, Outcome]
Facing = Counter[tuple[str, str]]  # how often each mark stands in a game whose other side has the second
_MOST_WAYS = 64  # each is tried on the whole table
# One game that is no draw spoils only two totals, so a mark on both sides needs them all. A win needs only so many.
_ADDING_UP = 3 / 4


class _Unknown(NamedTuple):
    """A mark that faces itself, or two that face each other."""

    ways: list[Marks]  # the likeliest first
    is_known: bool  # a language, the user or the mark opposite says that it is the first


def solved(
    attempt: Attempt, facing: Facing, known: Mapping[str, Outcome], apply: Callable[[Marks], Attempt]
) -> Attempt | None:
    """The attempt with its unknown marks solved, or with the question about them. None if they are only slips."""
    given = dict(attempt.plan.marks)
    unknowns = _unknowns(facing, known, given)
    if not unknowns or prod(len(each.ways) for each in unknowns) > _MOST_WAYS:
        return None
    ways = [_joined(way) for way in product(*(each.ways for each in unknowns))]
    tried = [apply(given | way) for way in ways]
    alike = [each.ways[0] for each in unknowns if len(each.ways[0]) == 1 and len(each.ways) > 1 and not each.is_known]
    needed = min(len(attempt.plan.lines), SAMPLE) * (1 if alike else _ADDING_UP)
    best, *rest = sorted(range(len(ways)), key=lambda at: _support(tried[at]), reverse=True)
    if tried[best].agreeing >= needed and all(_support(tried[at]) < _support(tried[best]) for at in rest):
        return _told(tried[best], ways[best], PROVED)
    if all(each.is_known for each in unknowns):
        return _told(tried[0], ways[0], GIVEN if given else LABELLED)
    has_draws = any(known.get(mark) == Outcome.DRAW for mark, _ in facing)
    if given and not has_draws and len(alike) == sum(not each.is_known for each in unknowns) == 1:
        (mark,) = alike[0]  # all else was taught, and a table has draws more often than games to come
        told = _told(tried[0], ways[0], GIVEN)
        marks = [each._replace(how=GUESSED) if each.text == mark else each for each in told.marks]
        doubt = question("mark-taken-as-a-draw", mark=mark).set_by("means", f"{mark}=draw", f"{mark}=pending")
        return told._replace(notices=[*tried[0].notices, doubt], marks=marks)
    return _asked(tried[0], unknowns)


def _joined(parts: Iterable[Marks]) -> Marks:
    return {mark: outcome for part in parts for mark, outcome in part.items()}


def _support(attempt: Attempt) -> tuple[bool, int]:
    """A column of wins adds up too, if the draws are taken as unplayed. So one headed as the total goes first."""
    return attempt.adds_up_as_headed, attempt.agreeing


def _unknowns(facing: Facing, known: Mapping[str, Outcome], given: Marks) -> list[_Unknown]:
    """Each goes with the mark that it faces most. One that is seen once, among marks that are known, is a slip."""
    counts: Counter[str] = Counter()
    partner: dict[str, str] = {}
    for (own, other), count in facing.most_common():
        counts[own] += count
        partner.setdefault(own, other)
    is_mostly_known = 2 * sum(counts[mark] for mark in counts if mark in known) > counts.total() and not given
    marks = [mark for mark in partner if mark not in known and (counts[mark] > 1 or not is_mostly_known)]
    found, seen = [], set[str]()
    for mark in marks:
        if mark not in seen:
            found.append(_unknown(mark, partner, known, given))
            seen.update(found[-1].ways[0])
    return found


def _unknown(mark: str, partner: Mapping[str, str], known: Mapping[str, Outcome], given: Marks) -> _Unknown:
    other = partner[mark]
    if mark == other:
        outcome = facing_itself(mark, partner)
        has_draws = any(each == faced and known.get(each) == Outcome.DRAW for each, faced in partner.items())
        if outcome is not None and not (outcome == Outcome.DRAW and has_draws):
            return _Unknown([{mark: outcome}], True)
        return _Unknown([{mark: Outcome.DRAW}, {mark: Outcome.PENDING}], False)
    # A letter that we know may be another language's: a French D is a loss.
    if other in known and (other in given or len(other) != 1 or not other.isalpha()):
        return _Unknown([{mark: OPPOSITE.get(known[other], known[other])}], other in given)
    win, loss = (other, mark) if are_win_and_loss(other, mark) else (mark, other)
    ways = [{win: Outcome.WIN, loss: Outcome.LOSS}, {win: Outcome.LOSS, loss: Outcome.WIN}]
    return _Unknown(ways, are_win_and_loss(win, loss))


def _told(attempt: Attempt, way: Marks, how: str) -> Attempt:
    marks = [each._replace(how=how) if each.text in way else each for each in attempt.marks]
    told = note(
        "marks-solved", marks=[{"mark": mark, "meaning": {"phrase": f"as-{NAME_OF[way[mark]]}"}} for mark in way]
    )
    return attempt._replace(notices=[*attempt.notices, told], marks=marks)


def _asked(attempt: Attempt, unknowns: list[_Unknown]) -> Attempt:
    """The games are not used. They only show that the plan is right, and that the marks are all that is missing."""
    open_ = [mark for each in unknowns if not each.is_known for mark in each.ways[0]]
    marks = [MarkMeaning(each.text, "", GUESSED, each.cells) if each.text in open_ else each for each in attempt.marks]
    fault = attempt.refusal or refusal(_question(unknowns, open_))
    return attempt._replace(faults=attempt.faults + 1, agreeing=0, refusal=fault, marks=marks)


def _question(unknowns: list[_Unknown], marks: list[str]) -> Notice:
    """A win settles its loss too, so that is asked first."""
    first = max((each for each in unknowns if not each.is_known), key=lambda each: len(each.ways[0]))
    if len(first.ways[0]) == 2:
        answers = [f"{mark}=win" for mark in first.ways[0]]
    else:
        answers = [f"{mark}={NAME_OF[outcome]}" for way in first.ways for mark, outcome in way.items()]
    return question("unknown-marks", marks=marks).set_by("means", *answers)
