"""A comparison of rulebooks or lists: who moves from each to the next, and then every place."""

from itertools import pairwise

from tiebreak.event.players import Player
from tiebreak.messages.figures import show_column
from tiebreak.messages.words import listed
from tiebreak.ranking.compare import Comparison
from tiebreak.ranking.movers import Margin, Mover, movers, old_to_new
from tiebreak.ranking.standings import Row
from tiebreak.reports.document import Block, Heading, Report, Table, Text, report_on
from tiebreak.reports.standings import place

_KEY = "The last two columns give the tie-break that separates the two, with the mover's value first."


def comparison_report(comparison: Comparison) -> Report:
    order = old_to_new(comparison.tables)
    tables, labels = [comparison.tables[at] for at in order], [_labels(comparison)[at] for at in order]
    moving = [player for player in comparison.players if player.moves]
    blocks: list[Block] = [Text(f"Between {listed(labels)}, nobody changes place.", "lead")]
    if moving:
        highest = min(min(player.ranks) for player in moving)
        moved, everyone = len(moving), len(comparison.players)
        lead = f"Between {listed(labels)}, {moved} of {everyone} change place, the highest at place {highest}."
        blocks = [Text(lead, "lead")]
        for (old, old_label), (new, new_label) in pairwise(zip(tables, labels, strict=True)):
            blocks += _step(movers(old, new), old_label, new_label)
    places = [{row.id: place(row) for row in table} for table in tables]
    rows = [[_name(row), *(each[row.id] for each in places)] for row in tables[-1]]
    blocks += [Heading("Every place"), Table(["Name", *labels], "l" + "r" * len(labels), rows)]
    return report_on([table.basis for table in tables], "comparison", blocks, comparison.notices)


def _labels(comparison: Comparison) -> list[str]:
    """The rulebooks' names where they are enough, since the basis gives each one's list."""
    names = [basis.rules for basis in comparison.bases]
    return names if len(set(names)) == len(names) else list(comparison.labels)


def _step(moved: list[Mover], old: str, new: str) -> list[Block]:
    heading = Heading(f"From {old} to {new}")
    if not moved:
        return [heading, Text("Nobody moves.")]
    rows = [
        [_name(each.new), place(each.old), place(each.new), _move(each), _margin(each.before), _margin(each.after)]
        for each in moved
    ]
    headers = ["Name", "Was", "Now", "Move", f"Under {old}", f"Under {new}"]
    return [heading, Table(headers, "lrrlll", rows), Text(_KEY, "note")]


def _name(row: Row) -> str:
    return Player(row.id, row.name).label


def _move(mover: Mover) -> str:
    gain = mover.old.rank - mover.new.rank
    stands = "level with" if mover.after is None else "ahead of" if gain > 0 else "behind"
    return f"{'up' if gain > 0 else 'down'} {abs(gain)}, {stands} {mover.rival.name}"


def _margin(margin: Margin | None) -> str:
    if margin is None:
        return "level"
    spelt = show_column([margin.own, margin.rival])
    return f"{margin.code} {spelt[margin.own]} vs {spelt[margin.rival]}"
