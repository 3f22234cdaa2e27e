"""Text that has only spaces between its columns, whether lined up or collapsed by copying."""

import re
from collections.abc import Iterator

from tiebreak.model import limits
from tiebreak.readers.containers.game_lines import game_lines
from tiebreak.readers.containers.grid import Grid, grid_rows
from tiebreak.readers.tables.labels import Role, column_of, round_spans
from tiebreak.readers.text import lines_of

_TWO_WORD_LABEL = re.compile(r"(?i)(?<!\S)(round|runde|ronde|rnd|rd|r|tb|player|team|loc|fide|uscf) (\d+|name|id)\b")
_SPACED_CELL = re.compile(r"(?<!\S)(\d+) ([wb-]) ([-+=01½])(?!\S)")


def aligned_grids(text: str) -> Iterator[Grid]:
    """Each way of cutting the lines into cells, the safest first."""
    lines = [
        (f"line {n}", line.expandtabs().replace("\xa0", " ").rstrip())
        for n, line in enumerate(lines_of(text), 1)
        if line.strip()
    ]
    lines = [(place, line) for place, line in lines if line.strip("-=_+ ") and len(line) <= limits.CELL_LENGTH]
    headers = [at for at, (_, line) in enumerate(lines) if _is_header(line)]
    if headers:
        for cut in (_at_gutters, _at_spaces):
            rows = [(place, [line]) for place, line in lines[: headers[0]]]
            for start, end in zip(headers, [*headers[1:], len(lines)], strict=True):
                block = [(lines[start][0], _joined_labels(lines[start][1])), *lines[start + 1 : end]]
                players = [each for each in block[1:] if _is_player_line(each[1])]
                rows += zip(
                    (place for place, _ in [block[0], *players]),
                    cut(block[0][1], [line for _, line in players]),
                    strict=True,
                )
                rows += [(place, [line]) for place, line in block[1:] if not _is_player_line(line)]
            yield Grid(grid_rows(rows))
    spaced = [(place, re.split(r" {2,}", line.strip())) for place, line in lines]
    tabular = [at for at, (_, cells) in enumerate(spaced) if len(cells) > 1]
    if len({len(spaced[at][1]) for at in tabular}) > 1:
        # Some cell is empty, so counting cells would put the next one in its column.
        cells = _at_gutters(_joined_labels(lines[tabular[0]][1]), [lines[at][1] for at in tabular[1:]])
        for at, row in zip(tabular, cells, strict=True):
            spaced[at] = (lines[at][0], row)
    yield Grid(grid_rows(spaced))
    games = grid_rows(game_lines(lines))
    # A title such as "Dortmund 6-21 July" reads as a game, but the table under it does not.
    if (
        sum(len(row.cells) > 1 for row in games)
        > 1 + sum(len(r.cells) == 1 and _is_player_line(r.cells[0]) for r in games) // 3
    ):
        yield Grid(games)


def _joined_labels(line: str) -> str:
    return _TWO_WORD_LABEL.sub(r"\1_\2", line)


def _only_counts(line: str) -> bool:
    """Whether a heading is just 1 2 3 ..., as ChessBase and The Week in Chess print it."""
    words = line.split()
    return len(words) > 2 and all(word in (str(n), str(n % 10)) for n, word in enumerate(words, 1))


def _is_header(line: str) -> bool:
    if _only_counts(line):
        return True
    if "1" not in line or not re.search(r"(?i)[^\W\d]{3}", line):
        return False
    labels = _joined_labels(line).split()
    return column_of(labels, Role.NAME, Role.TEAM) is not None and bool(round_spans(labels))


def _is_player_line(line: str) -> bool:
    words = line.split()
    figures = sum(bool(re.search("[0-9½]|^[WDL=]$", word)) for word in words)
    return len(words) > 2 and (figures >= 3 or (figures == 2 and words[0][0].isdigit()))


def _at_gutters(header: str, lines: list[str]) -> list[list[str]]:
    """Cut where every line has a space. A piece under no label joins the nearest label's column."""
    used = bytearray(b" " * max(map(len, [header, *lines])))
    for line in (header, *lines):
        for word in re.finditer(r"\S+", line):
            used[word.start() : word.end()] = b"x" * len(word[0])
    pieces = [piece.span() for piece in re.finditer(b"x+", used)]
    labelled = [(start, end) for start, end in pieces if header[start:end].strip()]
    if _only_counts(header):
        numbers = {piece: str(number) for number, piece in enumerate(labelled, 1)}
        return [
            [numbers.get(piece, "") for piece in pieces],
            *([line[slice(*piece)] for piece in pieces] for line in lines),
        ]
    columns = [list(piece) for piece in labelled]
    for start, end in pieces:
        nearest = min(range(len(labelled)), key=lambda at: max(labelled[at][0] - end, start - labelled[at][1]))
        columns[nearest] = [min(columns[nearest][0], start), max(columns[nearest][1], end)]
    return [[line[start:end] for start, end in columns] for line in (header, *lines)]


def _at_spaces(header: str, lines: list[str]) -> list[list[str]]:
    """Count words in from both ends; the name is what is left. An empty cell leaves no trace, so this can fail."""
    labels = header.split()
    name = column_of(labels, Role.NAME, Role.TEAM) or 0
    first_round = max(round_spans(labels)[0].start, name + 1)
    rows, lines = [labels], [" ".join(line.split()) for line in lines]
    # Without any colours, "0 - 1" is three results in a grid and not one cell.
    coloured = any(cell[2] != "-" for line in lines for cell in _SPACED_CELL.finditer(line))
    for line in lines:
        words = (_SPACED_CELL.sub(r"\1\2\3", line) if coloured else line).split()
        split = max(len(words) - (len(labels) - first_round), 0)
        words, right = words[:split], words[split:]
        left: list[str] = []
        while len(left) < name and words and re.fullmatch(r"[0-9][-0-9.=]*|W?[GIFC]M", words[0]):
            left.append(words.pop(0))
        between: list[str] = []
        while (
            len(between) < first_round - name - 1 and len(words) > 1 and re.fullmatch(r"[0-9½.,]+|[A-Z]{3}", words[-1])
        ):
            between.insert(0, words.pop())
        gaps = [""] * (first_round - name - 1 - len(between))
        rows.append([*left, *[""] * (name - len(left)), " ".join(words), *gaps, *between, *right])
    return rows
