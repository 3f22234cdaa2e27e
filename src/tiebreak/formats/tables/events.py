"""The events in some grids."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tiebreak.formats.containers.grid import Grid
from tiebreak.formats.found import Found
from tiebreak.formats.game_lists import from_list
from tiebreak.formats.tables import pairings, surroundings
from tiebreak.formats.tables.all_play_all import as_grid
from tiebreak.formats.tables.crosstable import read_crosstable
from tiebreak.formats.tables.layout import has_games, layouts
from tiebreak.model.errors import InputError
from tiebreak.model.notation import with_halves
from tiebreak.model.tournament import Tournament


def events_in(grids: Sequence[Grid], teams: bool | None) -> list[Found]:
    crosstables, lists = [], []
    for grid in grids:
        if sections := pairings.sections(grid):
            lists += [(grid, section) for section in sections]
            continue
        for layout in layouts(grid):
            layout, opponents = as_grid(layout) or (layout, None)
            if opponents or has_games(layout):
                name = surroundings.event_name(grid, layout.above)
                crosstables.append(Found(name, partial(read_crosstable, grid, layout, opponents, teams)))
    return crosstables + [
        Found(section.name or surroundings.event_name(grid, section.above), partial(_read_list, grid, section, teams))
        for grid, section in _joined(lists)
    ]


def _joined(lists: list[tuple[Grid, pairings.Section]]) -> list[tuple[Grid, pairings.Section]]:
    """Sheets or tables that each hold other rounds are one event."""
    rounds = [{game.round for game in section.games} for _, section in lists]
    every = [round_ for each in rounds for round_ in each]
    if len(lists) < 2 or None in every or len(set(every)) < len(every) or any(section.name for _, section in lists):
        return lists
    grid, first = lists[0]
    games = [game for _, section in lists for game in section.games]
    warnings = list(dict.fromkeys(warning for _, section in lists for warning in section.warnings))
    return [(grid._replace(title=""), first._replace(games=games, warnings=warnings))]


def _read_list(grid: Grid, section: pairings.Section, teams: bool | None) -> Tournament:
    spelt = {with_halves(game.result).replace(" ", "").replace(":", "-"): game for game in section.games}
    if "1-1" in spelt and "½-½" in spelt and not any(digit in result for result in spelt for digit in "23456789"):
        game = spelt["1-1"]
        raise InputError(
            f"{game.place}, round {game.round}: {game.first} and {game.second} both won. A draw is ½-½ in this list."
        )
    event = from_list(section.games, section.columns.teams if teams is None else teams, section.columns.colours)
    warnings = [*section.warnings, *event.warnings]
    begins = event.start_date or surroundings.event_date(surroundings.around(grid), warnings)
    name = section.name or surroundings.event_name(grid, section.above)
    return replace(event, name=name, start_date=begins, warnings=tuple(warnings))
