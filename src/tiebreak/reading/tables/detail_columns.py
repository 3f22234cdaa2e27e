"""Which columns give a detail of the players, such as their ratings. A heading alone does not settle it."""

from collections.abc import Collection, Sequence
from itertools import islice
from statistics import covariance

from tiebreak.event.names import name_words
from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.numbers import parse_count
from tiebreak.messages import limits
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.details import could_hold, detail, rating_of
from tiebreak.reading.tables.table import SAMPLE, Table

_FEWEST_NUMBERS = 3  # two start scores may well differ


def columns_giving(role: str, table: Table, rows: Sequence[GridRow], taken: Collection[int]) -> list[int]:
    """Those whose cells bear out their heading. One that the user names is first, and an empty one is last."""
    texts = {at: _filled(rows, at) for at in table.headed(role) if at not in taken}
    fitting = [at for at in texts if table.label(at).given or _fits(role, table.label(at).text, texts[at])]
    if role == "rating":
        ranks = [at for at in fitting if not table.label(at).given and _speaks_of_a_rank(table.label(at).text)]
        ratings = [at for at in fitting if at not in ranks]
        fitting = [at for at in fitting if at in ratings or not any(_runs_against(rows, at, each) for each in ratings)]
    empty = [at for at in fitting if not any(detail(role, text) for text in texts[at][:SAMPLE])]
    return sorted(fitting, key=lambda at: (not table.label(at).given, at in empty))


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


def _runs_against(rows: Sequence[GridRow], rank: int, rating: int) -> bool:
    """Places in a ranking list rise as ratings fall, whereas two kinds of rating go together."""
    both = [(parse_count(row.at(rank)), rating_of(row.at(rating))) for row in rows[:SAMPLE]]
    known = [(one, other) for one, other in both if one and other]
    return len(known) > 1 and covariance([one for one, _ in known], [other for _, other in known]) < 0


def _are_start_numbers(texts: Sequence[str]) -> bool:
    """They begin at 1, and no two are alike."""
    numbers = {parse_count(text.rstrip(".")) or 0 for text in texts}
    return len(numbers) == len(texts) >= _FEWEST_NUMBERS and min(numbers) == 1
