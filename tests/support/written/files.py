"""From a seed to a file: an event, a layout that can hold it, and a container that suits the layout."""

import random
from collections.abc import Callable
from typing import NamedTuple

from tests.support.written import crosstables, grids, lists
from tests.support.written.clutter import cluttered, in_case
from tests.support.written.containers import HTML, MARKDOWN, SPREADSHEETS, TEXT, encoded
from tests.support.written.events import DOUBLE, SINGLE, SWISS, TWO_GAME_SWISS, Event, invent
from tests.support.written.habits import HALVES, Habits, Page
from tests.support.written.languages import ENGLISH, LANGUAGES

ANYWHERE = (*SPREADSHEETS, HTML, MARKDOWN, TEXT)
NOT_MARKDOWN = (*SPREADSHEETS, HTML, TEXT)  # a Markdown table has exactly one heading row
IN_CELLS = (*SPREADSHEETS, HTML)
BY_ROUNDS = (SWISS, SWISS, SWISS, SWISS, SINGLE)
ANY_EVENT = (*BY_ROUNDS, DOUBLE)


class Layout(NamedTuple):
    write: Callable
    events: tuple
    containers: tuple = ANYWHERE
    unplayed: bool = False  # it can show forfeits and half-point byes
    weight: int = 1  # the everyday layouts are drawn more often

    @property
    def name(self):
        return f"{self.write.__module__.rpartition('.')[2]}.{self.write.__name__}"


LAYOUTS = [
    Layout(crosstables.one_cell, BY_ROUNDS, unplayed=True, weight=6),
    Layout(crosstables.no_heading, BY_ROUNDS, NOT_MARKDOWN, unplayed=True),
    Layout(crosstables.several_cells, BY_ROUNDS, IN_CELLS, unplayed=True, weight=2),
    Layout(crosstables.two_lines, (SWISS,)),
    Layout(crosstables.opponents_by_name, (SWISS,)),
    Layout(grids.single_marks, (SINGLE,), unplayed=True, weight=3),
    Layout(grids.scores, (SINGLE,)),
    Layout(grids.half_filled, (SINGLE,), (*IN_CELLS, MARKDOWN)),
    Layout(grids.two_rows, (DOUBLE,), unplayed=True),
    Layout(grids.two_columns, (DOUBLE,), IN_CELLS, unplayed=True),
    Layout(grids.two_blocks, (DOUBLE,), IN_CELLS, unplayed=True),
    Layout(grids.two_marks, (DOUBLE,)),
    Layout(grids.summed, (DOUBLE,)),
    Layout(grids.white_rows, (DOUBLE,)),
    Layout(lists.result_column, ANY_EVENT, unplayed=True, weight=5),
    Layout(lists.score_columns, ANY_EVENT),
    Layout(lists.winner_column, ANY_EVENT),
    Layout(lists.winner_and_loser, ANY_EVENT),
    Layout(lists.results_in_words, ANY_EVENT),
    Layout(lists.round_lines, ANY_EVENT, (*SPREADSHEETS, TEXT), unplayed=True, weight=2),
    Layout(lists.no_heading, ANY_EVENT, NOT_MARKDOWN, unplayed=True),
    Layout(lists.side_by_side, BY_ROUNDS, tuple(SPREADSHEETS), unplayed=True),
    Layout(lists.table_a_round, BY_ROUNDS, unplayed=True, weight=2),
    Layout(lists.two_games_in_rows, (TWO_GAME_SWISS,)),
    Layout(lists.two_games_in_columns, (TWO_GAME_SWISS,)),
    Layout(lists.return_column, (DOUBLE,)),
    Layout(lists.sentences, ANY_EVENT, (TEXT,)),
]


class File(NamedTuple):
    layout: str
    description: str
    event: Event
    page: Page
    sheets: dict
    data: bytes


def written(seed, names=()):
    """With `names`, the same file, but the first players are called by them."""
    rng = random.Random(seed)
    (layout,) = rng.choices(LAYOUTS, [layout.weight for layout in LAYOUTS])
    language = ENGLISH if rng.random() < 0.2 else rng.choice(LANGUAGES)
    habits = Habits(language, rng.choice(HALVES))
    container = rng.choice(layout.containers)
    event = invent(rng, language, rng.choice(layout.events), layout.unplayed)
    renamed = {at: event.people[at]._replace(name=name) for at, name in zip(event.people, names, strict=False)}
    event = event._replace(people=event.people | renamed)
    page = layout.write(rng, event, habits)
    case = rng.choice(["as typed"] * 8 + ["upper", "lower"])
    sheets = {
        name: [[in_case(cell, case, language) for cell in row] for row in rows]
        for name, rows in cluttered(rng, page, event, habits, container).items()
    }
    people = {at: person._replace(name=in_case(person.name, case, language)) for at, person in event.people.items()}
    data, encoding = encoded(rng, container.save(sheets))
    choices = [event.kind, page.detail, language.code, container.name, encoding, habits.half, case]
    return File(layout.name, ", ".join(filter(None, choices)), event._replace(people=people), page, sheets, data)
