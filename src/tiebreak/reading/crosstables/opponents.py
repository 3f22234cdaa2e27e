"""Finding opponents as a person would: the number, or the name, that points back is the opponent."""

import re
from collections import Counter
from collections.abc import Sequence

from tiebreak.event.names import name_words
from tiebreak.event.notation.byes import no_opponent
from tiebreak.reading.crosstables.dialects import BY_NAME
from tiebreak.reading.crosstables.rows import Lines
from tiebreak.reading.plans import Numbering

_PROBES = 16  # rows; so many show whether a column points back, without reading them all
LONGEST_CELL = 120  # characters; room for a name and a result. Longer text is a remark, and slow to search
_LONGEST_NAME = 6  # words
_WORD = re.compile(r"[^\W_½]+")


class Names:
    """The players' names, in any order of their words, and the parts of them that only one player has."""

    def __init__(self, names: Sequence[str]) -> None:
        words = [name_words(name) for name in names]
        short = [_short_forms(each) for each in words]
        counts = Counter(form for forms in short for form in forms)
        self._row = {form: row for row, forms in enumerate(short) for form in forms if counts[form] == 1}
        self._row |= {tuple(sorted(each)): row for row, each in enumerate(words)}

    def taken_out(self, text: str) -> tuple[int | None, str]:
        """The row of the player whom the text names, and the text with BY_NAME in place of the name."""
        found = list(_WORD.finditer(text))
        words = [name_words(word[0])[0] for word in found]
        for length in range(min(len(words), _LONGEST_NAME), 0, -1):
            for start in range(len(words) - length + 1):
                row = self._row.get(tuple(sorted(words[start : start + length])))
                if row is not None:
                    after = text[found[start + length - 1].end() :].removeprefix(".")
                    return row, text[: found[start].start()] + BY_NAME + after
        return None, text


def _short_forms(words: list[str]) -> set[tuple[str, ...]]:
    alone = {(word,) for word in words if len(word) > 1 and not word.isdigit() and not no_opponent(word)}
    return alone | {tuple(sorted((first[0], last))) for first in words for last in words if first != last}


def probes(players: int) -> range:
    return range(0, players, players // _PROBES + 1)


def opponent_columns(lines: Lines, columns: Sequence[int], numbering: Numbering, names: Names | None) -> list[int]:
    """The columns in which most cells point back."""
    row_of = numbering.rows

    def named_in(at: int, row: int) -> list[int]:
        text = lines[row][0].at(at)[:LONGEST_CELL]
        if names:
            other = names.taken_out(text)[0]
            return [] if other is None else [other]
        return [row_of[number] for number in map(int, re.findall(r"[0-9]{1,6}", text)) if number in row_of]

    def points_back(at: int) -> bool:
        rows = probes(len(lines))
        back = sum(any(other != row and row in named_in(at, other) for other in named_in(at, row)) for row in rows)
        return back > 1 and 2 * back > sum(bool(lines[row][0].at(at)) for row in rows)

    return [at for at in columns if points_back(at)]
