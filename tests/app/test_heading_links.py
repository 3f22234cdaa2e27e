"""Every column heading that the pages draw links to its answer. The events are invented."""

from urllib.parse import parse_qs, urlsplit

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.cases import EXAMPLES
from tests.support.giving import FUND, JUNE, MAY, OPEN, PLAYERS, SCHOOLS, view
from tiebreak.app.exchange import Request
from tiebreak.app.routes import respond
from tiebreak.glossary.headings import HEADINGS, query_for
from tiebreak.glossary.search import search

TEAMS, PUBLISHED, LAST_ROUND = (
    (EXAMPLES / name).read_bytes() for name in ("teams.csv", "published.csv", "last-round.trf")
)
PRINTED = b"Rank,Name,Points,TB1,Fair play\n1,Ada Lin,3,7,2\n2,Cy Orr,3,6,1\n3,Ben Cole,1,5,3\n"


def unanswered(html):
    headings = [each for each in LexborHTMLParser(html).css("thead th") if not each.css_first(".unseen")]
    assert headings
    return {each.text(strip=True) for each in headings if not is_answered(each.css_first("a"))}


def is_answered(link):
    found = link and search(parse_qs(urlsplit(link.attributes["href"]).query)["q"][0])
    return found and found.subjects and not found.is_guess


@pytest.mark.parametrize(
    ("tab", "fields"),
    [
        ("standings", {"file": OPEN, "lots": "1", "exclude": "5"}),
        ("standings", {"file": TEAMS}),
        ("standings", {"file": PRINTED}),
        ("crosstable", {"file": OPEN}),
        ("crosstable", {"file": TEAMS}),
        ("categories", {"file": OPEN, "players": PLAYERS, "only": "sex=f"}),
        ("clubs", {"file": SCHOOLS, "best": "2"}),
        ("clubs", {"file": SCHOOLS, "best": "2", "score": "places", "ties": "countback"}),
        ("series", {"file": MAY, "files": JUNE}),
        ("whatif", {"file": LAST_ROUND}),
        ("audit", {"file": PUBLISHED}),
        ("compare", {"file": OPEN}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_tab(tab, fields):
    assert unanswered(view(tab, **fields)["html"]) == set()


def test_in_a_prize_list_only_the_currency_is_the_users_own():
    assert unanswered(view("prizes", file=OPEN, players=PLAYERS, fund=FUND)["html"]) == {"EUR"}


@pytest.mark.parametrize(
    ("path", "names"), [("/buchholz", set()), ("/progressive", {"Ivo", "Noor"}), ("/cumulative", {"Ivo", "Noor"})]
)
def test_in_a_calculator_only_the_players_names_are_the_users_own(path, names):
    page = LexborHTMLParser(respond(Request("GET", path, [("preset", "junior-byes")])).body)
    assert unanswered(page.css_first("#result").html) == names


@pytest.mark.parametrize("entry", HEADINGS, ids=lambda entry: entry.code)
def test_a_heading_opens_on_its_own_answer(entry):
    for column in (entry.code, *entry.columns):
        assert search(query_for(column)).subjects[0] == entry
