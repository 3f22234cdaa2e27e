"""The editor's entries, as Python takes them. Every event here is invented."""

import base64
import json
from collections import Counter
from itertools import combinations

import pytest

import tiebreak
from tests.support.giving import sent, view
from tiebreak.event.round_robin import berger_games
from tiebreak.reading.typed_names import typed_entrants


def new(names, **fields):
    return sent("new", names=names.encode(), **fields).body


def entered(document, *entries):
    """The event, and the refusal of any entry."""
    fields = {"document": document, "entries": json.dumps(entries).encode()}
    return tiebreak.read(sent("save/file", **fields).body), view("event", **fields)["refusal"]


def game(*players, result="1-0", round_=1):
    return {"do": "game", "players": players, "result": result, "round": round_}


def test_the_berger_table_for_six():
    # FIDE Handbook C.05, annex 1.
    table = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    expected = {(round_, pair) for round_, row in enumerate(table, 1) for pair in row.split()}
    assert {(round_, f"{white + 1}-{black + 1}") for round_, white, black in berger_games(6, 1)} == expected


@pytest.mark.parametrize("players", range(2, 12))
def test_in_a_double_round_robin_each_has_white_against_each_once(players):
    games = list(berger_games(players, 2))
    assert sorted((white, black) for _, white, black in games if white < black) == [*combinations(range(players), 2)]
    assert len({game[1:] for game in games}) == players * (players - 1)
    assert max(Counter((round_, who) for round_, *pair in games for who in pair).values()) == 1


@pytest.mark.parametrize(
    ("text", "second"),
    [
        ("Ann\n\nBob Lee\n", ("Bob Lee", None, "")),
        ("Ann, Bob, Cy", ("Bob", None, "")),
        ("1. Ash, Ann\n2. Lee, Bob (1850)", ("Lee, Bob", 1850, "")),
        ("Ann\nBob, 900, Oak School", ("Bob", 900, "Oak School")),
        ("Ann\tElm\nBob\tOak", ("Bob", None, "Oak")),
        ("Name;School;Rating\nAnn;Elm;\nBob;Oak;1200", ("Bob", 1200, "Oak")),
    ],
)
def test_names_are_taken_as_they_are_typed(text, second):
    player = typed_entrants(text).players[1]
    assert (player.name, player.rating, player.club) == second


def test_a_name_twice_is_refused():
    assert "twice" in json.loads(new("Ann Lee\nBob\nLee, Ann"))["error"]


def test_an_entry_that_does_not_fit_leaves_the_others_standing():
    event, refusal = entered(new("Ann\nBob\nCy\nDi"), game("Ann", "Bob"), game("Cy", "Ann"), game("c", "d"))
    assert [(each.first, each.second) for each in event.games] == [("Ann", "Bob"), ("Cy", "Di")]
    assert "Ann" in refusal and "Bob" in refusal


def test_swapping_the_sides_keeps_the_winner():
    event, _ = entered(new("Ann\nBob"), game("Ann", "Bob"), {"do": "swap", "players": ["Ann", "Bob"]})
    assert event.games == (tiebreak.Game(1, "Bob", "Ann", "0-1"),)


def test_one_who_leaves_a_round_robin_early_is_taken_out_and_that_is_no_decision():
    document = new("Ann\nBob\nCy\nDi", system="round-robin")
    event, _ = entered(document, game("Ann", "Di"), game("Bob", "Cy"), {"do": "leave", "players": ["Di"], "round": 2})
    assert {row.name: row.values["PTS"] for row in tiebreak.standings(event)} == {"Bob": 1, "Ann": 0, "Cy": 0}
    assert view("decisions", document=tiebreak.save(event).content)["html"] == ""


def test_the_schedule_is_filled_in_again_for_a_late_entry():
    event, _ = entered(new("Ann\nBob\nCy", system="round-robin"), {"do": "add", "names": "Di\nEd"}, {"do": "schedule"})
    assert len(event.games) == 10


def test_a_league_shows_its_matches_with_the_defaults():
    games = game("Elm", "Oak", result="2½-1½"), game("Ash", "Fir", result="+/-")
    event, _ = entered(new("Elm\nOak\nAsh\nFir", boards="4"), *games)
    sheet = tiebreak.export(tiebreak.standings(event), "markdown").decode()
    assert "| Team | Played | Won | Drawn | Lost |" in sheet and "| Ash | 1 | 1 | 0 | 0 |" in sheet


def test_a_sheet_has_the_date_the_files_words_and_a_line_to_sign():
    document = new("Name,School\nAnn,Elm\nBob,Oak", day="2026-05-01", name="Spring cup")
    event, _ = entered(document, game("Ann", "Bob"))
    page = tiebreak.export(tiebreak.standings(event, only="club=Elm", show="club"), "html").decode()
    assert all(text in page for text in ("Spring cup", "2026-05-01", "signature", ">School<", "school Elm"))


def test_a_protest_sheet_says_why_direct_encounter_did_not_apply():
    event, _ = entered(new("Ann\nBob\nCy\nDi"), game("Ann", "Bob"), game("Cy", "Di"))
    assert "no game against each other" in tiebreak.explain(event, "Ann", "Cy").summary


def test_a_prize_list_says_who_is_out_for_having_no_rating():
    event, _ = entered(new("Ann\nBob, 1400"), game("Ann", "Bob"))
    fund = b'version = 2\n[[category]]\nname = "U1500"\nrating_below = 1500\nmoney = [5]\n'
    assert "no rating keeps Ann out of 'U1500'" in tiebreak.export(tiebreak.prizes(event, fund=fund), "table").decode()


def test_only_the_new_steps_go_back_to_the_page():
    first = view("event", document=new("Ann\nBob"), show="first")
    document, edits = base64.b64decode(first["files"]["document"]["base64"]), json.dumps(first["steps"]).encode()
    second = view("event", document=document, edits=edits, entries=json.dumps([game("Ann", "Bob")]).encode())
    assert (second["kept"], len(second["steps"]), second["files"]) == (len(first["steps"]), 1, {})
