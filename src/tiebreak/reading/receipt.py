"""The receipt for a reading: each row of the source is used, is a heading, or is listed as left out.

A layout only says which rows and columns it read. Whatever else the source holds is found here, so that no layout can
lose a game by taking its row for something else.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from tiebreak.event.inspection import LeftOut
from tiebreak.event.names import name_words
from tiebreak.event.notation.lexicon import CROSSES
from tiebreak.event.notation.tokens import with_halves
from tiebreak.event.notation.vocabulary import senses
from tiebreak.messages.notices import Notice, question
from tiebreak.messages.places import in_column
from tiebreak.reading.containers.grid import Grid, GridRow
from tiebreak.reading.majority import mostly
from tiebreak.reading.tables.labels import PERSON
from tiebreak.reading.tables.looks import looks_like_a_mark, looks_like_a_name, looks_like_a_result, pieces_of
from tiebreak.reading.tables.table import SAMPLE, Table

_MOST_QUESTIONS = 3  # of a kind; more would bury the others
_LONGEST_TEXT = 200  # characters of a cell that are searched for names and results
_LONGEST_NAME = 6  # words
_FEWEST_MARKS = 3  # in a row of a grid: two results and the cross
_GAME_IN_TEXT = re.compile(r"\w.* [01½] ?[-:] ?[01½](?![^\s.,;)])")
_LETTERS = ("W", "D", "L")
_AFTER_A_DECIMAL_COMMA = re.compile(r"5(?: ?[-:] ?[0-9])?")
_SEAT_NUMBER = re.compile(r"(?i)[0-9]+|(?<=\w\W)[a-h]\b")
_RATING, _START_NUMBER = re.compile(r"\(?[12][0-9]{3}\)?"), re.compile(r"[0-9]+\.")


class Use(NamedTuple):
    """What a layout says that it read in one table. Rows are given by their numbers."""

    table: Table
    rows: Collection[int]
    columns: Collection[int] | None  # None where the rows only repeat what is known of the players, as standings do
    titles: Collection[int] = ()  # of the event, of a section or of a round


class Receipt(NamedTuple):
    left_out: tuple[LeftOut, ...]
    questions: list[Notice]


class _Players:
    """Finds the event's players in a text, with a name's words in any order."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = {tuple(sorted(name_words(name))) for name in names if any(map(str.isalpha, name))}
        self._lengths = {len(words) for words in self._names if len(words) <= _LONGEST_NAME}

    def named_in(self, text: str) -> set[tuple[str, ...]]:
        words = name_words(text[:_LONGEST_TEXT])
        runs = (words[at : at + length] for length in self._lengths for at in range(len(words) - length + 1))
        return {tuple(sorted(run)) for run in runs} & self._names

    def is_one(self, text: str) -> bool:
        return not text.isdigit() and tuple(sorted(name_words(text[:_LONGEST_TEXT]))) in self._names


def receipt(
    source: Sequence[Grid], own: Sequence[Use], others: Sequence[Use], names: Collection[str], is_cut_at_spaces: bool
) -> Receipt:
    """`own` are the uses that make the event, and `others` those of the rest of the file."""
    players = _Players(names)
    uses: dict[int, list[Use]] = defaultdict(list)
    for use in (*own, *others):
        uses[id(use.table.grid)].append(use)
    left_out: list[LeftOut] = []
    questions: list[Notice] = []
    for grid in source:
        rows, suspects = _rows_left_out(grid, uses[id(grid)], players)
        left_out += (LeftOut(row.place, " | ".join(row.filled)) for row in rows)
        questions += [rows_unused(suspects)] if suspects else []
    questions = questions[:_MOST_QUESTIONS]
    for use in own:
        if use.columns is not None:
            beside = [each for each in uses[id(use.table.grid)] if each.table.heading_rows == use.table.heading_rows]
            cells = list(_cells_without_a_heading(use, beside))
            left_out += (LeftOut(in_column(row.place, at + 1), row.cells[at]) for row, at in cells)
            questions += _about_cells(cells, players, is_cut_at_spaces) + _about_columns(use, players, is_cut_at_spaces)
    return Receipt(tuple(left_out), questions)


def _rows_left_out(grid: Grid, uses: Sequence[Use], players: _Players) -> tuple[list[GridRow], list[GridRow]]:
    """The rows that are neither used nor headings, and those of them that may hold a game."""
    used = {number for use in uses if use.columns is not None for number in use.rows}
    used |= {row.number for use in uses for row in use.table.heading_rows}
    titles = {number for use in uses for number in use.titles}
    about_players = {number for use in uses if use.columns is None for number in use.rows}
    standings = {row.number for use in uses if use.columns is None for row in _rows_of_standings(use.table)}
    left_out, suspects = [], []
    # Where tables stand side by side, one may have used its part of a row and the next not.
    parts = [row for use in uses if use.columns is not None for row in use.table.rows if row.number not in use.rows]
    start = min((number for use in uses if use.columns is not None for number in use.rows), default=0)
    for row in [row for row in grid.rows if row.number not in used] + [row for row in parts if row.number in used]:
        # A title may be that of a memorial, and a table of standings or prizes names a player in every row.
        allowed = 1 if row.number in titles or row.number in about_players else 0
        has_a_result = _holds_a_result(row, is_of_standings=row.number in standings)
        is_suspect = has_a_result or len(set().union(*map(players.named_in, row.filled))) > allowed
        # A title above the games may read like one.
        if not allowed and not is_suspect and row.number > start and _could_be_a_sentence(row):
            from tiebreak.reading.tables.sentences import tells_a_result  # slow to load, and seldom needed

            is_suspect = tells_a_result(row.filled[0][:_LONGEST_TEXT])
        if is_suspect or row.number not in titles:
            left_out.append(row)
        if is_suspect:
            suspects.append(row)
    return left_out, suspects


def _could_be_a_sentence(row: GridRow) -> bool:
    return len(row.filled) == 1 and " " in row.filled[0]


def _rows_of_standings(table: Table) -> list[GridRow]:
    """Those with a heading for every cell, which shows that they are cut rightly."""
    is_headed = table.headed(*PERSON) and table.headed("total") and all(label.text for label in table.labels)
    return [row for row in table.rows if len(row.cells) == len(table.labels)] if is_headed else []


def _holds_a_result(row: GridRow, is_of_standings: bool) -> bool:
    """In standings, `2=` at the start is a shared place, and `1`, `-` and `1` side by side are three figures."""
    cells = row.filled[1:] if is_of_standings else row.filled
    if any(looks_like_a_result(cell) or _GAME_IN_TEXT.match(with_halves(cell[:_LONGEST_TEXT])) for cell in cells):
        return True
    parts = [part for cell in cells for part in pieces_of(cell[:_LONGEST_TEXT])]  # the row may be cut wrongly
    if not is_of_standings and _GAME_IN_TEXT.match(with_halves(" ".join(parts))):
        return True
    is_a_legend = any(len(part) > 1 and senses("results", part) for part in parts)
    if sum(part in _LETTERS for part in parts) > 1 and not is_a_legend:
        return True
    return any(cell in CROSSES for cell in cells) and sum(map(looks_like_a_mark, cells)) >= _FEWEST_MARKS


def rows_unused(rows: Sequence[GridRow]) -> Notice:
    """The answer covers the first of these rows, and those that follow it without a break."""
    first = last = rows[0]
    for row in rows[1:]:
        last = row if row.number == last.number + 1 else last
    span = first.place if first is last else f"{first.place}-{last.number}"
    doubt = question("rows-unused", places=[row.place for row in rows], text=" ".join(first.filled))
    return doubt.at(first.place).set_by("means", f"{span}=ignore")


def _cells_without_a_heading(use: Use, beside: Sequence[Use]) -> Iterator[tuple[GridRow, int]]:
    """The filled cells between or beyond the used ones that no table accounts for."""
    table = use.table
    read = {at for each in beside for at in each.columns or ()}
    read |= {at for each in beside for at, label in enumerate(each.table.labels) if label.text or label.given}
    rows = [row for row in table.rows if row.number in use.rows]
    width = max((len(row.cells) for row in rows), default=0)
    unread = [at for at in range(min(use.columns or [0]), width) if at not in read]
    return ((row, at) for row in rows for at in unread if row.at(at))


def _about_cells(cells: Sequence[tuple[GridRow, int]], players: _Players, is_cut_at_spaces: bool) -> list[Notice]:
    """Other words, such as a title or a town, are only listed."""

    def may_count(row: GridRow, at: int) -> bool:
        text = row.cells[at]
        if not text.strip("-–—") and players.is_one(row.at(at - 1)):
            return False  # it stands between the two names
        if _RATING.fullmatch(text) and players.is_one(row.at(at - 1)) and not is_cut_at_spaces:
            return False
        if _START_NUMBER.fullmatch(text) and players.is_one(row.at(at + 1)):
            return False
        is_a_detail = looks_like_a_name(text) and not (players.named_in(text) or _GAME_IN_TEXT.match(text))
        return not is_a_detail or (is_cut_at_spaces and players.is_one(row.at(at - 1)))

    cells = [cell for cell in cells if may_count(*cell)]
    if not cells:
        return []
    row, at = cells[0]
    places = list(dict.fromkeys(row.place for row, _ in cells))
    doubt = question("cells-unused", text=row.cells[at], column=at + 1, places=places)
    return [doubt.at(row.place).set_by("column", f"ignore={at + 1}")]


def _about_columns(use: Use, players: _Players, is_cut_at_spaces: bool) -> list[Notice]:
    """A question about each column that has a heading and is not used, and yet seems to belong to the games."""
    table, used = use.table, use.columns or ()
    rows = [row for row in table.rows if row.number in use.rows][:SAMPLE]
    headings = {_without_its_number(table.label(at).text) for at in used}
    doubts = []
    for at in (at for at in table.columns if at not in used and table.label(at).text):
        heading, filled = table.label(at).text, [row for row in rows if row.at(at)]
        if at - 1 in used and (cut := _cut_at_a_decimal_comma(filled, at)):
            doubt = question("decimal-comma", text=f"{cut.at(at - 1)},{cut.at(at)}")
            doubts.append(doubt.at(cut.place).set_by("column", f"ignore={table.heading(at)}"))
        is_one_more = _without_its_number(heading) in headings - {heading.casefold(), ""}
        names_others = any(players.is_one(row.at(at)) and row.cells.count(row.at(at)) == 1 for row in filled)
        ends_a_name = is_cut_at_spaces and any(
            players.is_one(row.at(at - 1)) and looks_like_a_name(row.at(at)) for row in filled
        )
        if filled and (is_one_more or names_others or ends_a_name or _is_a_seat(use, at, rows, players)):
            doubt = question("column-left-out", heading=heading, text=filled[0].at(at))
            doubts.append(doubt.at(filled[0].place).set_by("column", f"ignore={table.heading(at)}"))
    return doubts[:_MOST_QUESTIONS]


def _cut_at_a_decimal_comma(rows: Sequence[GridRow], at: int) -> GridRow | None:
    """The first row with such as `0` and `5-0` side by side, unless the column is one of figures."""
    cut = [row for row in rows if row.at(at - 1).isdigit() and _AFTER_A_DECIMAL_COMMA.fullmatch(row.at(at))]
    return cut[0] if cut and not any(row.at(at)[0].isdigit() for row in rows if row not in cut) else None


def _is_a_seat(use: Use, at: int, rows: Sequence[GridRow], players: _Players) -> bool:
    """Whether the column follows one of players, and has as many names, which are not theirs as a deck or a club is."""
    label = use.table.label(at)
    if at - 1 not in (use.columns or ()) or (label.sure and not label.has(*PERSON, "white", "black")):
        return False
    if not mostly(players.is_one(row.at(at - 1)) and looks_like_a_name(row.at(at)) for row in rows):
        return False
    pairs = {(row.at(at - 1), row.at(at)) for row in rows}
    before, own = ({pair[side] for pair in pairs} for side in (0, 1))
    are_alike = (
        not label.roles and label.side is None and all(len(one.split()) == len(two.split()) for one, two in pairs)
    )
    return (len(pairs) > len(before) or are_alike) and len(before) <= 2 * len(own)


def _without_its_number(heading: str) -> str:
    """`Player 3` and `Player C` as `player #`."""
    return _SEAT_NUMBER.sub("#", heading.casefold())
