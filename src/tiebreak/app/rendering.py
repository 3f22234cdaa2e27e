"""Templates. Everything is escaped unless it comes from our own HTML writer, which escapes it itself."""

from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tiebreak.app import charts
from tiebreak.model.numbers import show
from tiebreak.reports.document import Block, Content, capitalised
from tiebreak.reports.notices import as_flag
from tiebreak.reports.standings import place
from tiebreak.writers import markup


def _blocks(blocks: Iterable[Block], deeper: int = 1) -> Markup:
    return Markup(markup.html(blocks, deeper))


def _cell(cell: Content) -> Markup:
    return Markup(markup.html_cell(cell))


_templates = Environment(
    loader=PackageLoader("tiebreak.app"),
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
    "capitalised": capitalised,
}
# `named` says what a setting is called. A page with no controls, such as the hall screen, is set by flags.
_templates.globals |= {"charts": charts, "hall": False, "named": as_flag}


def render(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)
