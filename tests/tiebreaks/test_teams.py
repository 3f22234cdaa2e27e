"""Team events."""

from collections import Counter
from fractions import Fraction

import pytest

import tiebreak
from tests.support import differential
from tests.support.answers import ranks, values
from tests.support.cases import case
from tests.support.generate import team_event
from tests.support.peers import gacrux
from tiebreak.tiebreaks import descriptors

MATCHES = "Round,Team 1,Team 2,Result\n1,Ash,Birch,2½-1½\n1,Cedar,Elm,4-0\n2,Ash,Cedar,2-2\n2,Birch,Elm,3-1\n"


def table(text, **options):
    return tiebreak.standings(tiebreak.read(text.encode()), **options)


def test_there_are_102_mandatory_team_codes():
    assert len(set(differential.MANDATORY_TEAM)) == 102
    assert len(table(team_event(1, 10, 5), tiebreaks=differential.MANDATORY_TEAM)[0].values) == 103


@pytest.mark.parametrize("seed", range(16))
def test_random_events_agree_with_gacrux(seed):
    tally = Counter()
    assert differential.teams(seed, tally) == []
    assert tally["values"] > 50


def test_published_standings_of_a_real_team_event():
    path, expected = case("real/trf-swiss-manager-team-crete-2024")
    event = tiebreak.read(path)
    assert "--bye" in " ".join(tiebreak.standings(event).warnings)
    result = tiebreak.standings(event, tiebreaks=expected["tiebreaks"], bye="draw")
    assert {row.id: row.name for row in result} == expected["team_names"]
    for published, code in (("MPTS", "PTS:MP"), ("BH:MP", "BH:MP")):
        assert values(result, code) == {id_: Fraction(v) for id_, v in expected["values"][published].items()}
    assert [(each.id, each.published, each.computed) for each in tiebreak.audit(event).differences] == [("41", 1, 0)]

    # The official table gave player 41 the round that the file records as a double forfeit.
    corrected = path.read_text("utf-8").replace("0000 - -    74 w -", "0000 - -    74 w +")
    result = table(corrected, tiebreaks=expected["tiebreaks"], bye="draw")
    for published, code in (("GPTS", "PTS:GP"), ("EGGSB", "EGGSB")):
        column = expected["values_if_player_41_won_round_7"][published]
        assert values(result, code) == {id_: Fraction(v) for id_, v in column.items()}
    assert ranks(result) == expected["rank"]


@pytest.mark.parametrize(
    "name", ["trf26-team-sample-50-teams", "trf26-sharly-team-unfinished", "trf-swiss-manager-team-crete-2024"]
)
def test_real_team_files(name):
    path, expected = case(f"real/{name}")
    event = tiebreak.read(path)
    result = tiebreak.standings(event)
    assert (len(result), event.rounds, result.basis.system, result.as_json()["teams"]) == (
        expected["teams"],
        expected["rounds"],
        "swiss",
        True,
    )
    assert len(tiebreak.read(path, teams=False).players) == expected["players"]


def test_the_fide_sample_ranks_as_in_gacrux():
    path, _ = case("real/trf26-team-sample-50-teams")
    theirs = gacrux(path.read_text("utf-8"), [])
    result = tiebreak.standings(tiebreak.read(path))
    assert {row.id: (row.rank, [*row.values.values()][2:]) for row in result} == {
        k: (r, v[2:]) for k, (r, v) in theirs.items()
    }


def test_match_points_from_the_file_and_an_unfinished_round():
    # Round 1 of the file: 3½-½, 2½-1½ and a bye worth 2 and 5, with 3 match points for a win.
    result = tiebreak.standings(tiebreak.read(case("real/trf26-sharly-team-unfinished")[0]), tiebreaks="PTS:GP")
    assert {row.id: tuple(row.values.values()) for row in result} == {
        "1": (3, 3.5),
        "2": (3, 2.5),
        "5": (2, 5),
        "4": (0, 1.5),
        "3": (0, 0.5),
    }


def test_board_count_in_a_chain_counts_only_the_two_teams_match():
    event = tiebreak.read(case("fide/tec-team-swiss")[0])
    chained, plain = (ranks(tiebreak.standings(event, tiebreaks=f"MPvGP,{code}")) for code in ("EDEBT", "BC"))
    assert (chained["7"] < chained["13"], plain["13"] < plain["7"]) == (True, True)
    # Teams 1 to 5 are level on match points but not on game points, so Board Count does not apply.
    assert {ranks(tiebreak.standings(event, tiebreaks="BC"))[team] for team in "12345"} == {1}
    assert "(board count)" in tiebreak.explain(event, "7", "13", tiebreaks="MPvGP,EDEBT").summary


def test_a_list_of_match_scores():
    # Ash: 2½ against Birch (2 match points) and 2 against Cedar (3). Cedar: 4 against Elm (0) and 2 against Ash (3).
    result = table(MATCHES)
    assert [(row.name, *row.values.values()) for row in result][:2] == [
        ("Cedar", 3, 6, None, 6),
        ("Ash", 3, 4.5, None, 11),
    ]
    assert table(MATCHES.replace("Team ", "Player "), tiebreaks="PTS:GP,PTS:MP")[1].values == {
        "PTS:GP": 4.5,
        "PTS:MP": 3,
    }
    assert "no results by board" in " ".join(table(MATCHES, tiebreaks="BC").warnings)


def test_the_amateur_team_system():
    # A match win is 1: Ash has 2½ × Birch's 1 and 2 × Cedar's 1½.
    assert values(table(MATCHES, rules="us-chess"), "USAT")["Ash"] == Fraction(11, 2)
    assert values(table(MATCHES, tiebreaks="USAT"), "USAT")["Ash"] == Fraction(11, 2)


def test_the_divisor_of_sssc_is_never_zero():
    assert values(table(MATCHES, tiebreaks="SSSC", after_round=1), "SSSC")["Birch"] == Fraction(3, 2) + 2


def test_penalty_points_lower_the_score_alone():
    text = team_event(2, 8, 4)
    plain, penalised = (
        table(text + extra, tiebreaks="PTS:GP,BH,PS") for extra in ("", "299    -1.0  -0.5  000    3\n")
    )
    assert [values(plain, c)["3"] - values(penalised, c)["3"] for c in ("PTS", "PTS:GP", "PS")] == [1, 0.5, 0]
    assert values(plain, "BH") == values(penalised, "BH")


@pytest.mark.parametrize("seed", range(4))
def test_an_exported_team_event_ranks_the_same_here_and_in_gacrux(seed):
    result = table(team_event(seed, 11, 5, upsets=0.15), tiebreaks="EDEBT,EMGSB/C1,BH:GP")
    data = tiebreak.export(result, "trf")
    assert list(table(data.decode())) == list(result)
    assert {id_: rank for id_, (rank, _) in gacrux(data.decode(), []).items()} == ranks(result)


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("240 H 001   99", "there is no team 99"),
        ("330 ++ 001 001 002", "a forfeited match is"),
        ("240 H 001    1", "but faces"),
    ],
)
def test_bad_team_records(extra, message):
    with pytest.raises(tiebreak.InputError, match=message):
        table(team_event(1, 6, 3, upsets=0) + extra)


@pytest.mark.parametrize(("worth", "match_points", "game_points"), [("win", 2, 4), ("draw", 1, 2), ("loss", 0, 0)])
def test_a_house_rule_for_the_bye_sets_its_game_points_too(saved, worth, match_points, game_points):
    rules = saved(f'version = 1\nbase = "fide-2026"\n[points]\nbye = "{worth}"\n', "rules.toml")
    rows = table(MATCHES + "1,Fir,,bye\n", rules=rules, tiebreaks="PTS:GP")
    assert (values(rows, "PTS")["Fir"], values(rows, "PTS:GP")["Fir"]) == (match_points, game_points)


def test_a_teams_scores_have_their_own_names():
    names = [descriptors.parse(code, "fide").name for code in ("PTS:GP", "PTS:MP", "BH:GP")]
    assert names == ["Game points", "Match points", "Buchholz on game points"]
