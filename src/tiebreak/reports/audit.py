"""An audit, laid out."""

from collections.abc import Sequence

from tiebreak.auditing.findings import Audit, ColumnFinding, Difference, Move
from tiebreak.event.decisions import CORRECT, PENALTY
from tiebreak.event.players import Player
from tiebreak.messages.figures import show
from tiebreak.messages.notices import NOTE
from tiebreak.messages.words import listed, plural
from tiebreak.reports.document import Block, Heading, Report, Table, Text, report_on, table

_BOOKS_NAMED = 5  # for each other reading of a column; more would not fit beside the table


def verdict(audit: Audit) -> str:
    if audit.verdict == "unchecked":
        return "Unchecked: nothing in it could be checked."
    if audit.verdict == "differences":
        return f"{plural(len(audit.differences), 'difference')} found."
    return "Correct as far as it could be checked." if audit.unchecked else "Correct. No differences found."


def _coverage(audit: Audit) -> list[Block]:
    parts = (("Checked", audit.checked), ("Not checked", audit.unchecked))
    said = " ".join(f"{title}: {'; '.join(items).removesuffix('.')}." for title, items in parts if items)
    return [Text(said)] if said else []


def audit_report(audit: Audit) -> Report:
    blocks: list[Block] = [Text(f"{audit.file}: {verdict(audit)}" if audit.file else verdict(audit), "lead")]
    blocks += _coverage(audit)
    columns = audit.columns
    if columns:
        cells = [
            ("Column", "l", [each.label for each in columns]),
            ("Is", "l", [f"{each.name} ({each.code})" if each.code else "?" for each in columns]),
            ("Under", "l", [each.rules or "" for each in columns]),
            ("Matched", "r", ["" if each.matched is None else f"{each.matched} of {each.of}" for each in columns]),
            ("Note", "l", [f"{each.note} {_also(each)}".strip() for each in columns]),
        ]
        blocks.append(table(cells))
    if audit.differences:
        rows = [
            [_who(each), each.column, show(each.published), show(each.computed), each.explanation]
            for each in audit.differences
        ]
        blocks += [Heading("Differences"), Table(["Player", "Column", "Published", "Computed", "Why"], "llrrl", rows)]
    if audit.moves:
        blocks += _moves(f"Places that change {_cause_of_moves(audit)}", audit.moves)
    blocks += [Text(note) for note in audit.notes]
    if audit.in_force:
        same = Text(f"No place would change under {audit.in_force}.")
        blocks += _moves(f"Places that would change under {audit.in_force}", audit.moves_in_force) or [same]
    return report_on(audit.basis, "audit", blocks, audit.notices)


def _cause_of_moves(audit: Audit) -> str:
    """A penalty or a corrected result moves places in a table whose every value was right when it was printed."""
    if any(each.level == NOTE and each.setting in (PENALTY, CORRECT) for each in audit.notices):
        return "with the arbiter's decisions, and once any wrong values are corrected"
    return "once the values are corrected"


def _who(difference: Difference) -> str:
    return Player(difference.id, difference.name).label if difference.id else "Everyone"


def _also(column: ColumnFinding) -> str:
    """The other readings, grouped by code."""
    books: dict[str, list[str]] = {}
    for reading in column.also_fits:
        books.setdefault(reading.code, []).append(reading.rules)
    readings = "; ".join(f"{code} under {listed(names, _BOOKS_NAMED)}" for code, names in books.items())
    return f"Fits equally: {readings}." if readings else ""


def _moves(heading: str, moves: Sequence[Move]) -> list[Block]:
    rows = [[Player(move.id, move.name).label, str(move.published), str(move.corrected)] for move in moves]
    return [Heading(heading), Table(["Player", "Published", "Would be"], "lrr", rows)] if moves else []
