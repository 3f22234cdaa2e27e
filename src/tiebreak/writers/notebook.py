"""A result's report as a piece of HTML for a notebook, cut short where it is long."""

from collections.abc import Iterator

from tiebreak.messages.words import plural
from tiebreak.reports.document import Block, Table, Text
from tiebreak.writers.markup import html
from tiebreak.writers.registry import report_of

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


def fragment(result: object) -> str:
    report = report_of(result)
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
