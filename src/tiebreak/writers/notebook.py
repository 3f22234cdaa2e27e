"""A result's report as a piece of HTML for a notebook, cut short where it is long."""

from collections.abc import Callable, Iterator
from types import UnionType
from typing import Any

from tiebreak.calculators.buchholz import Buchholz
from tiebreak.calculators.progressive import Progressive
from tiebreak.event.inspection import Inspection
from tiebreak.event.section import Section
from tiebreak.glossary.reference import Reference
from tiebreak.messages.words import plural
from tiebreak.prize_giving.awards import Prizes
from tiebreak.ranking.standings import Standings
from tiebreak.reports.calculators import buchholz_report, progressive_report
from tiebreak.reports.document import Block, Report, Table, Text, table
from tiebreak.reports.inspection import inspection_report
from tiebreak.reports.prizes import prizes_report
from tiebreak.reports.reference import reference_report
from tiebreak.reports.standings import standings_report
from tiebreak.writers import answers, combined
from tiebreak.writers.markup import html

# A notebook stores every output in its own file, so one is held to a few screens.
MOST_ROWS = 50
_MOST_ROWS_IN_ALL = 250
_MOST_BLOCKS = 80
_LONGEST_TEXT = 2_000
_BELOW_THE_NOTEBOOKS_HEADINGS = 2
_STYLE = (
    "<style>.tiebreak th,.tiebreak td{text-align:left}.tiebreak .figure{text-align:right}"
    ".tiebreak .scroll{overflow-x:auto}.tiebreak .note{font-size:.9em}.tiebreak .question{font-weight:bold}"
    '.tiebreak .decider::after{content:"*";display:inline-block;width:0}</style>'
)


def _event_report(section: Section) -> Report:
    players = section.players
    columns = [
        ("Id", "r", [each.id if each.id != each.name else "" for each in players]),
        ("Team" if section.teams else "Name", "l", [each.name for each in players]),
        ("Rating", "r", [str(each.rating or "") for each in players]),
        ("Club", "l", [each.club for each in players]),
    ]
    return Report("entrants", [f"{section.size_in_words}."], [table(columns)], section.notices, section.name)


_REPORTS: list[tuple[type | UnionType, Callable[[Any], Report]]] = [
    (answers.Answer, answers.report_of),
    (combined.Combined, combined.report_of),
    (Buchholz, buchholz_report),
    (Inspection, inspection_report),
    (Prizes, prizes_report),
    (Progressive, progressive_report),
    (Reference, reference_report),
    (Standings, standings_report),
    (Section, _event_report),
]


def fragment(result: object) -> str:
    report = next(report_of(result) for kind, report_of in _REPORTS if isinstance(result, kind))
    # Without the last two classes, Jupyter sets whatever stands between two dollar signs as a formula.
    opening = '<div class="tiebreak tex2jax_ignore mathjax_ignore">'
    return f"{opening}{_STYLE}\n{html(_shortened(report.laid_out()), _BELOW_THE_NOTEBOOKS_HEADINGS)}\n</div>"


def _shortened(blocks: list[Block]) -> Iterator[Block]:
    rows = 0
    for count, block in enumerate(blocks):
        if count == _MOST_BLOCKS or rows >= _MOST_ROWS_IN_ALL:
            yield Text("The rest of this report is not shown.", "note")
            return
        if isinstance(block, Table):
            rows += len(block.rows[:MOST_ROWS])
            yield block._replace(rows=block.rows[:MOST_ROWS])
            if len(block.rows) > MOST_ROWS:
                yield Text(f"Not shown: {plural(len(block.rows) - MOST_ROWS, 'more row')}.", "note")
        elif len(block.text) > _LONGEST_TEXT:
            yield block._replace(text=block.text[:_LONGEST_TEXT] + "...")
        else:
            yield block
