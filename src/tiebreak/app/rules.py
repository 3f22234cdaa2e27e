"""The rules page: a guide, a search and the whole reference."""

from itertools import groupby

import tiebreak
from tiebreak.app.exchange import Query, Request, Response, as_page
from tiebreak.app.rendering import render
from tiebreak.glossary.search import LONGEST_QUERY, search
from tiebreak.reports import glossary, plain_words
from tiebreak.rulebooks import lookup
from tiebreak.tiebreaks import descriptors


def _usual_list(kind: plain_words.Kind) -> list[descriptors.Descriptor]:
    book = lookup.rulebook(kind.rulebook)
    return descriptors.parse_list(book.default_list(kind.system == "round-robin", kind.system == "teams"), book.family)


def rules_page(request: Request) -> Response:
    asked = Query(request.fields).get("q", "").strip()[:LONGEST_QUERY]
    reference = tiebreak.rules()
    page = render(
        "rules",
        page="rules",
        hall=request.hall,
        asked=asked,
        system=Query(request.fields).get("for", ""),
        longest=LONGEST_QUERY,
        found=search(asked),
        glossary=glossary,
        guide=[(kind, _usual_list(kind)) for kind in plain_words.GUIDE],
        reference=reference,
        families=[
            (plain_words.FAMILIES[family], list(codes))
            for family, codes in groupby(reference.tiebreaks, lambda entry: entry.family)
        ],
    )
    return as_page(page)
