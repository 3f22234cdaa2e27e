"""A list that begins after round 1, but gives each player's points so far. That is enough for standings alone."""

from collections.abc import Sequence
from typing import NamedTuple

from tiebreak.event.games import Games
from tiebreak.event.names import name_words
from tiebreak.event.players import Player
from tiebreak.event.published import Published
from tiebreak.event.results import Outcome
from tiebreak.event.scoring import CHESS
from tiebreak.event.section import Section
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import note, question, warning
from tiebreak.reading.corrections import POINTS_ARE, Corrections
from tiebreak.reading.listed_games import ListedGame
from tiebreak.reading.plans import Attempt
from tiebreak.reading.tables.looks import figure_of

_WHEN = {"before", "after"}
_CLEAR_LEAD = 3  # times as far apart are the paired scores under the reading that is ruled out


class _Seat(NamedTuple):
    name: str
    printed: Number
    made: Number


def begins_late(games: Sequence[ListedGame]) -> bool:
    return min((game.round or 0 for game in games), default=0) > 1


def late_rounds_alone(
    attempts: Sequence[Attempt], games: Sequence[ListedGame], corrections: Corrections
) -> Section | None:
    """None for a list that has all its rounds, or not everyone's points."""
    names = [name for game in games for name in game.names]
    is_one_round = not any(game.round for game in games) and len(set(names)) == len(names)
    tables = _tables(attempts, games) if begins_late(games) or is_one_round else None
    if not tables:
        return None
    seats, last = [seat for table in tables for seat in table], max(game.round or 0 for game in games)
    highest = max(seat.printed for seat in seats)
    if not highest or all(seat.printed == seat.made for seat in seats) or 0 < last < highest:
        return None  # it is round 1 after all, or these are not the points of 1-½-0
    table = attempts[0].plan.table
    headed = {word for at in table.headed("total") for word in name_words(table.label(at).text)}
    said = {corrections.meanings.get(POINTS_ARE, "").casefold()} & _WHEN or headed & _WHEN
    is_after, is_sure = (said == {"after"}, True) if len(said) == 1 else _are_points_after(tables, last)
    totals = {seat.name: seat.printed + (0 if is_after else seat.made) for seat in seats}
    told = (note if is_sure else question)("late-round-after" if is_after else "late-round-before")
    notices = [told.set_by("means", f"{POINTS_ARE}=before", f"{POINTS_ARE}=after")]
    if open_ := [name for game in games for name in game.names if _is_open(game)]:
        notices.append(warning("late-round-open", players=open_))
    details = {name: own for game in games for name, own in zip(game.names, game.details, strict=False)}
    order = sorted(totals, key=lambda name: -totals[name])
    points = [totals[name] for name in order]
    place_of = {total: place for place, total in reversed(list(enumerate(points, 1)))}
    return Section(
        tuple(Player(name, name, **details[name]) for name in order),
        Games.none(len(order)),
        published=Published(tuple(points), tuple(map(place_of.get, points)), totals_confirmed=True),
        rounds_known=False,
        notices=tuple(notices),
    )


def _are_points_after(tables: list[list[_Seat]], last: int) -> tuple[bool, bool]:
    """Whether they include the games beside them, and whether that is sure. A Swiss pairs like scores."""
    seats, pairs = [seat for table in tables for seat in table], [table for table in tables if len(table) == 2]
    if any(seat.printed < seat.made for seat in seats):
        return False, True
    if any(seat.printed - seat.made < last <= seat.printed for seat in seats):
        return True, True
    as_before = sum(abs(float(one.printed - two.printed)) for one, two in pairs)
    as_after = sum(abs(float(one.printed - one.made - two.printed + two.made)) for one, two in pairs)
    return as_after < as_before, max(as_before, as_after) >= _CLEAR_LEAD * max(min(as_before, as_after), 1)


def _is_open(game: ListedGame) -> bool:
    return game.sides[0].outcome in (Outcome.PENDING, Outcome.UNVALUED_BYE) and game.sides[0].points is None


def _tables(attempts: Sequence[Attempt], games: Sequence[ListedGame]) -> list[list[_Seat]] | None:
    """The seats of each game, the latest last."""
    printed: dict[tuple[str, str], Number | None] = {}
    for attempt in attempts:
        plan = attempt.plan
        totals = [at for at in plan.table.headed("total") if at not in plan.used]
        if len(totals) != 2:
            return None
        players = sorted(each.at for each in plan.columns[:2])
        for row in attempt.rows:
            for player, total in zip(players, totals, strict=True):
                printed[row.place, row.at(player)] = figure_of(row.at(total).strip("()[]"))
    tables: list[list[_Seat]] = []
    for game in sorted(games, key=lambda game: game.round or 0):
        tables.append([])
        for name, result in zip(game.names, game.sides, strict=False):
            if (points := printed.get((game.place, name))) is None:
                return None
            tables[-1].append(_Seat(name, points, CHESS.points(result)))
    return tables
