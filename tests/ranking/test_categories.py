"""Category tables and shown columns. The events are invented, and the expected values worked by hand."""

import csv
import io
import json
from datetime import date
from fractions import Fraction
from itertools import product

import pytest
from fastapi.testclient import TestClient

import tiebreak
from tests.support.answers import values
from tests.support.cases import EXAMPLES, case
from tiebreak import Game, OptionError, Player
from tiebreak.hall.following import FollowedFile
from tiebreak.ranking.categories import category_from
from tiebreak.server.host import create_app

PLAYERS = [
    Player("A", "Ann", 2000, sex="f", born=2014, club="Rooks"),
    Player("B", "Bob", 1800, sex="m", born=2013, club="Pawns"),
    Player("C", "Cat", 1600, sex="f", club="rooks"),
    Player("D", "Dee", None, sex="f", group="U10"),
]
# Bob has 2.5 points, Ann 2, Cat 1.5 and Dee none.
GAMES = [(1, "A", "D", "1-0"), (1, "B", "C", "1/2-1/2"), (2, "A", "B", "0-1"), (2, "C", "D", "1-0")]
GAMES += [(3, "A", "C", "1-0"), (3, "B", "D", "1-0")]


def event(day=date(2026, 5, 1), games=GAMES):
    return tiebreak.tournament([Game(*game) for game in games], PLAYERS, start_date=day)


def places(table):
    return [(row.id, row.rank, row.overall_rank) for row in table]


def codes(result):
    return {notice.code for notice in result.notices}


@pytest.mark.parametrize(
    ("given", "admitted"),
    [
        ({"rating_from": 1800}, "AB"),
        ({"rating_below": "1800"}, "C"),
        ({"rating_below": 1800, "unrated": True}, "CD"),
        ({"unrated": "only"}, "D"),
        ({"unrated": False, "sex": "F"}, "AC"),
        ({"age_under": 12}, "AD"),
        ({"age_from": 13}, "B"),
        ({"club": "ROOKS"}, "AC"),
        ({}, "ABCD"),
    ],
)
def test_who_is_eligible(given, admitted):
    assert "".join(player.id for player in PLAYERS if category_from(given).admits(player, 2026)) == admitted


def test_a_detail_is_missing_only_if_nothing_else_keeps_the_player_out():
    assert category_from({"age_under": 12}).missing(PLAYERS[2], 2026) == ("born",)
    assert category_from({"age_under": 12, "sex": "m"}).missing(PLAYERS[2], 2026) == ()


def test_places_count_within_the_category():
    table = tiebreak.standings(event(), only="sex=f")
    assert places(table) == [("A", 1, 2), ("C", 2, 3), ("D", 3, 4)]
    assert not table.warnings
    assert values(table, "SB")["A"] == Fraction(3, 2)


def test_a_place_is_shared_only_with_those_in_the_category():
    level = event(games=[(1, "A", "B", "1/2-1/2"), (1, "C", "D", "1/2-1/2")])
    assert [(row.rank, row.shared) for row in tiebreak.standings(level, only="sex=m")] == [(1, False)]
    assert [(row.rank, row.shared) for row in tiebreak.standings(level, only="sex=f", top=1)] == [(1, True)] * 3


def test_ages_need_a_year_and_a_missing_birth_year_is_told():
    table = tiebreak.standings(event(), only="age_under=12")
    assert [row.id for row in table] == ["A", "D"]
    assert "category-lacks-detail" in codes(table)
    assert "Cat" in table.warnings[0]
    assert [row.id for row in tiebreak.standings(event(None), only="age_under=12", year=2025)] == ["B", "A", "D"]
    with pytest.raises(OptionError) as refused:
        tiebreak.standings(event(None), only="age_under=12")
    assert refused.value.field == "year"


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"only": "sexx=f"}, "sexx"),
        ({"only": "sex=x"}, "'x'"),
        ({"only": "women"}, "women"),
        ({"only": "age_under=2014"}, "2014"),
        ({"only": ["club=Rooks", "club=Pawns"]}, "club"),
        ({"only": "club=Pawn"}, "Pawns"),
        ({"show": "clb"}, "club"),
        ({"show": "GPD"}, "GPD"),
        ({"top": 0}, "top"),
    ],
)
def test_a_wrong_request_is_named(options, named):
    with pytest.raises(OptionError, match=named) as refused:
        tiebreak.standings(event(), **options)
    assert refused.value.field in options


def test_explain_compares_neighbours_in_the_category():
    explanation = tiebreak.explain(event(), "Ann", only="sex=f")
    assert explanation.players[0].rank == 1
    assert "Bob" not in explanation.summary
    with pytest.raises(OptionError, match="Bob"):
        tiebreak.explain(event(), "Bob", only="sex=f")


def test_shown_columns_and_a_performance_against_the_rated():
    table = tiebreak.standings(event(), tiebreaks="PTS", show="club,played,won,drawn,lost,percentage,TPR")
    # Bob made 1.5 of 2 against 2000 and 1600, and 75% is worth 193 points.
    figures = {"played": 3, "won": 2, "drawn": 1, "lost": 0, "percentage": Fraction(250, 3), "TPR": 1993}
    assert table[0].values == {"PTS": Fraction(5, 2), **figures}
    assert table.basis.tiebreaks == ("PTS",)
    assert "shown-on-rated-opponents" in codes(table)
    assert not table.warnings


def test_game_point_difference_ranks_teams_and_leaves_out_byes():
    matches = b"Round,Team 1,Team 2,Result\n1,Ash,Elm,2.5-1.5\n1,Oak,Fir,4-0\n1,Yew,bye,\n"
    table = tiebreak.standings(tiebreak.read(matches, teams=True), tiebreaks="GPD")
    assert [(row.name, row.values["GPD"]) for row in table] == [
        ("Oak", 4),
        ("Ash", 1),
        ("Yew", 0),
        ("Elm", -1),
        ("Fir", -4),
    ]


def test_players_of_a_team_pgn_have_their_team_and_board():
    tags = '[Event "Cup"]\n[Round "1.{}"]\n[White "{}"]\n[Black "{}"]\n'
    tags += '[WhiteTeam "{}"]\n[BlackTeam "{}"]\n[Result "1-0"]\n\n1-0\n\n'
    pgn = tags.format(1, "Ann", "Bob", "Ash", "Elm") + tags.format(2, "Cat", "Dee", "Elm", "Ash")
    table = tiebreak.standings(tiebreak.read(pgn.encode()), only="board=2", show="games,percentage")
    assert [(row.name, row.team, row.values["percentage"]) for row in table] == [("Cat", "Elm", 100), ("Dee", "Ash", 0)]


def test_a_team_trf_has_one_first_board_for_each_team():
    path, _ = case("real/trf26-team-sample-50-teams")
    table = tiebreak.standings(tiebreak.read(path, teams=False), only="board=1")
    assert sorted(row.team for row in table) == sorted(team.name for team in tiebreak.read(path).players)


@pytest.mark.parametrize("tiebreaks", ["BH,SB", "DE,WIN", "PTS"])
@pytest.mark.parametrize("top", [1, 2])
def test_a_forecast_agrees_with_ranking_each_outcome(tiebreaks, top):
    players = [Player(str(n), f"P{n}", sex="f" if n in (1, 2, 4, 5) else "m") for n in range(1, 9)]
    pairs = ["15 26 37 48", "12 34 56 78", "13 24 57 68"]
    games = [(round_, *pair) for round_, each in enumerate(pairs, 1) for pair in each.split()]
    played = ["1-0", "1/2-1/2", "1-0", "1/2-1/2", "0-1", "1/2-1/2", "1-0", "0-1"]

    def with_last(results):
        return tiebreak.tournament([Game(*g, r) for g, r in zip(games, [*played, *results], strict=True)], players)

    options = {"only": "sex=f", "tiebreaks": tiebreaks}
    tables = [tiebreak.standings(with_last(last), **options) for last in product(["1-0", "1/2-1/2", "0-1"], repeat=4)]
    inside = [row.id for table in tables for row in table if row.rank <= top]
    forecast = tiebreak.whatif(with_last(["1-0"] * 4), after_round=2, top=top, model="equal", **options)
    assert {each.id: each.chance for each in forecast.players} == pytest.approx(
        {n: inside.count(n) / 81 for n in inside}
    )


def test_the_command_in_each_format(cli):
    command = ["standings", EXAMPLES / "open.trf", "--only", "rating_below=2050", "--top", "1", "--show", "won"]
    (row,) = json.loads(cli(*command, "--format", "json").out)["standings"]
    assert (row["name"], row["rank"], row["values"]["won"]) == ("Moreau, Cleo", 1, 3)
    (line,) = csv.DictReader(io.StringIO(cli(*command, "--format", "csv").out))
    assert (line["Won"], line["Overall rank"]) == ("3", str(row["overall_rank"]))
    for format_ in ("table", "html", "markdown"):
        assert "rated below 2050" in cli(*command, "--format", format_).out
    assert cli(*command, "--format", "trf").status == 2


def test_an_excluded_player_takes_no_place_in_a_category():
    assert places(tiebreak.standings(event(), only="sex=f", exclude=["Ann"])) == [("C", 1, 2), ("D", 2, 3)]
    with pytest.raises(OptionError, match="Nobody"):
        tiebreak.standings(event(), only="sex=m", exclude=["Bob"])


def test_standings_alone_have_categories_but_no_games_to_count():
    alone = tiebreak.read(b"Rank,Name,Rating,Pts,Sex\n1,Bob Ash,1900,4,m\n2,Ann Elm,1800,3,f\n3,Cat Oak,1700,2,f\n")
    assert [(row.rank, row.overall_rank) for row in tiebreak.standings(alone, only="sex=f")] == [(1, 2), (2, 3)]
    for column in ("played", "percentage", "TPR"):
        with pytest.raises(tiebreak.TiebreakError, match="games"):
            tiebreak.standings(alone, show=column)


def test_the_route_and_the_hall_screen():
    path, only = EXAMPLES / "open.trf", "rating_below=2050"
    with TestClient(create_app(FollowedFile(path, {"only": [only]}))) as client:
        fields = {"only": only, "top": 1, "show": "won"}
        answer = client.post("/api/standings", data=fields, files={"file": path.read_bytes()})
        screen = client.get("/hall/table").text
    assert [(row["name"], row["values"]["won"]) for row in answer.json()["standings"]] == [("Moreau, Cleo", 3)]
    assert "Moreau" in screen
    assert "Lindqvist" not in screen
