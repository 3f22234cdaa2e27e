"""The events in some grids."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tiebreak.model.errors import InputError
from tiebreak.model.notation import with_halves
from tiebreak.model.notices import from_texts
from tiebreak.model.tournament import Tournament
from tiebreak.readers.containers.grid import Grid
from tiebreak.readers.event_choice import EventInFile
from tiebreak.readers.game_lists import from_list
from tiebreak.readers.tables import pairings, text_around
from tiebreak.readers.tables.all_play_all import as_grid
from tiebreak.readers.tables.crosstable import read_crosstable
from tiebreak.readers.tables.layout import has_games, layouts


def events_in(grids: Sequence[Grid], teams: bool | None) -> list[EventInFile]:
    crosstables, lists = [], []
    for grid in grids:
        if sections := pairings.sections(grid):
            lists += [(grid, section) for section in sections]
            continue
        for layout in layouts(grid):
            layout, opponents = as_grid(layout) or (layout, None)
            if opponents or has_games(layout):
                name = text_around.event_name(grid, layout.above)
                crosstables.append(EventInFile(name, partial(read_crosstable, grid, layout, opponents, teams)))
    return crosstables + [
        EventInFile(
            section.name or text_around.event_name(grid, section.above), partial(_read_list, grid, section, teams)
        )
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
    begins = event.start_date or text_around.event_date(text_around.around(grid), warnings)
    name = section.name or text_around.event_name(grid, section.above)
    return replace(event, name=name, start_date=begins, notices=from_texts(warnings))
