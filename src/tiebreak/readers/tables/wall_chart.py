"""The US wall chart: colour and opponent on one line, and the running score on the line below."""

import re

from tiebreak.model.errors import InputError, quoted
from tiebreak.model.numbers import Number, parse_number, show
from tiebreak.readers.containers.grid import Row

_PAIRING = re.compile(r"(?i)([wb]) ?([0-9]{1,5})")
_RUNNING = re.compile(r"(?i)([xfu]?) ?([0-9][0-9.,½]*|½) ?([xfu]?)")


def one_line_each(rows: list[Row], name: int, spans: list[range]) -> list[Row]:
    """Each pair of lines as one row with cells like 12w1. Rows that are no such chart stay as they are."""
    columns = [span.start for span in spans]
    pairs = list(zip(rows[::2], rows[1::2], strict=False))
    charted = [
        (upper, lower)
        for upper, lower in pairs
        if not any(map(str.isdigit, "".join(lower.cells[:name])))
        and all(_RUNNING.fullmatch(lower.at(at)) or not lower.at(at) for at in columns)
        and any(lower.at(at) for at in columns)
    ]
    if 2 * len(charted) <= len(pairs) or not any(
        _PAIRING.fullmatch(upper.at(at)) for upper, _ in charted for at in columns
    ):
        return rows
    return [_merged(upper, lower, columns) for upper, lower in charted]


def _merged(upper: Row, lower: Row, columns: list[int]) -> Row:
    cells = [upper.at(at) or lower.at(at) for at in range(max(len(upper.cells), len(lower.cells), max(columns) + 1))]
    before: Number = 0
    for round_, at in enumerate(columns, 1):
        pairing, running = _PAIRING.fullmatch(upper.at(at)), _RUNNING.fullmatch(lower.at(at))
        score = parse_number(running[2]) if running else None
        if running is None or score is None:
            cells[at] = pairing[2] + pairing[1] if pairing else ""
            continue
        if score < before:
            raise InputError(
                f"{lower.place}, round {round_}: the running score {quoted(lower.at(at))} is lower than before."
            )
        forfeit = "f" * bool(running[1] or running[3])
        cells[at] = (
            f"{pairing[2]}{pairing[1]}{show(score - before)}{forfeit}" if pairing else f"bye {show(score - before)}"
        )
        before = score
    return Row(upper.place, cells)
