"""Whether a file stops inside its last line. One that was typed may well lack a final line break and still be whole."""

import re

from tiebreak.hall.versions import Version
from tiebreak.reading.layouts import list_of_games

_BETWEEN_CELLS = re.compile(rb"[\s,;|]")
_BETWEEN_COLUMNS = re.compile(rb"[\t,;|]")
_LONG_RESULTS = (b"1-0", b"0-1", b"1/2-1/2", b"0.5-0.5")  # each begins with a shorter result
_LINES_COMPARED = 3  # enough to reach past a bye, and few enough to leave out a title


def may_be_cut(version: Version) -> bool:
    """A list of games gives each result once, so nothing contradicts a last line that is only the start of one."""
    above, line = _split(version.data)
    if not line or version.event.inspection.layout != list_of_games.LAYOUT:
        return False
    cell, usual = _last_cell(line), set(map(_last_cell, above))
    if cell in usual:  # as 1 is a win, but also begins 1/2
        return _is_short(line, above) or (bool(cell) and _begins_another(cell, usual))
    anywhere = {*_BETWEEN_CELLS.split(b" ".join(above))}
    if cell in anywhere and not cell.isdigit():  # such as a whole name
        return _is_short(line, above)
    return _is_short(line, above) or _begins_another(cell, {*anywhere, *_LONG_RESULTS})


def is_cut(old: Version, new: Version) -> bool:
    """As far as the last good version shows."""
    above, line = _split(new.data)
    if not line:
        return False
    if old.data.startswith(new.data) and old.data[len(new.data) : len(new.data) + 1].strip():
        return True
    if not may_be_cut(new) or line in old.data.splitlines():
        return False
    # Someone who never ends the last line, and writes a win as 1, must not have to accept every win.
    looks_usual = _last_cell(line) in map(_last_cell, above) and not _is_short(line, above)
    return old.data.endswith(b"\n") or not looks_usual


def last_line(version: Version) -> str:
    return _split(version.data)[1].decode("utf-8", "replace").strip()


def _split(data: bytes) -> tuple[list[bytes], bytes]:
    """The lines that are ended, and the one that is not."""
    lines = data.splitlines()
    return (lines, b"") if not lines or data.endswith((b"\n", b"\r")) else (lines[:-1], lines[-1].rstrip())


def _last_cell(line: bytes) -> bytes:
    return _BETWEEN_CELLS.split(line.rstrip())[-1]


def _is_short(line: bytes, above: list[bytes]) -> bool:
    widths = [len(_BETWEEN_COLUMNS.split(each)) for each in above[-_LINES_COMPARED:]]
    return len(_BETWEEN_COLUMNS.split(line)) < min(widths, default=0)


def _begins_another(cell: bytes, others: set[bytes]) -> bool:
    return any(each.startswith(cell) and each != cell for each in others)
