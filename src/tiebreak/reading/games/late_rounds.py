"""A list that begins after round 1, but gives each player's points so far. That is enough for standings alone."""

from collections.abc import Sequence
from typing import NamedTuple

from tiebreak.event.games import Games
from tiebreak.event.players import Player
from tiebreak.event.published import Published
from tiebreak.event.results import Outcome
from tiebreak.event.scoring import CHESS
from tiebreak.event.section import Section
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import note, question, warning
from tiebreak.reading.listed_games import ListedGame
from tiebreak.reading.plans import Attempt
from tiebreak.reading.tables.looks import figure_of


class _Seat(NamedTuple):
    name: str
    printed: Number
    made: Number


def begins_late(games: Sequence[ListedGame]) -> bool:
    return min((game.round or 0 for game in games), default=0) > 1


def late_rounds_alone(attempts: Sequence[Attempt], games: Sequence[ListedGame]) -> Section | None:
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
    # A Swiss pairs like scores, which shows whether the points are those before the game or after it.
    pairs = [table for table in tables if len(table) == 2]
    as_before = sum(abs(float(one.printed - two.printed)) for one, two in pairs)
    as_after = sum(abs(float(one.printed - one.made - two.printed + two.made)) for one, two in pairs)
    may_be_after = all(seat.printed >= seat.made for seat in seats)
    is_after = may_be_after and (highest == last or as_after < as_before)
    totals = {seat.name: seat.printed + (0 if is_after else seat.made) for seat in seats}
    is_sure = not may_be_after or highest == last or as_after != as_before
    notices = [(note if is_sure else question)("late-round-after" if is_after else "late-round-before")]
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
