"""The table for the wall."""

from itertools import groupby

from tiebreak.analysis.rules_used import Basis
from tiebreak.analysis.standings import Row, Standings
from tiebreak.model.numbers import listed, show_column
from tiebreak.reports.document import DECIDER, SHARED, Block, Content, Marked, Report, Table, Text, report_on, table

# Small print names this many, and counts the rest.
_TIES_NAMED, _PLAYERS_NAMED = 6, 4


def subject(basis: Basis) -> str:
    return f"provisional standings after round {basis.rounds}" if basis.provisional else "final standings"


def place(row: Row) -> Content:
    return Marked(str(row.rank), SHARED) if row.shared else str(row.rank)


def value_columns(standings: Standings) -> dict[str, list[Content]]:
    """Each tie-break's cells. A value is marked where it separates two who are level on the first step."""
    columns: dict[str, list[Content]] = {}
    for position, code in enumerate(standings.basis.tiebreaks):
        spelt = show_column(row.values[code] for row in standings)
        columns[code] = [
            Marked(spelt[row.values[code]], DECIDER) if position and row.decided_by == code else spelt[row.values[code]]
            for row in standings
        ]
    return columns


def ranking_table(standings: Standings) -> Table:
    return table(
        [
            ("Rank", "r", [place(row) for row in standings]),
            ("No.", "r", [row.id if row.id != row.name else "" for row in standings]),
            ("Team" if standings.basis.teams else "Name", "l", [row.name for row in standings]),
            ("Rating", "r", [str(row.rating or "") for row in standings]),
            *((code, "r", cells) for code, cells in value_columns(standings).items()),
        ]
    )


def unbroken_ties(standings: Standings) -> str:
    groups = [list(rows) for _, rows in groupby((row for row in standings if row.shared), lambda row: row.rank)]
    ties = [f"place {rows[0].rank} ({listed((row.name for row in rows), _PLAYERS_NAMED)})" for rows in groups]
    return f"Unbroken ties, marked =, share {listed(ties, _TIES_NAMED)}." if ties else ""


def legend(basis: Basis) -> Table:
    criteria = basis.criteria
    return table(
        [
            ("Code", "l", [each.code for each in criteria]),
            ("Article", "l", [each.article for each in criteria]),
            ("Meaning", "l", [f"{each.name}: {each.meaning}" for each in criteria]),
        ]
    )


def footnotes(standings: Standings) -> list[Block]:
    notes = ["* marks the tie-break that puts a row above the next.", unbroken_ties(standings)]
    return [Text(note, "note") for note in notes if note]


def standings_outline(standings: Standings) -> Report:
    """All but the blocks, for a writer or a page that lays out the rows in its own way."""
    return report_on(standings.basis, subject(standings.basis), [], standings.notices)


def standings_report(standings: Standings) -> Report:
    blocks = [ranking_table(standings), *footnotes(standings), legend(standings.basis)]
    return standings_outline(standings)._replace(blocks=blocks)
