"""A report as a sheet that stands alone, to print and hand to someone who was not there."""

from collections.abc import Sequence

from tiebreak.messages.words import say, sentences
from tiebreak.ranking.basis import Basis
from tiebreak.ranking.standings import Standings, evaluation
from tiebreak.reports.crosstable import crosstable
from tiebreak.reports.document import Block, Heading, Report, Text
from tiebreak.reports.standings import legend


def key_to_codes(basis: Basis) -> list[Block]:
    return [Heading(say("What the codes mean")), legend(basis)]


def as_sheet(report: Report, bases: Sequence[Basis]) -> Report:
    """With the round that it speaks of, and what each code means."""
    criteria = tuple(dict.fromkeys(each for basis in bases for each in basis.criteria))
    codes = key_to_codes(bases[0]._replace(criteria=criteria))
    first, *others = report.basis
    return report._replace(basis=[sentences(_stage(bases[0]), first), *others], blocks=[*report.blocks, *codes])


def _stage(basis: Basis) -> str:
    if basis.provisional and not basis.has_games and not basis.rounds:
        return ""  # the file does not say after which round
    if basis.provisional and basis.category:
        text = say("About the provisional standings after round {round} ({category}).")
    elif basis.provisional:
        text = say("About the provisional standings after round {round}.")
    else:
        text = say("About the final standings ({category}).") if basis.category else say("About the final standings.")
    return say(text, round=basis.rounds, category=basis.category)


def with_crosstable(report: Report, standings: Standings) -> Report:
    if not standings.basis.has_games:
        return report
    rules = Text(evaluation(standings).prepared.book.summary, "note")
    return report._replace(blocks=[*report.blocks, rules, Heading(say("Crosstable")), *crosstable(standings)])
