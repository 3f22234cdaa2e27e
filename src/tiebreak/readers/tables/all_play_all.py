"""Round-robin grids, with a column for each opponent and an empty diagonal."""

import re
from collections.abc import Iterator

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY, Cards, Entry
from tiebreak.model.crosscheck import crosscheck
from tiebreak.model.errors import InputError, quoted
from tiebreak.model.notation import parse_result, with_halves
from tiebreak.model.numbers import listed, parse_number
from tiebreak.model.results import ABSENT, Result
from tiebreak.model.scoring import CHESS
from tiebreak.readers.tables.by_round import Games, numberings
from tiebreak.readers.tables.dialects import DIALECTS, Cell, Meaning, scoring_of
from tiebreak.readers.tables.labels import role_of
from tiebreak.readers.tables.layout import Layout

_DIAGONAL = re.compile(r"(?i)(?:[^\w+=]|[x_])*")
_OPPONENT = re.compile(r"(?i)[0-9][ :/]*[a-z]|[a-z<>] ?[0-9]|[0-9][-+=](?![0-9½])|^[-+=] ?[0-9]{1,4}[a-z]?$")
_OPPOSITE = dict(zip("10½=+-wdl", "01½=-+ldw", strict=True))
_SINGLE = re.compile(r"[01][fk]|[-+=½0-9wdlr*?]")


def as_grid(layout: Layout) -> tuple[Layout, list[range]] | None:
    """If this is a grid: its rows in the order of its columns, and those columns. The rows may have been sorted."""
    if len(layout.rows) > limits.ROUNDS + 1:
        return None
    position = {label: at for at, label in enumerate(layout.labels)}
    by_name = [position.get(name, 0) for name in layout.column(layout.name)]
    for keys in ([0] * len(by_name), *numberings(layout), by_name):
        ordered = layout._replace(
            rows=[row for _, row in sorted(zip(keys, layout.rows, strict=True), key=lambda pair: pair[0])]
        )
        if spans := _opponent_columns(ordered):
            return ordered, spans
    return None


def _opponent_columns(layout: Layout) -> list[range] | None:
    size = len(layout.rows)
    options = [layout.rounds] * bool(layout.rounds) or [
        [range(start + at * width, start + (at + 1) * width) for at in range(size)]
        for width in (1, 2)
        for start in range(layout.name + 1, len(layout.labels) - (size - 1) * width + 1)
    ]
    for spans in options:
        cells = layout.cells(spans)
        texts = [text for row in cells for text in row if text]
        if (
            len(spans) < size
            or not texts
            or any(role_of(label) for label in layout.labels[spans[0].start : spans[-1].stop])
        ):
            continue
        if not all(_DIAGONAL.fullmatch(cells[at][at]) for at in range(size)) or 4 * sum(
            bool(_OPPONENT.search(t)) for t in texts
        ) > len(texts):
            continue
        if len(spans) > size:
            raise InputError(f"The grid is incomplete: it has columns for {len(spans)} players but rows for {size}.")
        return spans
    return None


def _columns_without_a_row(layout: Layout, spans: list[range]) -> list[str]:
    """In a grid that is headed by names, the columns on either side that are full of results too."""
    if layout.labels[spans[0].start : spans[-1].stop] != layout.column(layout.name):
        return []
    beside = [at for at in (spans[0].start - 1, spans[-1].stop) if layout.name < at < len(layout.labels)]
    return [
        layout.labels[at]
        for at in beside
        if role_of(layout.labels[at]) is None and all(with_halves(cell) in _OPPOSITE for cell in layout.column(at))
    ]


def berger_round(first: int, second: int, size: int) -> int:
    """The round, from 0, in which two players meet in the Berger tables; both count from 0."""
    rounds = size - 1 + size % 2
    low, high = sorted((first, second))
    return (2 * low if high == rounds else low + high) % rounds


def read_grid(layout: Layout, spans: list[range]) -> Games:
    """Try one game a cell, then several, then match scores; the mirror cell must agree."""
    cells = _mirrored(layout.cells(spans))
    ids = next(numberings(layout))
    ids = next((each for each in numberings(layout) if each == sorted(each)), ids)
    errors = []
    for split in (lambda text: [text], _several, None):
        try:
            marks = [[split(with_halves(text)) if split else [text] for text in row] for row in cells]
            return _read(layout, spans, ids, cells, marks, split is None)
        except InputError as error:
            errors.append(error)
    doubled = sum(len(_several(with_halves(text))) > 1 for row in cells for text in row) > len(cells) ** 2 // 3
    raise errors[doubled]


def _mirrored(cells: list[list[str]]) -> list[list[str]]:
    """A grid that is filled in on one side of its diagonal only, completed from that side."""
    size = range(len(cells))
    filled = {me < other for me in size for other in size if me != other and cells[me][other]}
    if len(filled) != 1:
        return cells
    return [
        [
            cells[me][other] or (me != other and _OPPOSITE.get(with_halves(cells[other][me]).lower())) or ""
            for other in size
        ]
        for me in size
    ]


def _several(text: str) -> list[str]:
    games = _SINGLE.findall(text)
    return games if not re.sub(r"[ ,/]", "", _SINGLE.sub("", text)) else [text]


def _match(own: str, other: str) -> Result | None:
    """A score such as `2½` beside the mirror cell's, or `2-1`."""
    numbers = parse_number(own), parse_number(other)
    if None not in numbers and sum(number or 0 for number in numbers) <= 2:
        return None  # two single games added up, or a slip, cannot be told from a match
    try:
        return parse_result(f"{own}-{other}" if None not in numbers else own)[0]
    except InputError:
        return None


def _read(
    layout: Layout,
    spans: list[range],
    ids: list[int],
    cells: list[list[str]],
    marks: list[list[list[str]]],
    matches: bool,
) -> Games:
    size, rounds = len(cells), len(cells) - 1 + len(cells) % 2
    pairs = [(me, other) for me in range(size) for other in range(size) if me != other]
    every = [mark for me, other in pairs for mark in marks[me][other]]
    scoring = CHESS if matches else scoring_of(every, CHESS)
    meaning = Meaning.of(DIALECTS[0], (Cell(1, mark) for mark in every), scoring)
    cycles = max(len(marks[me][other]) for me, other in pairs) or 1
    limits.at_most(rounds * cycles, limits.ROUNDS, "rounds")
    names = [f"{row.at(layout.name)} ({id_})" for row, id_ in zip(layout.rows, ids, strict=True)]
    rows: list[list[Entry]] = [[(NOBODY, ABSENT)] * (rounds * cycles) for _ in cells]
    for me, other in pairs:
        for cycle, mark in enumerate(_padded(marks[me][other], cycles)):
            forfeit = len(mark) == 2 and mark[1] in "fk"
            cell = Cell(1, mark[0] if forfeit else mark.strip("."), forfeit=forfeit)
            result = _match(mark, cells[other][me]) if matches else meaning.result(cell)
            if result is None:
                raise InputError(
                    f"{layout.rows[me].place}: the cell {quoted(cells[me][other])} of {names[me]} against "
                    f"{names[other]} "
                    "is not a result. Write 1, ½ or 0 for each game, as in 1 ½ for two, and + or - for a forfeit."
                )
            rows[me][cycle * rounds + berger_round(me, other, size)] = (other, result)
    cards = Cards.of(rows)

    def where(player: int, round_: int) -> str:
        return f"{layout.rows[player].place}, cell {quoted(cells[player][rows[player][round_][0]])}, "

    warnings = crosscheck(cards, names, where, rounds_known=False)
    warnings += [
        f"The column {quoted(label)} could hold results, but has no row and is left out. For a player, add a row."
        for label in _columns_without_a_row(layout, spans)
    ]
    if dashes := [f"{names[a]} against {names[b]}" for a, b in pairs if a < b and marks[a][b] == marks[b][a] == ["-"]]:
        warnings.append(
            f"A dash on both sides is taken as a double forfeit: {listed(dashes)}. "
            "Leave the cells empty for a game that is still to be played."
        )
    return Games(cards, ids, spans, scoring, warnings, all_play_all=True)


def _padded(marks: list[str], cycles: int) -> Iterator[str]:
    yield from marks
    yield from [""] * (cycles - len(marks))
