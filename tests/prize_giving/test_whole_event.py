"""One fund for a whole event. Every event here is invented."""

from datetime import date
from fractions import Fraction

import pytest

import tiebreak
from tests.support import generate
from tests.support.cases import ROOT
from tests.support.prizes import money, said

GAMES = b"""Section,Round,White,Black,Result
Open,1,Ada,Ben,1-0
Open,1,Cleo,Dov,+/-
Open,2,Cleo,Ada,1-0
Open,2,Ben,Dov,1-0
Minor,1,Eve,Finn,0-1
Minor,1,Gia,Hal,1-0
Minor,2,Finn,Gia,1-0
Minor,2,Hal,Eve,1-0
"""
PLAYERS = b"""Name,School,Sex,Born
Ada,Elm,f,2014-09-01
Ben,Oak,m,2014-08-31
Cleo,Oak,f,2013
Dov,Elm,m,2014
Eve,Elm,f,2015
Finn,Elm,m,2015
Gia,Oak,f,2015
Hal,Oak,m,2015
"""
EVENT = tiebreak.read(GAMES, players=PLAYERS)


def prizes(*categories, event=EVENT, **top):
    return tiebreak.prizes(event, fund={**top, "category": list(categories)})


def test_a_fund_in_format_2_opens_whole():
    # 8 of 10 entrants leave 80% of each sum. Cleo has played one game, so Ada and Ben share the Open's 80.
    found = tiebreak.prizes(EVENT, fund=ROOT / "tests" / "stored" / "fund-2.toml")
    assert [(each.section, each.name, each.money, each.items) for each in found.awards] == [
        ("Open", "Ada", 40, ()),
        ("Open", "Ben", 40, ()),
        ("Open", "Oak", 0, ("Shield",)),
        ("Minor", "Finn", 80, ()),
        ("Minor", "Gia", 16, ()),
    ]
    assert (found.fund, found.paid) == (176, 176)


def test_a_club_is_made_of_those_who_meet_the_conditions():
    girls = {"name": "Girls", "entrants": "clubs", "section": "Minor", "sex": "f", "money": [10]}
    assert money(prizes(girls)) == {"Oak": 10}
    assert money(prizes({**girls, "sex": None}, sharing="equal")) == {"Elm": 5, "Oak": 5}


def test_teams_and_boards_are_in_one_list():
    content = generate.team_event(3, 6, 3).encode()
    found = prizes(
        {"name": "Team", "money": [100]},
        {"name": "Board 2", "board": 2, "items": ["Medal"]},
        event=tiebreak.read(content),
    )
    team = tiebreak.standings(tiebreak.read(content))[0].name
    player = tiebreak.standings(tiebreak.read(content, teams=False), only="board=2")[0].name
    assert [(each.entrants, each.name) for each in found.awards] == [("teams", team), ("players", player)]
    assert "Medal" in found.asked_by(player).player.explanation


def test_a_year_of_birth_that_leaves_the_age_on_a_day_open_is_said():
    found = prizes(
        {"name": "U11", "section": "Open", "age_under": 10, "items": ["Cup", "Medal"]}, age_on=date(2025, 8, 31)
    )
    assert [each.name for each in found.awards] == ["Ada"]
    assert said(found)["prize-details-missing"]["players"] == ["Dov"]


@pytest.mark.parametrize(("year", "level"), [(2025, "question"), (2026, "note"), (2027, "note")])
def test_a_fund_says_in_which_year_it_counts_ages(year, level):
    event = tiebreak.edit(EVENT, start_date=date(2026, 10, 3))
    found = prizes({"name": "U12", "age_under": 12, "money": [5]}, event=event, year=year)
    assert [each.level for each in found.notices if f"counts ages in {year}" in each.message] == [level]


@pytest.mark.parametrize(
    ("based_on", "guaranteed", "paid"), [(8, 0, 100), (4, 0, 100), (12, 0.5, Fraction("66.67")), (40, 0.5, 50)]
)
def test_money_shrinks_with_the_entry(based_on, guaranteed, paid):
    found = prizes({"name": "First", "section": "Minor", "money": [100]}, based_on=based_on, guaranteed=guaranteed)
    assert (money(found), found.fund) == ({"Finn": paid}, paid)


def test_a_minimum_of_games_leaves_out_forfeits():
    table = tiebreak.standings(EVENT.only("Open"), only="min_games=2")
    assert {row.name for row in table} == {"Ada", "Ben"}


@pytest.mark.parametrize(
    ("keys", "named"),
    [({"section": "Major"}, "'Major', but the event has Open and Minor"), ({"entrants": "teams"}, "for teams")],
)
def test_a_category_that_the_event_has_no_place_for_is_named(keys, named):
    with pytest.raises(tiebreak.TiebreakError, match=named):
        prizes({"name": "First", "money": [1], **keys})


def test_one_section_alone_takes_its_own_categories():
    fund = {
        "category": [{"name": "A", "section": "Open", "money": [9]}, {"name": "A", "section": "Minor", "money": [7]}]
    }
    assert money(tiebreak.prizes(GAMES, event="Minor", fund=fund)) == {"Finn": 7}
