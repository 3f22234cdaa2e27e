"""A report as a sheet that stands alone, to print and hand to someone who was not there."""

from collections.abc import Sequence

from tiebreak.ranking.basis import Basis
from tiebreak.ranking.standings import Standings, evaluation
from tiebreak.reports.crosstable import crosstable
from tiebreak.reports.document import Block, Heading, Report, Text, sentence
from tiebreak.reports.standings import legend, subject


def key_to_codes(basis: Basis) -> list[Block]:
    return [Heading("What the codes mean"), legend(basis)]


def as_sheet(report: Report, bases: Sequence[Basis]) -> Report:
    """With the round that it speaks of, and what each code means."""
    criteria = tuple(dict.fromkeys(each for basis in bases for each in basis.criteria))
    codes = key_to_codes(bases[0]._replace(criteria=criteria))
    stage = sentence(f"about the {subject(bases[0])}")
    return report._replace(basis=[f"{stage} {report.basis[0]}", *report.basis[1:]], blocks=[*report.blocks, *codes])


def with_crosstable(report: Report, standings: Standings) -> Report:
    if not standings.basis.has_games:
        return report
    rules = Text(evaluation(standings).prepared.book.summary, "note")
    return report._replace(blocks=[*report.blocks, rules, Heading("Crosstable"), *crosstable(standings)])
