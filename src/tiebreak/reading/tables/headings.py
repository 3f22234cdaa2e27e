"""Which rows are headings, and what a heading in two rows says."""

from itertools import pairwise, takewhile

from tiebreak.event.notation.worded import result_between
from tiebreak.event.numbers import parse_number
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.majority import mostly
from tiebreak.reading.tables.labels import PERSON, ROUND, Label, label_of
from tiebreak.reading.tables.looks import figure_of, looks_like_a_name, looks_like_a_result

# One number or two could be scores. Three in a row that count from 1 hardly are, where a table starts.
_COUNTING = 3
# With so many languages, nearly every single letter heads something, and results are single letters too.
_SHORTEST_WORD = 2
# One known word may be a player's name, such as White. Two are a heading, unless they are lost among many others.
_FEWEST_KNOWN = 2
_WORDS_TO_A_KNOWN_ONE = 3
_COLUMNS_TO_A_NAME = 3  # in a grid, only a place and a number stand before it
_NUMBERED = PERSON | ROUND | {"opponent", "result", "colour", "total", "figure", "games_won", "rating"}


def is_known(label: Label) -> bool:
    if label.roles == {"stage"}:
        return False  # `Knockout` and `Bracket` stand in the rows as well
    if label.number is not None:
        return label.sure and label.has(*_NUMBERED)
    return label.sure and (len(label.text.strip(".:")) >= _SHORTEST_WORD or not label.text[:1].isalpha())


def is_heading(rows: list[GridRow], at: int, opens_the_grid: bool) -> bool:
    """Whether a row is a heading: by its words, by numbers that count its columns, or by what stands under it."""
    cells = rows[at].filled
    if len(cells) < 2 or (cells[0].rstrip(".").isdigit() and not _counts_from_one(cells)):
        return False
    if opens_the_grid and names_over_their_columns(rows, at):
        return True
    labels = [label_of(cell) for cell in cells]
    words = [label for label in labels if not label.is_bare_number]
    if any(_is_data(label) for label in words if not label.sure):
        return False
    known = sum(map(is_known, words))
    numbers = [label.number or 0 for label in labels if label.is_bare_number]
    if known >= _FEWEST_KNOWN and _WORDS_TO_A_KNOWN_ONE * known >= len(words):
        return not numbers or numbers[0] == 1 or _counts(numbers)
    return (opens_the_grid or _follows_a_break(rows, at)) and _is_heading_by_shape(rows, at, labels, opens_the_grid)


def _is_heading_by_shape(rows: list[GridRow], at: int, labels: list[Label], opens_the_grid: bool) -> bool:
    """For a row with few words that are known, where a table could start."""
    has_a_known_word = any(is_known(label) for label in labels if not label.is_bare_number)
    if numbers := [label.number or 0 for label in labels if label.is_bare_number]:
        if at and not has_a_known_word and _is_a_player(rows[at], rows[at - 1]):
            return False
        is_enough = len(numbers) >= _COUNTING or (has_a_known_word and labels[-1].is_bare_number)
        return is_enough and numbers[0] == 1 and _counts(numbers)
    cells, below = rows[at].filled, rows[at + 1 : at + 1 + _COUNTING]
    if len(cells) < _COUNTING or not below or any(result_between(cell) for cell in cells if len(cell) > 1):
        return False
    if _names_the_rows(cells, below):
        return True
    return (opens_the_grid or has_a_known_word) and _heads_figures(rows[at], below[0])


def _is_a_player(row: GridRow, above: GridRow) -> bool:
    """A leader's points can count from one, as in 1, 1, 2. The name under the heading for names shows what they are."""
    headings = map(label_of, above.cells)
    names = [at for at, each in enumerate(headings) if is_known(each) and each.has(*PERSON, "white", "home", "winner")]
    return any(looks_like_a_name(row.at(at)) for at in names)


def _is_data(label: Label) -> bool:
    return looks_like_a_result(label.text) or parse_number(label.text) is not None


def _counts_from_one(cells: list[str]) -> bool:
    return cells[0].rstrip(".") in ("1", "01") and cells[1].rstrip(".") in ("1", "2", "02")


def _counts(numbers: list[int]) -> bool:
    """Each is the next, the same again, or a new start. Some programs print only the last digit."""
    steps = pairwise(numbers)
    advances = len(numbers) == 1 or 2 in numbers or len(set(numbers)) > 2
    return advances and all(after in (before, before + 1, 1) or (before, after) == (9, 0) for before, after in steps)


def _follows_a_break(rows: list[GridRow], at: int) -> bool:
    """A title, another heading, or an empty row where the rows below have none between them."""
    before, row = rows[at - 1], rows[at]
    if len(before.filled) <= 2 and not any(map(looks_like_a_result, before.filled)):
        return True
    gap_below = rows[at + 1].number - row.number if at + 1 < len(rows) else 1
    return row.number - before.number > gap_below or not any(figure_of(cell) is not None for cell in before.filled)


def names_over_their_columns(rows: list[GridRow], at: int) -> set[str]:
    """The names in a heading that has a column for each of the rows below it; none if it is no such heading."""
    cells = set(rows[at].filled)
    below = rows[at + 1 : at + 1 + len(cells)]
    for column in range(_COLUMNS_TO_A_NAME):
        names = [*takewhile(cells.__contains__, (row.at(column) for row in below))]
        if len(set(names)) == len(names) >= max(_COUNTING, len(cells) / 2) and mostly(map(looks_like_a_name, names)):
            return set(names)
    return set()


def _names_the_rows(cells: list[str], below: list[GridRow]) -> bool:
    """A round-robin grid may be headed by its players' names."""
    names = [next((cell for cell in row.cells if looks_like_a_name(cell)), "") for row in below]
    return len(set(names)) == _COUNTING and all(name in cells for name in names)


def _heads_figures(row: GridRow, below: GridRow) -> bool:
    """Words in a language that is not known, over cells that are results or numbers."""
    if any(character.isdigit() for cell in row.filled[:2] for character in cell):
        return False
    over_figures = [at for at, cell in enumerate(below.cells) if looks_like_a_result(cell) or figure_of(cell)]
    return mostly(map(row.at, over_figures))


def is_upper_row(upper: list[Label], lower: list[Label]) -> bool:
    """Whether two heading rows, one under the other, are one heading."""
    if [label.text for label in upper] == [label.text for label in lower]:
        return False
    return any(is_known(label) or label.is_bare_number for label in upper)


def in_two_rows(upper: list[Label], lower: list[Label]) -> list[Label]:
    """A round or a side in the upper row stands for the empty cells to its right too."""
    width = max(len(upper), len(lower))
    upper, lower = (labels + [Label()] * (width - len(labels)) for labels in (upper, lower))
    starts = [at for at, label in enumerate(upper) if label.number is not None or label.side is not None]
    widest = max((after - before for before, after in pairwise(starts)), default=width)
    labels, group, since = [], Label(), 0
    for at, (above, below) in enumerate(zip(upper, lower, strict=True)):
        if above.text or at - since >= widest:
            group, since = above if at in starts else Label(), at
        labels.append(_under(group, above, below))
    return labels


def _under(group: Label, above: Label, below: Label) -> Label:
    if below.is_bare_number and group.number is None:
        return below
    if not group.text:
        return above if above.roles or not below.text else below
    if not below.text:
        return above
    roles = below.roles if group.side is not None and below.roles else below.roles | group.roles
    side = below.side if group.side is None else group.side
    return Label(f"{group.text} {below.text}", roles, group.number, side, sure=True)
