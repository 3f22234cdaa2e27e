"""The events in a file's lists. Tables, sheets and titles may divide one event, or several."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tiebreak.model.notices import Notice, note
from tiebreak.model.published import Published
from tiebreak.model.scoring import CHESS
from tiebreak.model.tournament import Tournament
from tiebreak.readers import from_totals
from tiebreak.readers.containers.grid import GridRow
from tiebreak.readers.corrections import Corrections
from tiebreak.readers.games.assembly import from_list
from tiebreak.readers.games.checks import printed_totals
from tiebreak.readers.games.listed import ListedGame
from tiebreak.readers.plans import Attempt
from tiebreak.readers.tables import text_around


class Section(NamedTuple):
    name: str
    attempts: list[Attempt]
    games: list[ListedGame]
    players: set[str]
    notices: list[Notice]


def sections(attempts: Sequence[Attempt]) -> list[Section]:
    """Parts that share players and no seat in a round are one event. So are untitled parts of one table."""
    found: list[Section] = []
    for part in (part for attempt in attempts for part in _parts(attempt)):
        for section in reversed(found):
            if (games := _joining(section, part)) is not None:
                if games is not part.games:
                    section.notices.append(note("tables-as-rounds"))
                section.games.extend(games)
                section.players.update(part.players)
                section.attempts.extend(each for each in part.attempts if each is not section.attempts[-1])
                break
        else:
            found.append(part)
    return found


def _parts(attempt: Attempt) -> list[Section]:
    by_section: dict[str, list[ListedGame]] = {}
    for game in attempt.games:
        by_section.setdefault(game.section, []).append(game)
    title = text_around.event_name(attempt.plan.table)
    return [
        Section(name or title, [attempt], games, {name.casefold() for game in games for name in game.names}, [])
        for name, games in (by_section or {"": []}).items()
    ]


def _seats(games: Sequence[ListedGame]) -> list[tuple[int | None, str]]:
    return [(game.round, name.casefold()) for game in games for name in game.names]


def _joining(section: Section, part: Section) -> list[ListedGame] | None:
    """The part's games as the section would take them; None if they are another event."""
    shared = len(section.players & part.players)
    same_grid = section.attempts[-1].plan.table.grid is part.attempts[0].plan.table.grid
    by_column = part.attempts[0].plan.at("section") is not None
    rounds, own_rounds = ({game.round for game in each.games} for each in (section, part))
    if not shared:
        goes_on = same_grid and part.name in ("", section.name) and not by_column
        # A remark among the games of a round is no title, unless the rounds start again after it.
        is_remark = (
            same_grid and not by_column and None not in rounds and len(own_rounds) > 1 and not own_rounds <= rounds
        )
        return (
            part.games
            if (goes_on and (len(rounds) == 1 or not own_rounds <= rounds)) or is_remark or not part.games
            else None
        )
    seats = _seats(part.games)
    if own_rounds == {None}:
        is_one_round = len(set(seats)) == len(seats)
        earlier = _seats(section.games)
        if is_one_round and rounds == {None} and len(set(earlier)) == len(earlier):
            section.games[:] = [game._replace(round=1) for game in section.games]
            rounds = {1}
        if is_one_round and None not in rounds:
            return [game._replace(round=max(filter(None, rounds)) + 1) for game in part.games]
        return part.games if same_grid and not by_column else None
    if set(_seats(section.games)).isdisjoint(seats):
        return part.games
    is_second_cycle = section.players == part.players and text_around.names_a_cycle(part.name)
    return part.games if is_second_cycle or (same_grid and part.name in ("", section.name) and not by_column) else None


def section_event(section: Section, other_rows: Sequence[GridRow], corrections: Corrections) -> Tournament:
    """`other_rows` may hold standings, whose totals are then checked."""
    for attempt in section.attempts:
        if attempt.refusal:
            raise attempt.refusal
    plan = section.attempts[0].plan
    first = plan.table.label(plan.columns[0].at)
    if corrections.teams is None and first.has("team") and not first.has("name"):
        corrections = corrections._replace(teams=True)
    seats = plan.columns[0].role == "white"
    event = from_list(section.games, corrections, has_colours=first.has("white"), sides_are_seats=seats)
    begins, about_the_date = text_around.event_date(text_around.around(plan.table.grid))
    notices = [
        *(notice for attempt in section.attempts for notice in attempt.notices),
        *section.notices,
        *event.notices,
    ]
    if other_rows and not event.teams and (printed := printed_totals(other_rows, section.games)):
        totals = tuple(printed.get(player.name) for player in event.players)
        cards, settled = from_totals.settle_byes(event.cards, CHESS, event.players, totals)
        event = replace(event, cards=cards, published=Published(totals))
        notices += settled
    if not event.start_date:
        event = replace(event, start_date=begins)
        notices += about_the_date
    return replace(event, name=section.name, notices=tuple(notices))
