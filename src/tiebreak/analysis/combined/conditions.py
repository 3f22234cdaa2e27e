"""Categories, as a series and a team's reserved seats use them."""

import re
from collections.abc import Sequence
from datetime import MAXYEAR
from functools import partial

from tiebreak.analysis.categories import Category, only_women_marked
from tiebreak.analysis.combined.people import Person
from tiebreak.analysis.combined.seats import Seat
from tiebreak.analysis.combined.table import words_of
from tiebreak.analysis.only import EARLIEST_YEAR, stated_category
from tiebreak.analysis.standings import Standings, evaluation
from tiebreak.model.errors import misuse, whole_number
from tiebreak.model.notices import Notice, note, question, warning
from tiebreak.model.tournament import Player


def reserved_seats(
    reserve: Sequence[str], size: int, table: Standings, players: Sequence[Player], year: int | None
) -> tuple[list[Seat], list[Notice]]:
    """From texts such as "sex=f" and "2:sex=f,age_under=12"."""
    seats: list[Seat] = []
    notices, year, known = [], _year(year, [table]), _with_men(players)
    for text in reserve:
        counted = re.fullmatch(r"\s*([0-9]{1,3}):(.*)", text)
        count, condition = (int(counted[1]), counted[2]) if counted else (1, text)
        category = stated_category(words_of(condition) or [text], "reserve")
        notices += _about(category, condition, known, year)
        admitted = {player.id for player in known if category.admits(player, year)}
        seats += [Seat(condition, partial(_is_among, admitted))] * count
    if len(seats) > size:
        raise misuse(question("too-many-reserved", seats=len(seats), size=size).set_by("reserve"))
    return seats, notices


def _is_among(ids: set[str], player: Player) -> bool:
    return player.id in ids


def within_category(
    only: Sequence[str], persons: list[Person], tables: Sequence[Standings], year: int | None
) -> tuple[list[Person], list[Notice]]:
    year = _year(year, tables)
    if not only:
        return persons, []
    category, players = stated_category(only), _with_men([person.player for person in persons])
    notices = _about(category, ", ".join(only), players, year)
    within = [person for person, player in zip(persons, players, strict=True) if category.admits(player, year)]
    if not within:
        raise misuse(question("empty-category-of-series", category=category.describe()).set_by("only"))
    return within, notices


def _year(given: int | None, tables: Sequence[Standings]) -> int | None:
    """Ages are counted in the year in which the season ends."""
    if given is not None:
        return whole_number(given, "year", EARLIEST_YEAR, MAXYEAR)
    return max((day.year for table in tables if (day := evaluation(table).prepared.event.start_date)), default=None)


def _with_men(players: Sequence[Player]) -> Sequence[Player]:
    if not only_women_marked(players):
        return players
    return [player._replace(sex=player.sex or "m") for player in players]


def _about(category: Category, condition: str, players: Sequence[Player], year: int | None) -> list[Notice]:
    missing = [(player.called, category.missing(player, year)) for player in players]
    if any("year" in details for _, details in missing):
        raise misuse(question("no-dates-for-ages").set_by("year"))
    notices = []
    if names := [name for name, details in missing if details]:
        notices.append(warning("condition-unknown", players=names, condition=condition).set_by("players"))
    if category.by_age and year:
        notices.append(note("ages-counted", year=year).set_by("year"))
    return notices
