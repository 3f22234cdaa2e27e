"""Categories, as a series and a team's reserved seats use them."""

from collections.abc import Sequence
from datetime import MAXYEAR

from tiebreak.event.players import Player
from tiebreak.messages.errors import misuse, whole_number
from tiebreak.messages.notices import Notice, note, question, warning
from tiebreak.ranking.categories import Category, only_women_marked
from tiebreak.ranking.standings import Standings, evaluation
from tiebreak.ranking.within_category import EARLIEST_YEAR


def year_for_ages(given: int | None, tables: Sequence[Standings]) -> int | None:
    """Ages are counted in the year in which the season ends."""
    if given is not None:
        return whole_number(given, "year", EARLIEST_YEAR, MAXYEAR)
    return max((day.year for table in tables if (day := evaluation(table).prepared.section.start_date)), default=None)


def with_men(players: Sequence[Player]) -> Sequence[Player]:
    if not only_women_marked(players):
        return players
    return [player._replace(sex=player.sex or "m") for player in players]


def about_condition(category: Category, condition: str, players: Sequence[Player], year: int | None) -> list[Notice]:
    missing = [(player.called, category.missing(player, year)) for player in players]
    if any("year" in details for _, details in missing):
        raise misuse(question("no-dates-for-ages").set_by("year"))
    notices = []
    if names := [name for name, details in missing if details]:
        notices.append(warning("condition-unknown", players=names, condition=condition).set_by("players"))
    if category.by_age and year:
        notices.append(note("ages-counted", year=year).set_by("year"))
    return notices
