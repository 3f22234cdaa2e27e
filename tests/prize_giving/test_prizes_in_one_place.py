"""Shared places, re-entries and equal prizes. The events are invented, and the amounts were calculated by hand."""

import random
from fractions import Fraction

import pytest

import tiebreak
from tests.support.prizes import CONDITIONS, fund, money, rated, said, table
from tiebreak.prize_giving.sharing_out import share_out

SHARINGS = ["none", "equal", "hort", "us-chess"]


@pytest.mark.parametrize("sharing", SHARINGS)
def test_two_who_share_first_place_get_the_same(sharing):
    standings = table(("Ada", 4, {"sex": "f"}), ("Ben", 4, {"sex": "m"}), ("Cal", 3, {"sex": "f"}), tiebreaks="PTS")
    main = 'name = "M"; money = [300, 100]'
    assert money(share_out(standings, fund(f'sharing = "{sharing}"', main))) == {"Ada": 200, "Ben": 200}
    if sharing != "us-chess":  # where a pool holds one prize for each player, whoever else may win it
        with_women = fund(f'sharing = "{sharing}"', main, 'name = "W"; money = [150]; sex = "f"')
        assert money(share_out(standings, with_women)) == {"Ada": 200, "Ben": 200, "Cal": 150}


def test_a_shared_place_within_a_hort_tie_is_explained():
    # In turn they would get 200 + 100, 100 + 100 and 0 + 100.
    rows = ("Ada", 4, rated(2000)), ("Ben", 4, rated(1900)), ("Cal", 4, rated(1900))
    prizes = share_out(table(*rows, tiebreaks="PTS,RTNG"), fund('sharing = "hort"', 'name = "M"; money = [400, 200]'))
    assert money(prizes) == {"Ada": 300, "Ben": 150, "Cal": 150}
    assert "200 and 100: 300 / 2 = 150" in prizes.awards[2].explanation
    assert [award.won[0].place for award in prizes.awards] == [1, 2, 2]
    assert not prizes.warnings


def test_those_in_one_place_share_what_they_get_in_turn_from_several_categories():
    # In turn they take the 100 and the 50, and the 20 passes down.
    standings = table(("Ada", 4, rated(1500)), ("Ben", 4, rated(1500)), ("Cal", 3, rated(1900)), tiebreaks="PTS")
    both = fund("", 'name = "M"; money = [100, 20]', 'name = "U"; money = [50]; rating_below = 1800')
    assert money(share_out(standings, both)) == {"Ada": 75, "Ben": 75, "Cal": 20}


@pytest.mark.parametrize(("prize", "paid"), [(40, {"Abe": 50, "Bea": 50}), (60, {"Abe": 100, "Bea": 60})])
def test_a_prize_open_to_one_of_them_is_compared_with_the_mean(prize, paid):
    standings = table(("Abe", 4, {"sex": "m"}), ("Bea", 4, {"sex": "f"}), tiebreaks="PTS")
    both = fund("", 'name = "M"; money = [100]', f'name = "W"; money = [{prize}]; sex = "f"')
    assert money(share_out(standings, both)) == paid


@pytest.mark.parametrize("sharing", SHARINGS)
@pytest.mark.parametrize("seed", range(50))
def test_the_order_of_the_rows_changes_no_sum(sharing, seed):
    pick = random.Random(seed)
    rows = [
        (f"P{at}", pick.randint(2, 4), {"rating": pick.choice([0, 1700, 1900]), "sex": pick.choice("fm"), "born": 2013})
        for at in range(pick.randint(2, 12))
    ]
    conditions = [pick.choice(list(CONDITIONS)) for _ in range(pick.randint(1, 4))]
    categories = [
        f'name = "C{at}"; money = {pick.choices([10, 25, 50, 100], k=pick.randint(1, 4))}; {condition}'
        for at, condition in enumerate(conditions)
    ]
    option = pick.choice(["", "min_share = 15", "prize_places_only = true"])
    offered = fund(f'sharing = "{sharing}"; year = 2026; {option}', *categories)
    first, *others = (share_out(table(*pick.sample(rows, len(rows)), tiebreaks="PTS"), offered) for _ in range(4))

    assert all(money(other) == money(first) for other in others)
    spent = sum(won.money for award in first.awards for won in award.won)
    assert spent + sum(each.money for each in first.unawarded) == first.fund
    paid_alike = {}
    for name, points, details in rows:
        kind = (points, *(CONDITIONS[condition](details) for condition in conditions))
        assert paid_alike.setdefault(kind, money(first).get(name, 0)) == money(first).get(name, 0)


@pytest.mark.parametrize("seed", range(6))
def test_equal_prizes_go_to_places_then_the_highest_class_then_juniors(seed):
    categories = {"Place": "", "U2000": "rating_below = 2000", "U1600": "rating_below = 1600", "U14": "age_under = 14"}
    tables = [f'name = "{name}"; money = [50]; {condition}' for name, condition in categories.items()]
    offered = fund('sharing = "us-chess"; year = 2026', *random.Random(seed).sample(tables, len(tables)))
    standings = table(*((f"P{at}", 5 - at, {"rating": 1500, "born": 2015}) for at in range(4)))
    assert [award.won[0].category for award in share_out(standings, offered).awards] == list(categories)


CHART = """No,Name,Rating,Born,R1,R2,R3,Total
1,Ida Fenn,1500,1990,W3,L2,U---,1
2,Joe Gray,1900,1980,W4,W1,L5,2
3,Kim Holt,1800,1970,L1,L5,W4,1
4,Lou Ives,1400,1960,L2,U---,L3,0
5,{},H---,W3,W2,2.5
"""
PLACE_AND_CLASS = b"""version = 1
sharing = "equal"
[[category]]
name = "Place"
money = [200]
[[category]]
name = "U1600"
rating_below = 1600
money = [60]
"""


def with_fifth(entry):
    prizes = tiebreak.prizes(CHART.format(entry).encode(), fund=PLACE_AND_CLASS)
    return prizes, {award.id: award.money for award in prizes.awards}


@pytest.mark.parametrize("name", ["Ida Fenn", '"FENN, Ida"', "Ida Fenn (re-entry)"])
def test_a_re_entry_competes_with_the_later_entry_alone(name):
    prizes, paid = with_fifth(f"{name},1500,1990")
    assert paid == {"5": 200, "4": 60}
    assert said(prizes)["prize-re-entry"]["earlier"] == "Ida Fenn (1)"
    assert "re-entered" in prizes.why_nothing("1")


def test_namesakes_are_both_paid_with_a_question_unless_a_detail_tells_them_apart():
    (doubtful, paid), (sure, also_paid) = with_fifth("Ida Fenn,1550,1990"), with_fifth("Ida Fenn,1500,2012")
    assert paid == also_paid == {"5": 200, "1": 60}
    assert "prize-paid-twice" in said(doubtful)
    assert not {"prize-paid-twice", "prize-re-entry"} & said(sure).keys()


def test_standings_alone_cannot_show_which_entry_is_the_later():
    standings = b"Rank,Name,Rating,Points\n1,Ida Fenn,1500,3\n2,Joe Gray,1900,2\n3,Ida Fenn,1500,1\n"
    assert "prize-paid-twice" in said(tiebreak.prizes(standings, fund=PLACE_AND_CLASS))


def test_a_shared_sum_is_rounded_once():
    standings = table(*((name, 4, {}) for name in ("Ada", "Ben", "Cal")), tiebreaks="PTS")
    assert set(money(share_out(standings, fund("", 'name = "M"; money = [100]'))).values()) == {Fraction("33.33")}
