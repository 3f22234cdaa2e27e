"""What Python draws for the standings, audit and compare tabs. The events are invented."""

import io
import json

import pytest
from selectolax.lexbor import LexborHTMLParser

import tiebreak
from tests.support import generate
from tests.support.cases import EXAMPLES
from tests.support.team_files import MATCHES
from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import respond
from tiebreak.ranking.movers import movers
from tiebreak.ranking.places_by_round import places_after
from tiebreak.ranking.standings import evaluation

OPEN = (EXAMPLES / "open.trf").read_text("utf-8")


def answer(view, text, *fields):
    response = respond(
        Request("POST", f"/view/{view}", [("file", Upload("event", io.BytesIO(text.encode()))), *fields])
    )
    assert response.status == 200, response.body
    return json.loads(response.body)


def drawn(view, text, *fields):
    return LexborHTMLParser(answer(view, text, *fields)["html"])


def texts(node, selector):
    return [each.text(strip=True) for each in node.css(selector)]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (generate.swiss(1, 60, 7), {}),
        (generate.swiss(2, 60, 7), {"tiebreaks": "DE,FB,AOB,SB,ARO,PS,KS", "exclude": ["3"], "lots": 1}),
        (generate.swiss(3, 31, 5), {"rules": "us-chess"}),
        (generate.swiss(4, 31, 5), {"rules": "pokemon"}),
        (generate.round_robin(5, 10), {}),
        ((EXAMPLES / "teams.csv").read_text("utf-8"), {}),
    ],
    ids=["swiss", "decided", "us", "pokemon", "round-robin", "teams"],
)
def test_the_charts_places_are_those_of_each_rounds_standings(text, options):
    event = tiebreak.read(text.encode())
    final, section = tiebreak.standings(event, **options), tiebreak.edit(event, **options).section()
    for round_ in range(1, final.basis.rounds):
        ranks = {row.id: row.rank for row in tiebreak.standings(event, after_round=round_, **options)}
        assert places_after(section, section.settings, evaluation(final).order[:3], round_) == [
            ranks[row.id] for row in final[:3]
        ]


@pytest.mark.parametrize("view", ["standings", "audit", "compare"])
def test_each_view_says_what_is_in_use(view):
    about = answer(view, OPEN, ("rules", "fide-2024"), ("tiebreaks", "SB,BH"))["about"]
    assert (about["rules"], about["tiebreaks"]) == ("fide-2024", ["PTS", "SB", "BH"])


def test_tiebreak_headings_link_to_their_rules():
    page = drawn("standings", OPEN, ("tiebreaks", "BH/C1,DE,SB,DE"), ("lots", "1"), ("exclude", "5"))
    ranking, excluded = page.css(".ranking")[0], page.css_first(".footnotes table")
    links = [link.attributes["href"] for link in ranking.css("thead a")]
    assert links == [
        f"/rules?q={code}" for code in ("Rank", "Details", "Details", "PTS", "BH/C1", "DE", "SB", "DE", "LOTS")
    ]
    assert "/rules?q=PTS" in [link.attributes["href"] for link in excluded.css("thead a")]


def test_a_name_stays_text():
    name = '<b x="é">&'
    page = drawn("standings", "Round;White;Black;Result\n1;" + name + ";Bo;1-0\n")
    assert (texts(page, "tbody button.name"), page.css("b")) == ([name, "Bo"], [])


def test_a_card_games_crosstable_gives_results_and_games():
    rows = [texts(row, "td, th")[2:5] for row in drawn("crosstable", MATCHES, ("rules", "mtg")).css("tbody tr")]
    assert rows[:2] == [["Ed", "bye", "W3 2-0"], ["Di", "D5 1-1-1", "bye"]]


@pytest.mark.parametrize("seed", range(4))
def test_each_mover_has_changed_order_with_the_rival_on_the_values_given(seed):
    event = tiebreak.read(generate.swiss(seed, 50, 5).encode())
    old, new = (tiebreak.standings(event, tiebreaks=codes) for codes in ("BH", "SB,PS"))
    before, after = ({row.id: row for row in table} for table in (old, new))
    found = movers(old, new)
    assert [each.new.id for each in found] == [row.id for row in new if row.rank != before[row.id].rank] != []
    for each in found:
        leads = []
        for margin, rows in ((each.before, before), (each.after, after)):
            own, rival = rows[each.new.id].values, rows[each.rival.id].values
            differing = [(code, own[code], rival[code]) for code in own if own[code] != rival[code]]
            assert margin == next(iter(differing), None)
            leads.append(margin.own - margin.rival if margin else 0)
        behind_then, behind_now = (lead < 0 for lead in leads)
        assert (behind_then, behind_now) == (each.new.rank < each.old.rank, each.new.rank > each.old.rank)


@pytest.mark.parametrize(
    ("fields", "steps"),
    [
        ([], ["From fide-2024 to fide-2026"]),
        ([("rules", "fide-2009")], ["From fide-2009 to fide-2023"]),
        ([("against", "fide-2024"), ("against", "fide-2009")], ["From fide-2009 to fide-2024"]),
        ([("against", "fide-2009")], ["From fide-2009 to fide-2026"]),
        ([("rules", "fide-2009"), ("against", "fide-2009"), ("against", "fide-2024")], ["From fide-2009 to fide-2024"]),
    ],
)
def test_a_comparison_runs_from_old_rules_to_new(fields, steps):
    assert texts(drawn("compare", generate.swiss(1, 60, 7), *fields), "h3") == [*steps, "Every place"]


def test_a_comparison_keeps_the_doubt_about_an_assumed_rulebook():
    assert texts(drawn("compare", MATCHES), ".questions") == texts(drawn("standings", MATCHES), ".questions") != []


def test_a_comparison_takes_house_rules_as_the_newest():
    house = Upload("club.toml", io.BytesIO((EXAMPLES / "junior-club.toml").read_bytes()))
    page = drawn("compare", OPEN, ("house_rules", house), ("against", "fide-2026"))
    assert texts(page.css("table")[-1], "th")[1] == "fide-2026"
