"""Round-by-round cells. Each game is written twice, and that chooses the dialect and the numbering."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY, Array, Cards
from tiebreak.model.crosscheck import contradictions, crosscheck
from tiebreak.model.errors import InputError, quoted
from tiebreak.model.notation import looks_like_a_date, parse_result
from tiebreak.model.numbers import parse_count, show
from tiebreak.model.results import ABSENT, Outcome
from tiebreak.model.scoring import CHESS, FOOTBALL, MATCH_POINTS, Scoring
from tiebreak.readers.tables.dialects import DIALECTS, Cell, Dialect, Meaning, are_match_scores, scoring_of
from tiebreak.readers.tables.labels import Role, role_of, round_of
from tiebreak.readers.tables.layout import Layout, is_team_table


class Games(NamedTuple):
    """What the result cells of a crosstable say."""

    cards: Cards
    ids: list[int]
    spans: list[range]
    scoring: Scoring
    warnings: list[str]
    all_play_all: bool = False
    wall_chart: bool = False  # written the US way: W12, L7


class _Reading(NamedTuple):
    cards: Cards
    ids: list[int]
    scoring: Scoring
    numbers: Array  # this and the next two are [player, round]
    unreadable: Array
    strangers: Array  # cells that name a number which no row has
    confirmed: int  # games that the opponent's row bears out
    faults: int


def numberings(layout: Layout) -> Iterator[list[int]]:
    """The numbers by which cells could refer to the rows: a column of distinct numbers, or the row's position."""
    found = []
    for at, label in enumerate(layout.labels):
        role = role_of(label)
        if role in (Role.RANK, Role.NUMBER, Role.ORDER) or (role is None and at < layout.name):
            numbers = [parse_count(cell.rstrip(".")) or 0 for cell in layout.column(at)]
            if all(numbers) and role == Role.NUMBER:
                _refuse_duplicates(layout, numbers)
            if all(numbers) and len(set(numbers)) == len(numbers) and max(numbers) < 10**6:
                found.append(numbers)
    found.append(list(range(1, len(layout.rows) + 1)))
    return (numbers for at, numbers in enumerate(found) if numbers not in found[:at])


def _refuse_duplicates(layout: Layout, numbers: list[int]) -> None:
    seen: dict[int, str] = {}
    for row, number in zip(layout.rows, numbers, strict=True):
        if number in seen:
            raise InputError(
                f"{row.place}: duplicate number {number}, also on {seen[number]}. Give each player their own."
            )
        seen[number] = row.place


def read_rounds(layout: Layout, teams: bool | None) -> Games:
    limits.at_most(len(layout.rounds), limits.ROUNDS, "rounds")
    if later := [label for label in layout.labels if (round_of(label) or 0) > len(layout.rounds)]:
        raise InputError(f"There is a column {quoted(later[0])}, but none for round {len(layout.rounds) + 1}. Add it.")
    texts = layout.cells(layout.rounds)
    known: dict[str, int] = {}
    which = np.array([[known.setdefault(text, len(known)) for text in row] for row in texts])
    keys = list(numberings(layout))
    readings: list[_Reading] = []
    # The scorings whose figures, in a table of teams, are match points and not game points.
    of_teams = [CHESS] if teams else [CHESS, MATCH_POINTS, FOOTBALL] * (teams is None and is_team_table(layout))
    for dialect in _likely(list(known)):
        readings += _readings(dialect, list(known), which, keys, of_teams)
        if any(reading.confirmed and not reading.faults for reading in readings):
            break
    best = max(
        readings, key=lambda reading: (reading.confirmed and not reading.faults, reading.confirmed, -reading.faults)
    )
    names = [f"player {row.at(layout.name)} ({id_})" for row, id_ in zip(layout.rows, best.ids, strict=True)]

    def where(player: int, round_: int) -> str:
        return f"{layout.rows[player].place}, cell {quoted(texts[player][round_])}, "

    _refuse_faults(best, texts, names, [row.place for row in layout.rows])
    warnings = crosscheck(best.cards, names, where)
    if not best.confirmed:
        raise InputError("No round cell names an opponent. Write each round like 12w1, W12 or +12.")
    for other in readings:
        if other.confirmed and not other.faults and not np.array_equal(other.cards.opponent, best.cards.opponent):
            raise InputError(
                "The cells could refer to either of two columns of numbers, with different results. "
                "Remove the column that they do not refer to."
            )
    return Games(
        _with_matches_decided(best.cards, where),
        best.ids,
        layout.rounds,
        best.scoring,
        warnings,
        wall_chart=layout.wall_chart or any(re.match(r"[Ll] *[0-9]", text) for text in known),
    )


def _with_matches_decided(cards: Cards, where: Callable[[int, int], str]) -> Cards:
    """Each team's game points, set against its opponent's."""
    decided = {}
    scored = cards.column(lambda result: result.outcome == Outcome.PENDING and result.points is not None)
    for team, round_ in np.argwhere(scored).tolist():
        other, own = cards.entry(team, round_)
        made, conceded = own.points or 0, cards.entry(other, round_)[1].points
        if conceded is None:
            raise InputError(
                f"{where(other, round_)}round {round_ + 1}: this side of the match has no score. Enter it."
            )
        decided[team, round_] = other, parse_result(f"{show(made)}-{show(conceded)}")[0]._replace(colour=own.colour)
    return cards.changed(decided) if decided else cards


def _likely(texts: list[str]) -> list[Dialect]:
    """The dialects that find games in about as many of the cells as the best does."""
    sample = texts[:: len(texts) // 300 + 1]
    games = [sum(bool((cell := dialect.parse(text)) and cell.opponent) for text in sample) for dialect in DIALECTS]
    return [dialect for dialect, count in zip(DIALECTS, games, strict=True) if 2 * count >= max(games)]


def _readings(
    dialect: Dialect, texts: list[str], which: Array, keys: list[list[int]], of_teams: list[Scoring]
) -> Iterator[_Reading]:
    cells = [dialect.parse(text) for text in texts]
    games = [cell for cell in cells if cell and cell.opponent]
    matches = bool(of_teams) and are_match_scores((cell.mark for cell in games), of_teams)
    scoring = CHESS if matches else scoring_of((cell.mark for cell in games), CHESS)
    meaning = Meaning.of(dialect, games, scoring)._replace(matches=matches)
    # Apart from the opponent there are few distinct cells, so each is interpreted once.
    kinds: dict[Cell | None, int] = {}
    kind = np.array(
        [kinds.setdefault(cell and Cell(min(cell.opponent, 1), *cell[1:]), len(kinds)) for cell in cells], np.int32
    )
    results = [meaning.result(cell) for cell in kinds]
    result = kind.take(which)
    unreadable = np.array([each is None for each in results]).take(result)
    numbers = np.array([cell.opponent if cell else 0 for cell in cells]).take(which) * ~unreadable
    for ids in keys:
        row_of = np.full(max(int(numbers.max()), *ids) + 1, NOBODY, np.int32)
        row_of[ids] = np.arange(len(ids))
        cards = Cards.frozen(row_of.take(numbers), result, [each or ABSENT for each in results])
        strangers = (numbers > 0) & (cards.opponent == NOBODY)
        wrong = contradictions(cards) | unreadable | strangers
        good = (cards.opponent != NOBODY) & ~wrong
        confirmed = int(good.sum() + (good & ~cards.has(Outcome.PENDING)).sum())
        yield _Reading(cards, ids, scoring, numbers, unreadable, strangers, confirmed, int(wrong.sum()))


def _refuse_faults(reading: _Reading, texts: list[list[str]], names: list[str], places: list[str]) -> None:
    faults = np.argwhere(reading.unreadable if reading.unreadable.any() else reading.strangers)
    if not len(faults):
        return
    player, round_ = faults[0].tolist()
    text = texts[player][round_]
    start = f"{places[player]}, round {round_ + 1}: the cell {quoted(text)} of {names[player]}"
    if reading.unreadable.any():
        cause = "A spreadsheet may have turned it into a date. " if looks_like_a_date(text) else ""
        raise InputError(f"{start} cannot be read in the way the other cells are. {cause}Correct it to match them.")
    missing = len(np.unique(reading.numbers[reading.strangers]))
    raise InputError(
        f"{start} names opponent {reading.numbers[player, round_]}, who is not in the table. "
        f"The table is incomplete, or cut off: it has {len(names)} players, and its cells name {missing} more who are "
        "missing. Tie-breaks need everyone's results, so save the whole table, or correct the cell."
    )
