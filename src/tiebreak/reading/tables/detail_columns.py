"""Which columns give a detail of the players, such as their ratings. A heading alone does not settle it."""

from collections.abc import Collection, Sequence
from itertools import islice

from tiebreak.event.names import name_words
from tiebreak.event.notation.vocabulary import senses
from tiebreak.messages import limits
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.details import could_hold, rating_of
from tiebreak.reading.tables.table import SAMPLE, Table

_FEWEST_NUMBERS = 3  # two start scores may well differ


def columns_giving(role: str, table: Table, rows: Sequence[GridRow], taken: Collection[int]) -> list[int]:
    """Those whose cells bear out their heading. One that the user names is first, and an empty one is last."""
    texts = {at: _filled(rows, at) for at in table.headed(role) if at not in taken}
    fitting = [at for at in texts if table.label(at).given or _fits(role, table.label(at).text, texts[at])]
    if role == "rating":
        ranks = [at for at in fitting if not table.label(at).given and _speaks_of_a_rank(table.label(at).text)]
        if any(texts[at] for at in fitting if at not in ranks):
            fitting = [at for at in fitting if at not in ranks]
    return sorted(fitting, key=lambda at: (not table.label(at).given, not texts[at]))


def _filled(rows: Sequence[GridRow], at: int) -> list[str]:
    """From more than the first rows, since only the lowest seeds may have a school's grade."""
    return [text for row in islice(rows, limits.PLAYERS) if len(row.cells) > 1 and (text := row.at(at))]


def _fits(role: str, heading: str, texts: Sequence[str]) -> bool:
    if role == "rating" and _speaks_of_a_rank(heading) and 1 in map(rating_of, texts):
        return False  # someone is always first, and nobody is rated 1
    if role == "start_score" and heading.casefold() == "start" and _are_start_numbers(texts):
        return False
    return could_hold(role, texts[:SAMPLE])


def _speaks_of_a_rank(heading: str) -> bool:
    """As `Rank`, `Ranking` and `FIDE rank` do, which head ratings in some languages and places in others."""
    return any("rank" in senses("headings", word) for word in name_words(heading))


def _are_start_numbers(texts: Sequence[str]) -> bool:
    return len(set(texts)) == len(texts) >= _FEWEST_NUMBERS and all(text.rstrip(".").isdigit() for text in texts)
