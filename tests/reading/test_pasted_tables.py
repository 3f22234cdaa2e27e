"""Invented crosstables in the layouts of other programs and of web pages."""

import pytest

import tiebreak
from tests.support.answers import values
from tests.support.reading import read, refusal

POINTS = {"Ann Voss": 2.5, "Bob Lee": 2, "Cy Rook": 1, "Di Ash": 0.5}


def points(text, code="PTS"):
    return {row.name: row.values[code] for row in tiebreak.standings(read(text), tiebreaks=code)}


@pytest.mark.parametrize(
    "text",
    [
        """Easter Cup, 6-21 iv 2026
                        1 2 3 4
1. Ann Voss  g NOR 2400 * 1 1 = 2.5
2. Bob Lee   m ENG 2300 0 * 1 1 2.0
3. Cy Rook   f IRL 2200 0 0 * 1 1.0
4. Di Ash      WLS 2100 = 0 0 * 0.5""",
        "No. Name 1 2 3 4 Pts\n1 Ann Voss * 1 1 ½ 2,5\n2 Bob Lee 0 * + 1 2\n3 Cy Rook 0 - * 1 1\n4 Di Ash ½ 0 0 * 0,5",
        "No Name #1 #2 #3 #4\n1 Ann Voss . W W D\n2 Bob Lee L . W W\n3 Cy Rook L L . W\n4 Di Ash D L L .",
        "Name,Ann Voss,Bob Lee,Cy Rook,Di Ash\nAnn Voss,,1,1,½\nBob Lee,,,1,1\nCy Rook,,,,1\nDi Ash,,,,",
    ],
)
def test_grids(text):
    assert points(text) == POINTS


def test_a_grid_headed_by_names_that_lacks_a_row():
    assert "'Di' holds 3 results" in read("Name,Ann,Bob,Cyd,Di\nAnn,,1,1,0\nBob,0,,1,0\nCyd,0,0,,0\n").warnings[0]


def test_a_name_under_a_grid_is_not_another_row():
    assert points("Name,Ann,Bob,Cyd\nAnn,x,1,1\nBob,0,x,1\nCyd,0,0,x\nWinner:\nAnn\n") == {"Ann": 2, "Bob": 1, "Cyd": 0}


def test_dashes_on_both_sides_of_a_grid_are_pointed_out():
    assert "double forfeit: Ann (1) against Cy (3)" in read("Name,1,2,3\nAnn,*,1,-\nBob,0,*,1\nCy,-,0,*").warnings[0]


def test_a_row_of_match_scores_is_no_heading():
    text = "Team,1,2,3,4,MP,GP\nAsh,X,3,2½,2,5,7½\nElm,1,X,4,2,3,7\nFir,1½,0,X,3,2,4½\nOak,2,2,1,X,2,5\n"
    assert points(text) == {"Ash": 5, "Elm": 3, "Fir": 2, "Oak": 2}


def test_a_team_swiss_with_game_points_in_its_cells():
    text = "Rk.,Team,1.Rd,2.Rd\n1,Ash,3w3,2b2\n2,Elm,4b2½,1w2\n3,Fir,1b1,4w4\n4,Oak,2w1½,3b0\n"
    assert points(text) == {"Ash": 3, "Elm": 3, "Fir": 2, "Oak": 0}
    assert points(text, "PTS:GP") == {"Ash": 5, "Elm": 4.5, "Fir": 5, "Oak": 1.5}
    assert "line 5, round 2: the cell '3b'" in refusal(text.replace("3b0", "3b"))
    assert "not known, such as '3w3'" in refusal(text.replace("Team", "Name"))


@pytest.mark.parametrize("scoring", ["2-1-0", "3-1-0"])
@pytest.mark.parametrize("score", ["3-1", "2½-1½"])
def test_the_page_of_a_team_event_reads_back_as_teams(scoring, score):
    games = f"1,Ash,Fir,3-1\n1,Elm,Oak,{score}\n1,Yew,,half-bye\n2,Ash,Elm,2-2\n2,Yew,Fir,3-1\n2,Oak,,bye\n"
    first = tiebreak.standings(read("Round,Team 1,Team 2,Result\n" + games), scoring=scoring)
    again = tiebreak.standings(read(tiebreak.export(first, "html")))
    assert [(row.name, row.values) for row in again] == [(row.name, row.values) for row in first]


def test_a_wrong_total_in_a_team_table_is_pointed_out():
    text = "Rk.,Team,1.Rd,2.Rd,Pts\n1,Ash,3w3,2b2,5\n2,Elm,4b2½,1w2,3\n3,Fir,1b1,4w4,2\n4,Oak,2w1½,3b0,0\n"
    assert "Ash (1) has 5 printed and 3 from the results" in read(text).warnings[0]


def test_teams_cannot_be_asked_of_single_games():
    assert "--teams needs" in refusal("No,Name,R1\n1,Ann,2w1\n2,Bob,1b0\n", teams=True)


def test_vegas_names_for_byes():
    assert points("N,Name,1\n1,Ann,+W2\n2,Bob,-B1\n3,Cy,=HPB\n4,Di,+PAB\n") == {"Ann": 1, "Bob": 0, "Cy": 0.5, "Di": 1}


@pytest.mark.parametrize(("label", "cell"), [("Rtg+/-", "12"), ("Grade", "3d")])
def test_columns_that_are_no_rating(label, cell):
    assert read(f"No,Name,{label},R1\n1,Ann,{cell},2w1\n2,Bob,{cell},1b0\n").players[0].rating is None


@pytest.mark.parametrize("details", ["Rk Co Club", "Grd Co Club", "Niv Pays Ville", "Rang", ""])
def test_a_go_table_whatever_its_details_are_called(details):
    text = f"; Pl Name {details} MMS SOS\n1 Voss Ann 3d DE Ulm 33 30 2+/w0\n2 Lee Bob 1k FR Nice 30 33 1-/b0\n"
    assert values(tiebreak.standings(read(text)), "PTS") == {"1": 33, "2": 30}
