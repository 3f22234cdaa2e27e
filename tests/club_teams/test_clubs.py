"""Teams from an individual event. The events are invented, and the sums are worked by hand."""

import csv
import io

import pytest
from fastapi.testclient import TestClient

import tiebreak
from tests.support.cases import EXAMPLES
from tiebreak import Game, Player
from tiebreak.server.host import create_app

# Oak: Ada 5 (1st, f), Eli 2.5 (5th), Hal 1. Elm: Bo 4 (2nd), Cy 3.5 (3rd), Gia 1.5 (f).
# Ash: Di 3 (4th, f), Finn 2 (6th).
SCHOOLS = EXAMPLES / "schools.csv"


def teams(source=SCHOOLS, **options):
    return [(row.rank, row.name, row.values["PTS"]) for row in tiebreak.clubs(source, **options).standings]


def test_the_best_players_count_and_an_unbroken_tie_is_shared():
    assert teams(best=2) == [(1, "Elm", 7.5), (1, "Oak", 7.5), (3, "Ash", 5)]
    assert teams(best=1) == [(1, "Oak", 5), (2, "Elm", 4), (3, "Ash", 3)]
    assert tiebreak.clubs(SCHOOLS).warnings == ()


def test_a_small_team_is_named_and_not_ranked():
    (section,) = tiebreak.clubs(SCHOOLS, minimum=3).sections
    assert ([row.name for row in section.standings], section.unranked) == (["Elm", "Oak"], ["Ash"])


def test_countback_compares_the_next_player_and_a_missing_one_loses():
    first = tiebreak.clubs(SCHOOLS, best=2, ties="countback").standings[0]
    assert (first.name, first.decided_by, first.values["P3"]) == ("Elm", "P3", 1.5)
    without_gia = SCHOOLS.read_bytes().replace(b"Gia Wells,Elm", b"Gia Wells,Ash")
    assert teams(without_gia, best=2, ties="countback")[:2] == [(1, "Oak", 7.5), (2, "Elm", 7.5)]


def test_the_sum_of_places_puts_a_short_team_last():
    rows = tiebreak.clubs(SCHOOLS, best=3, score="places").standings
    assert [(row.name, row.values["PLACES"]) for row in rows] == [("Elm", 2 + 3 + 7), ("Oak", 1 + 5 + 8), ("Ash", None)]
    assert tiebreak.clubs(SCHOOLS, best=2, ties="places").standings[0][:2] == (1, "Elm")  # 5 against 6


def test_reserved_seats_are_filled_first_and_an_empty_one_ranks_last():
    assert teams(best=2, reserve="sex=f") == [(1, "Oak", 7.5), (2, "Elm", 4 + 1.5), (3, "Ash", 5)]
    assert teams(best=2, reserve="2:sex=m") == [(1, "Elm", 7.5), (2, "Oak", 3.5), (3, "Ash", 2)]
    no_girl = SCHOOLS.read_bytes().replace(b"Oak,f", b"Oak,m")
    assert teams(no_girl, best=3, reserve="sex=f") == [(1, "Elm", 9), (2, "Oak", 7.5), (3, "Ash", 5)]
    assert teams(no_girl, best=2, reserve="sex=f") == [(1, "Elm", 5.5), (2, "Ash", 5), (3, "Oak", 5)]


def test_a_player_who_fits_two_seats_takes_the_one_that_nobody_else_can():
    oak = next(r for r in tiebreak.clubs(SCHOOLS, best=2, reserve=["club=Oak", "sex=f"]).standings if r.name == "Oak")
    assert [(each.name, each.seat) for each in oak.counted] == [("Ada Lin", "sex=f"), ("Eli Roth", "club=Oak")]


def test_the_us_tiebreak_adds_the_individual_ones():
    # A 2, B 1, C 1, D 0. Progressive: A 3, B 1, C 2, D 0; so Oak (B) is behind Elm (C).
    games = [Game(1, "A", "B", "1-0"), Game(1, "C", "D", "1-0"), Game(2, "A", "C", "1-0"), Game(2, "B", "D", "1-0")]
    event = tiebreak.tournament(
        games, [Player("A"), Player("B", club="Oak"), Player("C", club="Elm"), Player("D", club="Oak")]
    )
    rows = tiebreak.clubs(event, best=2, tiebreaks="DE,PS").standings
    assert [(r.name, r.values, r.decided_by) for r in rows] == [
        ("Elm", {"PTS": 1, "PS": 2}, "PS"),
        ("Oak", {"PTS": 1, "PS": 1}, None),
    ]


def test_a_near_name_is_a_question_that_means_answers():
    slip = SCHOOLS.read_bytes().replace(b"Oak", b"Oak School").replace(b"Roth,Oak School", b"Roth,Oak Scool")
    assert [each.code for each in tiebreak.clubs(slip).notices if each.level == "question"] == ["same-club"]
    assert tiebreak.clubs(slip, means="Oak Scool=Oak School").warnings == ()
    assert teams(slip, means="Oak Scool=Oak School")[1] == (2, "Oak School", 8.5)


def test_every_section_is_ranked(cli, saved):
    text = (EXAMPLES / "open.trf").read_text("utf-8")
    names = "\n".join(f"{each.name.replace(',', '')},Oak" for each in tiebreak.read(EXAMPLES / "open.trf").players)
    both, players = saved(text + text.replace("Riverside Open", "Minor")), saved(f"Name,Club\n{names}", "clubs.csv")
    found = cli("clubs", both, "--players", players, "--format", "json").json
    assert [(row["section"], row["rank"]) for row in found["standings"]] == [
        ("Riverside Open (invented)", 1),
        ("Minor (invented)", 1),
    ]


@pytest.mark.parametrize(
    "options", [{"best": 0}, {"by": "federation"}, {"reserve": "5:sex=f"}, {"reserve": "girl"}, {"ties": "BH"}]
)
def test_a_wrong_option_is_named(options):
    with pytest.raises(tiebreak.OptionError) as refused:
        tiebreak.clubs(SCHOOLS, **options)
    assert refused.value.field == next(iter(options))


def test_the_formats_and_the_route(cli, saved, tmp_path):
    path = saved(SCHOOLS.read_text("utf-8").replace("Elm", "=<b>Elm"), "schools.csv")
    first = next(csv.DictReader(io.StringIO(cli("clubs", path, "--format", "csv").out)))
    assert (first["Name"], first["PTS"]) == ("'=<b>Elm", "9")
    assert all("&lt;b&gt;Elm" in cli("clubs", path, "--format", each).out for each in ("html", "markdown"))
    assert cli("clubs", path, "-o", tmp_path / "teams.xlsx").status == 0
    assert (tmp_path / "teams.xlsx").read_bytes().startswith(b"PK")
    with TestClient(create_app()) as client:
        answer = client.post("/api/clubs", data={"best": 2}, files={"file": (path.name, path.read_bytes())})
    assert answer.json() == cli("clubs", path, "--best", 2, "--format", "json").json


def with_clubs(*clubs):
    rows = (f"{at},Player {'ABCDEFG'[at]},{club},{9 - at}" for at, club in enumerate(clubs, 1))
    return "\n".join(["Rank,Name,Club,Points", *rows]).encode()


@pytest.mark.parametrize("word", ["None", "UNATTACHED", "n/a", "(no club)", "Independent", "vereinslos", "?", "xxx"])
def test_a_word_for_no_club_makes_no_team(word):
    event = with_clubs(word, word, "Yew", "Yew")
    assert teams(event) == [(1, "Yew", 6 + 5)]
    (said,) = (each for each in tiebreak.clubs(event).notices if each.code == "no-club")
    assert said.facts["players"] == ["Player B", "Player C"]


def test_a_club_may_really_have_such_a_name():
    event = with_clubs("Independent", "Yew", "Nonesuch")
    assert [name for _, name, _ in teams(event, means="Independent=Independent")] == ["Independent", "Yew", "Nonesuch"]


def test_a_category_takes_every_word_for_no_club_alike():
    event = tiebreak.read(with_clubs("None", "Yew", "Unattached"))
    assert [row.name for row in tiebreak.standings(event, only="club=unattached")] == ["Player B", "Player D"]
    of_yew = tiebreak.standings(event, only="club=Yew")
    assert ([row.name for row in of_yew], of_yew.warnings) == (["Player C"], ())
