"""Where a crosstable is in a grid: its heading, its players' rows and its round columns."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from tiebreak.model import limits
from tiebreak.model.errors import InputError
from tiebreak.model.numbers import parse_number
from tiebreak.readers.containers.grid import Grid, Row
from tiebreak.readers.tables.labels import Role, column_of, role_of, round_spans
from tiebreak.readers.tables.wall_chart import one_line_each

_GAME = re.compile(
    r"(?i)[0-9]{1,5} ?(?:[:/]? ?[wbsz][ /]?[-+=01½x]|[:/][-+=wdl01½]|[+=])\S{0,4}|[-+=wdl] ?[wb]?[0-9]{1,5}[wbn]?"
)
_RESULT = re.compile(r"(?i)[-+=½01wdl*x ]+|0?[.,]5|1/2")
_LETTERS = re.compile(r"[^\W\d_]{2}")


class Layout(NamedTuple):
    above: list[Row]
    labels: list[str]
    rows: list[Row]
    rounds: list[range]  # empty where the headings do not show them
    name: int
    warnings: list[str]
    wall_chart: bool  # it had two lines a player

    def column(self, at: int | None) -> list[str]:
        return [row.at(at) for row in self.rows]

    def cells(self, spans: list[range]) -> list[list[str]]:
        """[player][round]; a round's columns are joined."""
        if spans == [range(at, at + 1) for at in range(spans[0].start, spans[-1].stop)]:
            first, last = spans[0].start, spans[-1].stop
            return [(row.cells + [""] * last)[first:last] for row in self.rows]
        return [[" ".join(row.cells[span.start : span.stop]).strip() for span in spans] for row in self.rows]


def layouts(grid: Grid) -> Iterator[Layout]:
    """Each crosstable in the grid. A heading that is repeated at a page break does not start another."""
    rows = grid.rows
    headings = [(at, labels) for at in range(len(rows)) if (labels := _heading(rows, at))] or _unheaded(rows)
    blocks: list[tuple[int, list[str], list[Row]]] = []
    for (at, labels), (end, _) in zip(headings, [*headings[1:], (len(rows), [])], strict=False):
        body = rows[at + 1 : end]
        if blocks and blocks[-1][1] == labels and body and blocks[-1][2] and _continues(blocks[-1][2], body, labels):
            blocks[-1][2].extend(body)
        else:
            blocks.append((at, labels, body))
    for at, labels, body in blocks:
        above = [*takewhile(lambda row: sum(map(bool, row.cells)) <= 2, reversed(rows[: max(at, 0)][-12:]))][::-1]
        if layout := _layout(above, labels, body):
            yield layout


def _continues(before: list[Row], after: list[Row], labels: list[str]) -> bool:
    key = column_of(labels, Role.NUMBER, Role.ORDER, Role.RANK)
    return key is not None and after[0].at(key) not in {before[0].at(key), "1"} - {""}


def _heading(rows: list[Row], at: int) -> list[str] | None:
    labels = rows[at].cells
    if len(labels) < 3 or any(_GAME.fullmatch(label) for label in labels[2:6] + labels[-4:] if label[:1] not in "RrGg"):
        return None
    spans = round_spans(labels)
    named = column_of(labels, Role.NAME, Role.TEAM) is not None
    upper = rows[max(at - 1, 0)]
    lower = _in_a_row(spans) > 1 and not named and not round_spans(upper.cells)
    if lower and column_of(upper.cells, Role.NAME, Role.TEAM) is not None:
        # A heading in two rows, with the round numbers in the lower
        inside = range(spans[0].start, spans[-1].stop)
        width = max(len(labels), len(upper.cells))
        return [rows[at].at(c) if c in inside else upper.at(c) or rows[at].at(c) for c in range(width)]
    if named and not spans:
        below = rows[at + 1].cells if at + 1 < len(rows) else []
        return None if _in_a_row(round_spans(below)) > 1 or not _few_figures(labels) else labels
    if named or (_in_a_row(spans) >= 3 and _few_figures(labels[: spans[0].start])):
        return labels
    # A round-robin grid may be headed by its players' names.
    names = [label for label in labels if _LETTERS.search(label)][:3]
    follow = rows[at + 1 : at + 4]
    echoed = len(names) == len(follow) == 3 and all(n in row.cells[:3] for n, row in zip(names, follow, strict=True))
    return labels if echoed else None


def _in_a_row(spans: list[range]) -> int:
    """How many round columns there are, if they are side by side. A row of scores may hold 1, 2 and 3 by chance."""
    return len(spans) * all(one.stop == following.start for one, following in pairwise(spans))


def _few_figures(labels: list[str]) -> bool:
    return not any(parse_number(label) is not None for label in labels)


def _unheaded(rows: list[Row]) -> list[tuple[int, list[str]]]:
    """With no heading that we know, the table starts at the first row that holds games."""
    for at, row in enumerate(rows[:50]):
        if sum(bool(_GAME.fullmatch(cell)) for cell in row.cells) >= 2:
            headed = at and len(rows[at - 1].cells) >= len(row.cells) - 1
            return [(at - 1, rows[at - 1].cells if headed else [])]
    return []


def _layout(above: list[Row], labels: list[str], body: list[Row]) -> Layout | None:
    lone = [row for row in body if sum(map(bool, row.cells)) == 1]
    body = [row for row in body if sum(map(bool, row.cells)) > 1]
    if len(body) < 2:
        return None
    spans = round_spans(labels) or _game_columns(labels, body)
    name = column_of(labels, Role.NAME, Role.TEAM)
    if name is None:
        widest = spans[0].start if spans else 3
        name = max(range(max(widest, 1)), key=lambda at: sum(len(_LETTERS.findall(row.at(at))) for row in body[:200]))
    lines, total = one_line_each(body, name, spans) if spans else body, column_of(labels, Role.TOTAL)
    players = [row for row in lines if _is_player(row, name, spans, total)]
    if (listed := {row.at(name) for row in players}) <= set(labels):
        # In a grid that is filled in on one side only, the first or last player's row holds just the name.
        missing = set(labels[name + 1 :]) - listed - {""}
        players += {row.at(name): row for row in lone if row.at(name) in missing}.values()
    if len(players) < 2:
        return None
    limits.at_most(len(players), limits.PLAYERS, "players")
    usual = max(
        len(labels),
        Counter(len(row.cells) for row in players).most_common(1)[0][0],
        max((span.stop for span in spans), default=0),
    )
    warnings: list[str] = []
    players = [_in_line(row, usual, spans[0].start, warnings) if spans else row for row in players]
    return Layout(above, labels + [""] * (usual - len(labels)), players, spans, name, warnings, lines is not body)


def _game_columns(labels: list[str], body: list[Row]) -> list[range]:
    sample = body[:200]
    games = [
        at
        for at in range(max(len(row.cells) for row in sample))
        if 3 * sum(bool(_GAME.fullmatch(row.at(at))) for row in sample) > len(sample)
        and not (at < len(labels) and role_of(labels[at]))
    ]
    return [range(at, at + 1) for at in range(games[0], games[-1] + 1)] if games else []


def _is_player(row: Row, name: int, spans: list[range], total: int | None) -> bool:
    cells = [cell for cell in ([row.at(at) for span in spans for at in span] or row.cells[name + 1 :]) if cell]
    if any(map(_GAME.fullmatch, cells)):
        return True
    numbered = any(cell.rstrip(".=").isdigit() for cell in row.cells[:name])
    if not row.at(name) or (not numbered and {cell.lower() for cell in cells} <= {"w", "b"} and cells):
        return False  # the second is the line of colours under each player of a US Chess report
    return numbered or parse_number(row.at(total)) is not None or any(map(_RESULT.fullmatch, cells))


def _in_line(row: Row, usual: int, first_round: int, warnings: list[str]) -> Row:
    """A row with a stray empty cell is read from the right. The opponents' rows then confirm or refuse it."""
    extra = len(row.cells) - usual
    if extra <= 0 or _LETTERS.search(row.cells[-1]):
        return row
    blanks = [at for at, cell in enumerate(row.cells) if not cell]
    dropped = sorted(blanks, key=lambda at: abs(at - first_round))[:extra]
    if len(dropped) < extra:
        raise InputError(
            f"{row.place}: this row has {len(row.cells)} cells, and the others {usual}. "
            "If a name or a number holds the separator, put it in quotation marks."
        )
    warnings.append(f"{row.place.capitalize()} has more cells than the others, and is read from the right.")
    return Row(row.place, [cell for at, cell in enumerate(row.cells) if at not in dropped])


def has_games(layout: Layout) -> bool:
    """Whether the round columns hold short cells with figures, as a crosstable's do and a list of prizes does not."""
    rows = layout._replace(rows=layout.rows[:50]).cells(layout.rounds) if layout.rounds else [[""]]
    return 2 * sum(any(len(cell) < 16 and re.search("[0-9]", cell) for cell in row) for row in rows) >= len(rows)


def unlabelled(layout: Layout, spans: list[range]) -> list[int]:
    """The columns that are neither rounds nor about the player."""
    inside = {at for span in spans for at in span}
    return [
        at for at, label in enumerate(layout.labels) if at > layout.name and at not in inside and role_of(label) is None
    ]


def is_team_table(layout: Layout) -> bool:
    return column_of(layout.labels, Role.NAME, Role.TEAM) == column_of(layout.labels, Role.TEAM) is not None
