"""The table that comes nearest in a file that has no plan, so that the user can say what its columns hold."""

from contextlib import suppress

from tiebreak.event.inspection import GIVEN, GUESSED, ColumnRole, Inspection
from tiebreak.messages.errors import TiebreakError
from tiebreak.reading.corrections import Corrections
from tiebreak.reading.cutting import column_named, cuttings
from tiebreak.reading.formats import Content
from tiebreak.reading.table_events import first_rows
from tiebreak.reading.tables.table import Table

# Characters. A table that a person could put right by its columns shows within these.
_START = 30_000


def nearest_table(content: Content, corrections: Corrections) -> Inspection:
    """The longest table of the likeliest way of cutting that gives several columns. Only given roles are known."""
    with suppress(TiebreakError):
        for format_, tables in cuttings(content.data, content.text and content.text[:_START], corrections):
            if wide := [table for table in tables if table.width > 1]:
                return _described(format_, max(wide, key=lambda table: len(table.rows)), corrections)
    return Inspection()


def _described(format_: str, table: Table, corrections: Corrections) -> Inspection:
    given = {column_named(table, heading): role for role, heading in corrections.columns}
    columns = tuple(
        ColumnRole(at + 1, table.label(at).text, given.get(at, ""), GIVEN if at in given else GUESSED)
        for at in range(table.width)
    )
    return Inspection(format_, columns=columns, rows=first_rows(table))
