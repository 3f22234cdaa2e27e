"""Pairing lists: one game a row."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tiebreak.model.errors import InputError, quoted
from tiebreak.model.notation import is_bye_word, with_halves
from tiebreak.model.numbers import listed
from tiebreak.model.tournament import name_words
from tiebreak.readers.containers.grid import Grid, Row
from tiebreak.readers.game_lists import Listed
from tiebreak.readers.listed_names import is_nobody
from tiebreak.readers.tables.crosstable import rating_of
from tiebreak.readers.tables.labels import round_of
from tiebreak.readers.tables.pairing_columns import Columns, columns_of, unheaded
from tiebreak.readers.tables.pairing_results import result_of, winner_first

_ROUND_WORD = "round|runde|ronde|ronda|turno|rd|week|matchday|тур"
_ROUND_HEADING = re.compile(
    rf"(?i)^\W*(?:{_ROUND_WORD}|r)\W*([0-9]{{1,3}})\b|\b([0-9]{{1,3}})\. ?(?:{_ROUND_WORD})\b|"
    rf"\b(?:{_ROUND_WORD}) ([0-9]{{1,3}})$"
)


class Section(NamedTuple):
    name: str
    above: list[Row]
    columns: Columns
    games: list[Listed]
    warnings: list[str]


def sections(grid: Grid) -> list[Section]:
    """The games of each event in the grid. Groups that share a player are one event."""
    heading = next((at for at, row in enumerate(grid.rows[:60]) if columns_of(row.cells)), None)
    columns = unheaded(grid.rows) if heading is None else columns_of(grid.rows[heading].cells)
    if not columns:
        return []
    turned = winner_first(grid.rows, columns)
    above, games = grid.rows[: heading or 0], list(_games(grid, heading, columns, turned))
    names = {who for who in {who for _, game in games for who in (game.first, game.second)} if not is_nobody(who)}
    warnings = _left_out(grid, {game.place for _, game in games}, names)
    warnings += (
        ["The scores are taken as written with the winner's first."]
        if turned
        else _sides_assumed(grid, heading, columns)
    )
    found: dict[str, Section] = {}
    for name, game in games:
        found.setdefault(name, Section(name, above, columns, [], warnings)).games.append(game)
    seats = [
        (name, game.round, who.casefold()) for name, game in games for who in (game.first, game.second) if who in names
    ]
    shared = len({who for *_, who in seats}) < len({(name, who) for name, _, who in seats})
    if shared and len({seat[1:] for seat in seats}) == len(seats):
        return [Section("", above, columns, [game for _, game in games], warnings)]
    return list(found.values())


def _left_out(grid: Grid, used: set[str], players: set[str]) -> list[str]:
    """A line before or after the games that names a player may be a result in a form that is not read."""
    names = {tuple(name_words(name)) for name in players}
    lengths = {len(name) for name in names if not name[0].isdigit()}
    lines = []
    for row in [row for row in grid.rows if row.place not in used and not columns_of(row.cells)][-200:]:
        words = name_words(text := " ".join(row.cells)[:200])
        if any(
            tuple(words[at : at + n]) in names for at, word in enumerate(words) if not word.isdigit() for n in lengths
        ):
            lines.append(f"{row.place}, {quoted(text)}")
    return [f"Left out, as it cannot be read as a game or a bye: {listed(lines, 4)}."] if lines else []


def _sides_assumed(grid: Grid, heading: int | None, columns: Columns) -> list[str]:
    if heading is None or len(columns.result) > 1:
        return []
    first, second = (grid.rows[heading].cells[at] for at in (columns.first, columns.second))
    results = {row.at(columns.result[0]).upper() for row in grid.rows}
    if "white" not in first.lower() and any(result.startswith(("B+", "W+")) for result in results):
        return [
            f"{first} is taken as White in results such as B+R. If that is not so, head the columns Black and White."
        ]
    if columns.first < columns.second or not any(result[:1].isdigit() for result in results):
        return []
    return [
        f"{second} is the earlier column, but a result such as 1-0 is read as a win for {first}. "
        "If it is one for the player on the left, use two score columns or a Winner column."
    ]


def _round_named(text: str) -> int | None:
    found = _ROUND_HEADING.search(text[:100])
    return int("".join(found.groups(""))) if found else None


def _games(grid: Grid, heading: int | None, columns: Columns, turned: bool) -> Iterator[tuple[str, Listed]]:
    """Each game, with its section: from a column, or from a title above a repeated heading."""
    labels = [] if heading is None else [label.lower() for label in grid.rows[heading].cells]
    named = [
        round_of(grid.title) or _round_named(grid.title),
        *(_round_named(" ".join(row.cells)) for row in grid.rows[: heading or 0]),
    ]
    round_ = next(filter(None, reversed(named)), None)
    section, title, stray = "", "", None
    for row in grid.rows[0 if heading is None else heading + 1 :]:
        filled = [cell for cell in row.cells if cell]
        if [cell.lower() for cell in row.cells] == labels:
            section, title, stray = title or section, "", None if title else stray
            continue
        first, second, result = row.at(columns.first), row.at(columns.second), result_of(row, columns, turned)
        if not (second or result) and _round_named(filled[0]):
            round_ = _round_named(filled[0])
        elif len(filled) == 1 or not (first or second):
            if re.search(r"[^\W\d].{0,200} [01½] ?- ?[01½]$", with_halves(filled[0])):
                raise InputError(f"{row.place}: {quoted(filled[0])} cannot be split into two players and a result.")
            title = filled[0]
            stray = stray or (row if first or result or re.search(r"[0-9½] ?- ?[0-9½]", title) else None)
        else:
            _refuse_strays(row, stray, len(labels) or 4)
            title = ""
            if text := row.at(columns.one("round")):
                round_ = _round(row, text)
            if is_bye_word(second) and not is_nobody(second):
                second, result = "", second
            game = Listed(row.place, round_, first, second, result, row.at(columns.one("date")), _ratings(row, columns))
            yield row.at(columns.one("section")) or section, game


def _refuse_strays(row: Row, stray: Row | None, width: int) -> None:
    """A remark may follow the games, but half a game among them would lose a result."""
    if stray:
        raise InputError(f"{stray.place}: {quoted(' '.join(stray.cells))} is not a game. Complete it or remove it.")
    if sum(map(bool, row.cells)) > width and not re.search(r"[^\W\d]{4}", row.cells[-1]):
        raise InputError(
            f"{row.place}: this row has more cells than the heading. "
            "If a name or a score holds the separator, put it in quotation marks."
        )


def _ratings(row: Row, columns: Columns) -> tuple[int | None, int | None]:
    if len(columns.found["rating"]) != 2:
        return None, None
    left, right = (rating_of(row.at(at)) for at in columns.found["rating"])
    return (left, right) if columns.first < columns.second else (right, left)


def _round(row: Row, text: str) -> int:
    number = round_of(re.sub(r"[.,]0+$", "", text)) or _round_named(text)
    if not number:
        raise InputError(f"{row.place}: the round is {quoted(text)}. Rounds are numbered 1, 2, 3 and so on.")
    return number
