"""From a row that was read to its games, with their colours and their players' details."""

import re
from collections.abc import Iterator
from functools import cache

from tiebreak.event.building import with_colours
from tiebreak.event.notation.byes import no_opponent
from tiebreak.event.notation.sides import turned
from tiebreak.event.notation.subjects import side_named
from tiebreak.event.notation.vocabulary import letter_pairs
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.corrections import DETAILS, Corrections
from tiebreak.reading.details import Details
from tiebreak.reading.games.knockouts import stage_of
from tiebreak.reading.games.listed_details import ListedDetails
from tiebreak.reading.games.one_row import ReadRow
from tiebreak.reading.listed_games import NO_DETAILS, ListedGame
from tiebreak.reading.plans import Plan


class Seats:
    def __init__(self, plan: Plan, corrections: Corrections) -> None:
        self._plan, self._meaning = plan, corrections.meaning
        self._teams, self._board = plan.all_at("team"), plan.at("board")
        self._columns = [(role, pair) for role in DETAILS if len(pair := plan.all_at(role)) == 2]
        self.details = ListedDetails()
        self._with_colours = cache(with_colours)
        self._section, self._colour = plan.at("section"), plan.at("colour")
        self._stage, self._round = plan.table.first_headed("stage"), plan.at("round")

    def games(self, read: ReadRow, round_: int | None, day: str, section: str) -> Iterator[ListedGame]:
        row, (first, second) = read.row, read.names
        place = row.place
        own = 1 if second is None and no_opponent(row.at(self._plan.first_at)) else 0
        details = NO_DETAILS
        if self._columns:
            details = self._details_of(first, row, place, own), self._details_of(second, row, place, 1 - own)
        has_white, section = self._has_white(row), row.at(self._section) or section
        stage = stage_of(row.at(self._stage), row.at(self._round))
        teams = tuple(filter(None, (self._meaning(row.at(at)) for at in self._teams[:: -1 if own else 1])))
        board = tuple(map(int, re.findall("[0-9]{1,4}", row.at(self._board)))) if teams else ()
        teams = teams if len(teams) == 2 else ()
        for sides in read.results:
            if second and has_white is not None:
                sides = self._with_colours(sides) if has_white else turned(self._with_colours(turned(sides)))
                has_white = not has_white  # for a second game
            yield ListedGame(place, round_, first or "", second, sides, day, details, section, stage, teams, board)

    def _details_of(self, name: str | None, row: GridRow, place: str, side: int) -> Details:
        return self.details.of(name, place, ((role, row.at(pair[side])) for role, pair in self._columns))

    def _has_white(self, row: GridRow) -> bool | None:
        if self._plan.columns[0].role == "white":
            return True
        colour = row.at(self._colour).lower()
        by_letter = (pair.index(colour) for pair in letter_pairs("white", "black") if colour in pair)
        side = next(by_letter, side_named(colour))
        return None if side is None else side == 0
