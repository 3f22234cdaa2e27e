"""Templates. Everything is escaped unless it comes from our own HTML writer, which escapes it itself."""

from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tiebreak.app import cells, charts
from tiebreak.app.controls import on_other_pages
from tiebreak.app.notice_buttons import told
from tiebreak.messages.figures import show
from tiebreak.reports.document import Block, Content, capitalised
from tiebreak.reports.plain_words import FAMILIES
from tiebreak.reports.standings import cut_columns, match_record
from tiebreak.writers import markup


def _blocks(blocks: Iterable[Block], deeper: int = 1) -> Markup:
    return Markup(markup.html(blocks, deeper, markup.Extras(cells.heading, cells.found_by)))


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
    "heading": cells.heading,
    "found_by": cells.found_by,
    "show": show,
    "capitalised": capitalised,
}
# `named` says what a setting is called. The tournament page passes its own, which gives notices their buttons.
_templates.globals |= {
    "charts": charts,
    "family_names": FAMILIES,
    "hall": False,
    "named": on_other_pages,
    "told": told,
    "name_options": cells.name_options,
    "cut_columns": cut_columns,
    "match_record": match_record,
    "ranking_rows": cells.ranking_rows,
}


def render(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)
