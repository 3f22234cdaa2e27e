"""Templates. Everything is escaped unless it comes from our own HTML writer, which escapes it itself."""

from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tiebreak.analysis.whatif.conditions import goal_of
from tiebreak.model.numbers import show
from tiebreak.reports.document import Block, Cell, basis_line
from tiebreak.reports.standings import place
from tiebreak.web import charts
from tiebreak.writers import markup


def _blocks(blocks: Iterable[Block], deeper: int = 1) -> Markup:
    return Markup(markup.html(blocks, deeper))


def _cell(cell: Cell) -> Markup:
    return Markup(markup.html_cell(cell))


_templates = Environment(
    loader=PackageLoader("tiebreak.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {
    "blocks": _blocks,
    "cell": _cell,
    "show": show,
    "place": place,
    "basis_line": basis_line,
    "goal": goal_of,
}
_templates.globals |= {"charts": charts, "hall": False}


def render(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)
