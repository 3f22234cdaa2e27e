"""The arbiter's decisions. The events are invented, and the expected figures are worked out by hand."""

import io
import json
import random
import zipfile
from fractions import Fraction

import pytest

import tiebreak
from tests.support.generate import team_event

# Ada 2½, Ben 2, Cy 1, Di ½.
GAMES = """Round,White,Black,Result
1,Ada,Ben,1-0
1,Cy,Di,1-0
2,Cy,Ada,0-1
2,Ben,Di,1-0
3,Ada,Di,½-½
3,Ben,Cy,1-0
"""
# Ash 3 match points and 4½ game points, Cedar 3 and 6, Birch 2 and 4½, Elm 0 and 1.
MATCHES = "Round,Team 1,Team 2,Result\n1,Ash,Birch,2½-1½\n1,Cedar,Elm,4-0\n2,Ash,Cedar,2-2\n2,Birch,Elm,3-1\n"
ALL = {"correct": ["Ben:Ada@1=1-0"], "penalty": ["Cy=0.5"], "exclude": ["Di"]}
HALF = Fraction(1, 2)


def read(text):
    return tiebreak.read(text if isinstance(text, bytes) else text.encode())


def table(text=GAMES, **options):
    return tiebreak.standings(read(text), **options)


def column(result, code="PTS"):
    return {row.name: row.values[code] for row in result}


def places(result):
    return [(row.rank, row.name) for row in result]


def codes(result):
    return [notice.code for notice in result.notices]


def decisions(result):
    return [notice for notice in result.notices if notice.setting in ALL]


def test_a_correction_gives_what_the_corrected_file_gives():
    result = table(correct="Ben:Ada=1-0", tiebreaks="SB,BWG")
    assert column(result) == {"Ben": 3, "Ada": 1 + HALF, "Cy": 1, "Di": HALF}
    assert list(result) == list(table(GAMES.replace("Ada,Ben,1-0", "Ada,Ben,0-1"), tiebreaks="SB,BWG"))


def test_a_penalty_leaves_the_opponents_tiebreaks_alone():
    result = table(penalty=["Ada=0.5", "Ada=½", "Di=-1"], tiebreaks="SB")
    assert column(result) == {"Ben": 2, "Ada": 1 + HALF, "Di": 1 + HALF, "Cy": 1}
    assert column(result, "SB") == column(table(tiebreaks="SB"), "SB")
    assert len(decisions(result)) == 3


def test_the_excluded_have_no_row_and_their_games_stand():
    result = table(exclude="Ada", tiebreaks="SB")
    assert places(result) == [(1, "Ben"), (2, "Cy"), (3, "Di")]
    assert column(result, "SB")["Di"] == Fraction(5, 4)  # half of Ada's 2½
    assert [(each["name"], each["values"]["PTS"]) for each in result.as_json()["excluded"]] == [("Ada", 2.5)]


def test_direct_encounter_is_among_those_who_are_left():
    circle = "Round,White,Black,Result\n1,Ada,Ben,1-0\n2,Ben,Cy,1-0\n3,Cy,Ada,1-0\n"
    assert {row.rank for row in table(circle, tiebreaks="DE")} == {1}
    assert places(table(circle, tiebreaks="DE", exclude=["Ben"])) == [(1, "Cy"), (2, "Ada")]


def test_explain_and_whatif_cope_with_an_exclusion():
    explained = tiebreak.explain(read(GAMES), "Ada", "Ben", exclude=["Ada"])
    assert [each.rank for each in explained.players] == [None, 1]
    # Before round 3 Ben and Cy have a point each and meet. Di has none, and is last after a draw with Ada.
    options = {"after_round": 2, "top": 1, "model": "equal", "tiebreaks": "PTS", "exclude": ["Ada"]}
    chances = {each.name: each.chance for each in tiebreak.whatif(read(GAMES), **options).players}
    assert chances == pytest.approx({"Ben": 2 / 3, "Cy": 2 / 3})
    with pytest.raises(tiebreak.OptionError, match="Ada"):
        tiebreak.whatif(read(GAMES), player="Ada", **options)


@pytest.mark.parametrize("format_", ["table", "json", "csv", "xlsx", "html", "markdown"])
def test_every_output_lists_each_decision(format_):
    data = tiebreak.export(table(**ALL), format_)
    if format_ == "xlsx":
        data = zipfile.ZipFile(io.BytesIO(data)).read("xl/sharedStrings.xml")
    text = " ".join(data.decode().split())
    for words in ("Ben against Ada in round 1 is 1-0", "Cy has a penalty of 0.5 points", "Di is excluded"):
        assert words in text


def test_an_exported_trf_carries_the_decisions():
    result = table(**ALL)
    exported = tiebreak.export(result, "trf")
    for again in (table(exported), table(exported, **ALL), table(tiebreak.export(table(exported), "trf"))):
        assert (places(again), column(again)) == (places(result), {"Ben": 3, "Ada": 1 + HALF, "Cy": HALF})
        assert [notice.code for notice in decisions(again)] == ["result-corrected", "penalty", "excluded"]
        assert [each.name for each in again.excluded] == ["Di"]
        assert not again.warnings
    assert column(table(exported, penalty="Cy=0"))["Cy"] == 1
    with pytest.raises(tiebreak.InputError, match="damaged"):
        read(exported.replace(b'"kind": "exclude"', b'"kind": 7'))


def test_a_trf_without_decisions_keeps_the_first_version_of_the_comment():
    comment = tiebreak.export(table(), "trf").decode().partition("### tiebreak ")[2].splitlines()[0]
    assert json.loads(comment)["version"] == 1


def test_teams():
    result = table(MATCHES, correct="Birch:Ash=3-1", penalty=["Cedar=1", "Birch=2gp"], exclude="Elm", tiebreaks="GPTS")
    assert [(row.name, *row.values.values()) for row in result] == [("Birch", 4, 4), ("Cedar", 2, 6), ("Ash", 1, 3)]
    for text in ("Ash:Birch=1-0", "Ash:Birch=5-0"):
        with pytest.raises(tiebreak.OptionError, match="at most 4"):
            table(MATCHES, correct=text)


@pytest.mark.parametrize("seed", range(4))
def test_decisions_in_a_team_trf_read_back(seed):
    event = read(team_event(seed, 8, 4))
    section = event.section()
    members, teams = section.teams.members, event.players
    played = [at for at in range(8) if section.cards.entry(at, 0)[1].outcome.phrase in ("win", "draw", "loss")]
    team = random.Random(seed).choice(played)
    rival = teams[section.cards.entry(team, 0)[0]]
    player = next(
        at for at in section.teams.rosters[team] if members.cards.entry(at, 0)[1].outcome.phrase != "not paired"
    )
    opponent, old = members.cards.entry(player, 0)
    board = f"{members.players[player].name}:{members.players[opponent].name}@1=½-½"
    match = f"{teams[team].id}:{rival.id}@1={section.teams.boards}-0"
    options = {"tiebreaks": "GPTS,BC", "penalty": [f"{rival.id}=1"], "exclude": [rival.id]}

    def game_points(result):
        return next(list(row.values.values())[1] for row in result if row.id == teams[team].id)

    before = game_points(tiebreak.standings(event, **options))
    gains = {
        board: HALF - section.teams.board_scoring.points(old),
        match: section.teams.boards - section.cards.entry(team, 0)[1].games.won,
    }
    for correction, gain in gains.items():
        result = tiebreak.standings(event, correct=[correction], **options)
        assert game_points(result) == before + gain
        assert ("corrected-boards-unknown" in codes(result)) == (correction == match)
        again = table(tiebreak.export(result, "trf"))
        assert list(again) == list(result)
        assert again.excluded == result.excluded
        assert "wrong-total" not in codes(again)


@pytest.mark.parametrize(
    ("option", "text", "named"),
    [
        ("exclude", "Zoe", "Zoe"),
        ("penalty", "Zoe=1", "Zoe"),
        ("penalty", "Ada=lots", "lots"),
        ("penalty", "Ada=99999", "99999"),
        ("penalty", "Ada", "Ada"),
        ("correct", "Ada:Zoe=1-0", "Zoe"),
        ("correct", "Ada:Ben@2=1-0", "round 2"),
        ("correct", "Ada:Ada=1-0", "never paired"),
        ("correct", "Ada:Ben=maybe", "maybe"),
        ("correct", "Ada:Ben=3-1", "3-1"),
        ("correct", ["Ada:Ben=0-1", "Ben:Ada=0-1"], "twice"),
        ("exclude", ["Ada", "Ben", "Cy", "Di"], "Everyone"),
    ],
)
def test_a_bad_decision_is_named(option, text, named):
    with pytest.raises(tiebreak.OptionError, match=named):
        table(**{option: text})


def test_decisions_answer_a_wrong_total():
    exported = tiebreak.export(table(), "trf").decode()

    def printing(**totals):
        lines = exported.splitlines()
        for name, total in totals.items():
            lines = [f"{x[:80]}{total:4.1f}{x[84:]}" if x.startswith("001") and name in x else x for x in lines]
        return "\n".join(lines)

    assert "wrong-total" in codes(table(printing(Ada=1.5)))
    assert "wrong-total" in codes(table(printing(Ada=1.5), penalty="Ada=0.5"))
    assert not table(printing(Ada=1.5), penalty="Ada=1").warnings
    assert not table(printing(Ada=1.5, Ben=3), correct="Ada:Ben=0-1").warnings
    assert not table(exported, correct="Ada:Ben=0-1").warnings


def test_a_playoff_applies_to_the_round_that_it_settled():
    # Ben and Cy are level after round 2 and, with this correction, after round 3.
    options = {"tiebreaks": "PTS", "correct": "Ben:Cy=½-½"}
    final = table(playoff="Cy>Ben", **options)
    assert places(final)[1:3] == [(2, "Cy"), (3, "Ben")]
    for earlier in (
        table(playoff="Cy>Ben", after_round=2, **options),
        table(tiebreak.export(final, "trf"), after_round=2),
        table(playoff="Cy>Ben@2", **options),
    ):
        assert places(earlier)[1:3] == [(2, "Ben"), (2, "Cy")]
        assert "playoff-of-other-round" in codes(earlier)
    assert places(table(playoff="Cy>Ben@2", after_round=2, **options))[1:3] == [(2, "Cy"), (3, "Ben")]


def test_a_stand_in_rating_of_zero():
    players = [tiebreak.Player("1", "Ada", 1800), tiebreak.Player("2", "Ben", 1500), tiebreak.Player("3", "Cy")]
    event = tiebreak.tournament([(1, "1", "2", "1-0"), (2, "1", "3", "1-0"), (3, "2", "3", "1-0")], players)
    result = tiebreak.standings(event, tiebreaks="ARO", unrated=0)
    assert column(result, "ARO") == {"Ada": 750, "Ben": 900, "Cy": 1650}
    assert tiebreak.standings(event, tiebreaks="ARO/U0")[0].values["ARO/U0"] == 750
    assert tiebreak.standings(event, rules="us-chess", tiebreaks="ARO", unrated=0)[0].values["ARO"] == 750
    assert column(table(tiebreak.export(result, "trf")), "ARO") == column(result, "ARO")


def test_standings_alone_take_penalties_and_exclusions():
    alone = "Name,Points\nAda,4\nBen,3\nCy,3\nDi,1\n"
    result = table(alone, exclude="Ada", penalty="Ben=1")
    assert (places(result), column(result)["Ben"]) == ([(1, "Cy"), (2, "Ben"), (3, "Di")], 2)
    assert len(decisions(result)) == 2
    with pytest.raises(tiebreak.OptionError, match="needs the games"):
        table(alone, correct="Ada:Ben=0-1")
