"""The tie-breaks that standings print, and where they leave a player among those level on points."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from tiebreak.analysis.whatif.last_round import Seated, Way
from tiebreak.model.numbers import Number, parse_number, plural, show
from tiebreak.model.tournament import Tournament

Figures = dict[str, list[Number]]
_COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]


def posted_figures(event: Tournament, listed: Sequence[int], points: Sequence[Number]) -> Figures:
    """The columns that part level players as the table does. A count of wins that parts nobody is no tie-break."""
    level = [(above, below) for above, below in pairwise(listed) if points[above] == points[below]]
    used = {}
    for column in event.published.columns:
        figures = [figure for text in column.texts if (figure := parse_number(text.rstrip("% "))) is not None]
        if len(figures) < len(points):
            continue
        parted = [(above, below) for above, below in level if figures[above] != figures[below]]
        if (parted or "OMW" in column.label.upper()) and all(figures[a] > figures[b] for a, b in parted):
            used[column.label.rstrip("% ")] = figures
            level = [(above, below) for above, below in level if figures[above] == figures[below]]
    return used


def among_the_level(
    tables: Sequence[Seated], own: tuple[int, int, Way], order: Mapping[int, int], figures: Figures, top: int
) -> str:
    """As in "you are one of four on 13 points for two places". It takes the other tables at their worst."""
    seat, player, way = own
    total = way.totals[tables[seat].players.index(player)]
    above, is_fixed = 0, True
    level: list[int] = []
    for at, table in enumerate(tables):
        endings = [
            [(score, rival) for rival, score in zip(table.players, each.totals, strict=True) if rival in order]
            for each in ([way] if at == seat else table.ways)
        ]
        cases = {
            (sum(score > total for score, _ in each), tuple(rival for score, rival in each if score == total))
            for each in endings
        }
        over, tied = max(cases, key=lambda c: (c[0] + len(c[1]), c[0], [-order[rival] for rival in c[1]]))
        above, is_fixed = above + over, is_fixed and len(cases) == 1
        level += tied
    start = "you are" if is_fixed else "you are at worst"
    if above >= top:
        return f"{start} behind {_count(above)} on points, so you need other results"
    level.sort(key=order.__getitem__)
    places, at = top - above, level.index(player)
    score = f"{show(total)} point" if total == 1 else f"{show(total)} points"
    room = plural(places, "place").replace(str(places), _count(places))
    said = f"{start} one of {_count(len(level))} on {score} for {room}, and now {_ordinal(at)} of them"
    other = places if at < places else places - 1  # the first one out, or the last one in
    for label, column in figures.items():
        if other < len(level) and (gap := column[player] - column[level[other]]):
            return f"{said} on {label}, {show(max(gap, -gap))} {'ahead of' if gap > 0 else 'behind'} {_ordinal(other)}"
    return f"{said} in the posted order"


def _count(number: int) -> str:
    return _COUNTS[number] if number < len(_COUNTS) else str(number)


def _ordinal(at: int) -> str:
    return _ORDINALS[at] if at < len(_ORDINALS) else f"number {at + 1}"
