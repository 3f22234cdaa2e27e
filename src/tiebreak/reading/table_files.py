"""Files of tables. Each way of cutting one into cells is read, and the reading that explains most is taken."""

import re
from collections.abc import Iterator
from contextlib import suppress

from tiebreak.messages import limits
from tiebreak.messages.errors import InputError, LimitError, refusal
from tiebreak.messages.notices import Notice, question
from tiebreak.reading.corrections import Corrections
from tiebreak.reading.cutting import CUT_AT_SPACES, cuttings
from tiebreak.reading.event_choice import EventInFile
from tiebreak.reading.plans import Attempt
from tiebreak.reading.standings.signs_of_games import shows_games
from tiebreak.reading.table_events import Reading, events_in, reading_of
from tiebreak.reading.tables.headings import is_known
from tiebreak.reading.tables.labels import PERSON, has_both_sides, label_of
from tiebreak.reading.tables.table import SAMPLE, Table
from tiebreak.reading.text import line_count, lines_of

# Trying every way of cutting a long text is slow, so this much of its start must show some table first.
_HEAD = 30_000
_LONG_TEXT = 10 * _HEAD


def events_of(data: bytes, text: str | None, corrections: Corrections) -> list[EventInFile]:
    is_long = len(text or "") > _LONG_TEXT
    if text and is_long and "<" not in text[:_HEAD]:
        _check_the_start(text, corrections)
    readings, error = _readings(cuttings(data, text, corrections), is_long, corrections)
    with_games = [reading for reading in readings if reading.attempts]
    # Weighing takes time, so one reading alone is spared it.
    best = max(with_games, key=lambda each: each.weight) if len(with_games) > 1 else next(iter(with_games), None)
    if not error and (best is None or not any(map(shows_games, best.attempts)) or _is_miscut(best, readings[0])):
        from tiebreak.reading.standings.event import standings_in

        if alone := standings_in(readings, text, corrections):
            return alone
    if best:
        return events_in(best, corrections)
    if not error and text and _is_only_a_heading(text):
        raise refusal(question("heading-only"))
    raise error or refusal(_why_not([table for each in readings for table in each.other_tables]))


def _is_miscut(best: Reading, first: Reading) -> bool:
    """Games that cannot be read, and that appear only where a table with its own separators is cut at spaces."""
    is_refused = all(attempt.refusal or _is_a_chance_list(attempt) for attempt in best.attempts)
    return is_refused and best.format in CUT_AT_SPACES and first.format not in CUT_AT_SPACES and not first.attempts


def _is_a_chance_list(attempt: Attempt) -> bool:
    """Standings can pass for a list of games, but not for one that is headed White and Black."""
    return attempt.cards is None and not has_both_sides(attempt.plan.table.labels)


def _readings(
    ways: Iterator[tuple[str, list[Table]]], is_long: bool, corrections: Corrections
) -> tuple[list[Reading], InputError | LimitError | None]:
    """A reading for each way of cutting, until one is beyond doubt or the text cannot be cut in that way."""
    readings: list[Reading] = []
    while not (readings and readings[-1].is_beyond_doubt):
        try:
            format_, tables = next(ways)
        except StopIteration:
            break
        except (InputError, LimitError) as error:
            return readings, error
        readings.append(reading_of(format_, tables, corrections))
        if is_long and any(attempt.explained > attempt.faults for attempt in readings[-1].attempts):
            break  # no other way of cutting would get so far in so long a text
        if _is_all_standings(readings[-1], corrections):
            break
    return readings, None


def _is_all_standings(reading: Reading, corrections: Corrections) -> bool:
    """Whether the whole file is one long table of standings, which is then spared the other ways of cutting."""
    if reading.attempts or len(reading.other_tables) != 1 or reading.format in (*CUT_AT_SPACES, "web page"):
        return False
    rows = reading.other_tables[0].rows
    if len(rows) <= SAMPLE or any(len(row.cells) < 2 for row in rows):
        return False
    from tiebreak.reading.standings.event import standings_in

    return bool(standings_in([reading], None, corrections))


def _check_the_start(text: str, corrections: Corrections) -> None:
    shows_a_table = True
    with suppress(InputError):  # the start may end inside a quoted cell
        shows_a_table = any(
            any(len(table.labels) > 2 for table in tables) or reading_of(format_, tables, corrections).attempts
            for format_, tables in cuttings(b"", text[:_HEAD], corrections)
        )
    if not shows_a_table:
        raise refusal(question("no-tournament"))
    if line_count(text) > limits.GAMES:
        rows = sum(1 for _ in re.finditer(r"\w[^\r\n]*", text))
        limits.at_most(rows - 1, limits.GAMES, "games, or rows under the heading")


def _is_only_a_heading(text: str) -> bool:
    if len(text) > limits.CELL_LENGTH or len(lines_of(text.strip())) > 1:
        return False
    return sum(is_known(label_of(cell.strip('" '))) for cell in re.split(r"[,;|\t]", text.strip())) > 1


def _why_not(tables: list[Table]) -> Notice:
    """What the table that came nearest lacks."""
    for table in tables:
        if has_both_sides(table.labels) or len(table.headed(*PERSON, "opponent")) > 1:
            return question("no-result-column", headings=table.headings).set_by("column")
    for table in tables:
        if table.headed(*PERSON) and table.headed("total"):
            return question("standings-only")
    for table in tables:
        if table.headed("result") and len(table.headed("white", "black")) == 1:
            return question("one-player-column", headings=table.headings)
    return question("no-tournament")
