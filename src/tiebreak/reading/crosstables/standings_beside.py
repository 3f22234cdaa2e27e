"""The places, totals and tie-breaks of a crosstable that leaves them to a table of standings in the same file."""

from collections.abc import Sequence

from tiebreak.event.names import name_key
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.crosstables.rows import name_columns
from tiebreak.reading.crosstables.totals import total_column
from tiebreak.reading.plans import Attempt, Plan
from tiebreak.reading.tables.labels import Label
from tiebreak.reading.tables.table import Table


def with_standings(attempt: Attempt, others: Sequence[Table]) -> Attempt:
    """With the columns of the one table that has totals for the same players, as if they stood to its right."""
    plan = attempt.plan
    found = [(table, rows) for table in others if table.headed("total") and (rows := _rows_of(plan, table))]
    if len(found) != 1 or attempt.cards is None or total_column(plan, attempt.cards, attempt.scoring)[0] is not None:
        return attempt
    standings, rows = found[0]
    taken = [*standings.headed("rank")[:1], *range(standings.headed("total")[0], len(standings.labels))]
    table = plan.table
    width = max([len(table.labels), *(len(row.cells) for row in table.rows)])
    longer = {}
    for (own, *_), row in zip(plan.lines, rows, strict=True):
        cells = [*own.cells, *[""] * (width - len(own.cells)), *map(row.at, taken)]
        longer[own.number] = own._replace(cells=cells)
    labels = [*table.labels, *[Label()] * (width - len(table.labels)), *map(standings.label, taken)]
    table = table._replace(labels=labels, rows=[longer.get(row.number, row) for row in table.rows])
    lines = [[longer[own.number], *rest] for own, *rest in plan.lines]
    return attempt._replace(plan=plan._replace(table=table, lines=lines))


def _rows_of(plan: Plan, standings: Table) -> list[GridRow]:
    """Each player's row in the standings; none unless everyone has one of their own."""
    names = name_columns(standings)
    if not names or len(standings.rows) < len(plan.lines):
        return []
    by_name = {name_key(row.at(names[0].at)): row for row in _with_shared_places(standings)}
    keys = list(map(name_key, plan.names()))
    return [by_name[key] for key in keys] if len(by_name.keys() & keys) == len(keys) else []


def _with_shared_places(standings: Table) -> list[GridRow]:
    """An empty place is that of the row above, which will no longer be above."""
    rows = list(standings.rows)
    for at in standings.headed("rank")[:1]:
        for index, row in enumerate(rows):
            if index and at < len(row.cells) and not row.at(at):
                rows[index] = row._replace(cells=[*row.cells[:at], rows[index - 1].at(at), *row.cells[at + 1 :]])
    return rows
