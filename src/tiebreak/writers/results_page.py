"""The results as one page, on which a name opens that player's card. A link and the style sheet do it, with no script.

A large event has tens of thousands of cells, so the cards leave out the tags and quotation marks that HTML allows.
"""

from html import escape

from tiebreak.reports.cards import Card, Results
from tiebreak.reports.document import Block, Content, Link, Table, Text
from tiebreak.writers import markup

_HINT = Text("Select a name to see the rounds, and how each tie-break is worked out.", "note hint")


def results_page(results: Results) -> str:
    report = results.table
    rows = markup.Extras(cell=_in_standings, minor=("No.", "Rating"))
    standings = f'<div id="standings">\n{markup.html([_HINT, *report.blocks], extras=rows)}\n</div>'
    opening = markup.html(report._replace(blocks=[]).laid_out())
    key = f'<div id="key">\n{markup.html(results.key)}\n</div>'
    body = "\n".join([opening, standings, *map(_card, results.cards), key])
    return markup.document(report.heading, body, "results.css")


def _in_standings(cell: Content) -> str:
    """A card leads back to the name that opened it."""
    if isinstance(cell, Link):
        return f'<a id="at-{cell.anchor}" href="#{cell.anchor}">{escape(cell.text)}</a>'
    return markup.html_cell(cell)


def _card(card: Card) -> str:
    back = f"at-{card.anchor}" if card.is_listed else "standings"
    blocks = "".join(map(_block, card.blocks))
    return f"<section id={card.anchor}><a class=back href=#{back}>Back to the standings</a>{blocks}</section>"


def _block(block: Block) -> str:
    if isinstance(block, Text) and not block.style:
        return f"<p>{escape(block.text, quote=False)}"
    if not isinstance(block, Table):
        return markup.html([block])
    head = "".join(f"<th>{escape(heading)}" for heading in block.headers)
    rows = "".join("<tr>" + "".join(f"<td>{markup.html_cell(cell)}" for cell in row) for row in block.rows)
    # The table names its columns of text, as l2 for the second, which spares a class on each of their cells.
    texts = " ".join(f"l{number}" for number, side in enumerate(block.align, 1) if side == "l")
    return f'<div class=scroll tabindex=0><table class="{texts}"><thead><tr>{head}<tbody>{rows}</table></div>'
