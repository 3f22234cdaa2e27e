"""The prizes, categories, clubs and series tabs, as Python draws them. Every event here is invented."""

import io
import json
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

import tiebreak
from tests.support.giving import FUND, JUNE, MAY, OPEN, PLAYERS, SCHOOLS, sent, view
from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import respond
from tiebreak.app.views.typed_prizes import read_amount, typed_amount
from tiebreak.messages.errors import InputError
from tiebreak.prize_giving.fund_file import read_fund

EVERY_KEY = """version = 1
currency = "z\\"ł"
sharing = "us-chess"
round_to = 0.5
min_share = 1.125
year = 2025
prize_places_only = true
unrated_limit = 40
[[category]]
name = "Open"
money = [1500, 0, 12.5]
items = ["Book, signed", "100 pins", "The \\"big\\" cup", "Cup + pen", "20 EUR voucher"]
[[category]]
name = "<b>All</b>"
items = ["Medal"]
money = [5]
sharing = "hort"
extra = true
performance = true
rating_from = 0
rating_below = 1800
unrated = false
age_under = 18
age_from = 8
sex = "f"
federation = "NOR"
club = "A&B"
group = "U18"
team = "First"
board = 2
"""


def texts(html, selector):
    return [" ".join(node.text().split()) for node in LexborHTMLParser(html).css(selector)]


def rows(html, selector="table"):
    return [
        [cell.text() for cell in row.css("td")] for row in LexborHTMLParser(html).css_first(selector).css("tbody tr")
    ]


def submitted(html):
    """The form's controls, as a browser would send them."""
    page, typed = LexborHTMLParser(html), {}
    for control in page.css("input:not([type=checkbox]), input[checked]"):
        typed[control.attributes["name"]] = control.attributes["value"] or ""
    for menu in page.css("select"):
        chosen = menu.css_first("[selected]") or menu.css_first("option")
        typed[menu.attributes["name"]] = chosen.attributes["value"] or ""
    return typed


@pytest.mark.parametrize(
    ("text", "money"),
    [("€500", 500), ("12.50 EUR", 12.5), ("12,50", 12.5), ("Rs 5000", 5000), ("2000/-", 2000), ("Fr. 300.–", 300)],
)
def test_a_sum_is_read_as_people_type_it(text, money):
    assert read_amount(text) == money


@pytest.mark.parametrize("text", ["1,000", "1.000", "500, 300", "500 300", "-5", "1.2.3", "500+Trophy", "5k", "५००"])
def test_an_unclear_sum_is_never_guessed(text):
    with pytest.raises(InputError):
        read_amount(text)


@given(st.decimals(0, 10**6, places=3).map(Fraction))
def test_any_sum_survives_being_typed(money):
    assert read_amount(typed_amount(money)) == money


def test_an_item_goes_to_its_own_place_and_is_never_a_sum():
    text = view("fund", typed=json.dumps({"0-money_1": "50", "0-item_2": "Book"}))["text"]
    assert [(each.rank, each.items) for each in tiebreak.prizes(OPEN, fund=text.encode()).awards] == [
        (1, ()),
        (2, ("Book",)),
    ]
    assert list(view("fund", typed=json.dumps({"0-item_1": "€50"}))["mistakes"]) == ["0-item_1"]


def test_the_next_board_gets_the_same_prizes():
    typed = json.dumps({"0-money_1": "20", "0-board": "1", "0-entrants": "players"})
    categories = read_fund(view("fund", typed=typed, add="board")["text"]).categories
    assert [(each.name, each.money) for each in categories] == [("Board 1", (20,)), ("Board 2", (20,))]


def test_a_fund_written_by_hand_loses_no_key_in_the_form():
    html = view("fund", fund=EVERY_KEY.encode())["html"]
    assert "<b>All" not in html
    assert read_fund(view("fund", typed=json.dumps(submitted(html)))["text"]) == read_fund(EVERY_KEY)


def test_typed_text_stays_text_in_the_fund():
    name = 'A" \\ 😀 [[category]]'
    (category,) = read_fund(view("fund", typed=json.dumps({"0-name": name, "0-money_1": "5"}))["text"]).categories
    assert category.name == name


@pytest.mark.parametrize(
    ("typed", "control"),
    [
        ({"1-money_1": "1,000"}, "1-money_1"),
        ({"1-age_under": "twelve"}, "1-age_under"),
        ({"1-rating_from": "1900", "1-rating_below": "1800"}, "1-rating_below"),
        ({"1-name": "Open"}, "1-name"),
        ({"1-needs": "club"}, "1-club"),
        ({"1-sharing": "us-chess"}, "1-sharing"),
        ({"round_to": "0"}, "round_to"),
        ({"year": "26"}, "year"),
    ],
)
def test_a_mistake_is_at_its_control_and_nothing_typed_is_lost(typed, control):
    typed = {"0-money_1": "100", "1-money_1": "50", "1-sex": "f"} | typed
    answer = view("fund", typed=json.dumps(typed))
    assert (list(answer["mistakes"]), answer["text"]) == ([control], "")
    assert submitted(answer["html"]).items() >= typed.items()


def test_categories_are_added_moved_and_removed():
    typed = json.dumps({"0-money_1": "100", "1-money_1": "50", "1-age_under": "10"})

    def names(**action):
        return [each.name for each in read_fund(view("fund", typed=typed, **action)["text"]).categories]

    assert names(earlier="1") == ["Under 10", "Open"]
    assert names(remove="0") == ["Under 10"]
    assert names(add="woman") == ["Open", "Under 10"]  # until it has a prize


def test_the_prize_list_and_why_somebody_has_nothing():
    html = view("prizes", file=OPEN, players=PLAYERS, fund=FUND, about="8")["html"]
    # By Hort, the two on 4 points keep half of 300 and of 200, and each gets half of the other 250.
    assert [row[2:5] for row in rows(html, ".read-out")[-2:]] == [
        ["Okafor, Adaeze", "4", "225"],
        ["Moreau, Cleo", "4", "275"],
    ]
    assert texts(html, ".enquiry p")[0].startswith("Brennan, Hugh")
    assert not texts(html, ".lacking, .warnings")
    assert b"Moreau" in sent("prizes/file", file=OPEN, players=PLAYERS, fund=FUND, about="8", format="html").body


def test_the_category_controls_offer_what_the_file_has():
    choices = view("categories", file=OPEN, players=PLAYERS)["choices"]
    assert texts(choices["club"], "option") == [
        "Anyone",
        "Hilltop (3 players)",
        "Millbrook (4 players)",
        "Old Quay (4 players)",
    ]
    assert "Under 12 (3 players)" in texts(choices["age"], "option")
    assert choices["federation"] == ""


def test_a_category_is_drawn_and_downloaded_alike():
    asked = {"file": OPEN, "players": PLAYERS, "sex": "sex=f", "rating": "rating_from=1800&rating_below=2000"}
    assert [row[3] for row in rows(view("categories", **asked)["html"])] == ["Petrescu, Elena", "Kowalik, Gosia"]
    sheet = sent("categories/file", **asked, top="1", show="club", format="csv").body.decode()
    assert "Millbrook" in sheet
    assert "Kowalik" not in sheet


@pytest.mark.parametrize(
    ("tab", "asked"),
    [("prizes", {"fund": FUND}), ("categories", {}), ("categories", {"age": "age_under=12"}), ("clubs", {})],
)
def test_a_file_without_details_is_offered_the_list_of_players(tab, asked):
    html = view(tab, file=OPEN, **asked)["html"]
    assert "data-players" in html
    assert not re.search(r"\s--[a-z]", html)


def test_club_teams_with_a_seat_for_a_girl():
    html = view("clubs", file=SCHOOLS, best="2", seat="sex=f")["html"]
    assert [row[1:3] for row in rows(html)] == [["Oak", "7.5"], ["Elm", "5.5"], ["Ash", "5.0"]]


def test_a_series_asks_about_names_and_takes_the_answer():
    asked = {"file": MAY, "files": JUNE, "points": "10, 6, 4"}
    answer = LexborHTMLParser(view("series", **asked)["html"]).css_first("[data-same]").attributes["value"]
    html = view("series", **asked, same=answer, place="1")["html"]
    assert [row[2] for row in rows(html)] == ["16", "14", "10"]
    assert rows(html)[0][-2:] == ["10", "6"]
    assert not texts(html, ".questions, .warnings")


def test_a_place_past_any_series_is_refused():
    fields = [("file", Upload("may.csv", io.BytesIO(MAY))), ("place", "9" * 30)]
    assert respond(Request("POST", "/view/series", fields)).status == 422


def test_the_open_events_decisions_reach_no_other_event_of_a_series():
    html = view("series", file=MAY, files=JUNE, exclude="Ada Lin", points="10, 6, 4")["html"]
    assert next(row for row in rows(html) if row[1] == "Ada Lin")[-2:] == ["-", "10"]


def test_a_file_that_cannot_be_read_can_still_be_taken_out_of_a_series():
    html = view("series", file=MAY, files=b"nonsense")["html"]
    assert texts(html, ".alert")
    assert len(texts(html, ".season li")) == 2


def test_a_series_names_the_file_that_cannot_be_read():
    files = [("file", Upload("may.csv", io.BytesIO(MAY))), ("files", Upload("notes.txt", io.BytesIO(b"nonsense")))]
    html = json.loads(respond(Request("POST", "/view/series", files)).body)["html"]
    assert LexborHTMLParser(html).css_first(".alert").text().startswith("notes.txt: No tournament")


def test_the_series_tab_asks_about_namesakes_and_no_menu_offers_no_club():
    first = b"Rank,Name,Club,Rating,Points\n1,Tom Kay,Oak,1900,2\n2,Una Bell,Unattached,1500,1\n"
    second = b"Rank,Name,Club,Rating,Points\n1,Kay Tom,Birch,800,2\n2,Una Bell,None,1500,1\n"
    drawn = view("series", file=first, files=second)
    assert "(Birch, 800) somebody other than Tom Kay" in drawn["html"]
    assert ("Oak" in drawn["choices"]["club"], "Unattached" in drawn["choices"]["club"]) == (True, False)
