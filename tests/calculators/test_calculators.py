"""The score-sheet calculators, against their specification's worked numbers."""

import re
from fractions import Fraction

import pytest

import tiebreak
from tiebreak.calculators import presets


def sheet(text, **options):
    return tiebreak.progressive(text, **options).players[0]


@pytest.mark.parametrize(
    ("policy", "chess", "football"),
    [("count", 11, 32), ("subtract", 9.5, 28), ("subtract-fixed", 9.5, 30.5), ("zero", 6, 18), ("exclude", 6.5, 19)],
)
def test_unplayed_round_policies(policy, chess, football):
    result = sheet("W,BW,L,HB,W", unplayed=policy)
    assert (result.progressive, result.score) == (chess, 3.5)
    assert sheet("W,BW,L,HB,W", unplayed=policy, scoring="3-1-0").progressive == football


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", 11.5),
        ("--cut-low 1", 10.5),
        ("--cut-low 2", 8.5),
        ("--cut-high 1", 8),
        ("--cut-low 1 --cut-high 1", 7),
        ("--from-round 4", 6),
        ("--from-round 4 --reset", 1),
    ],
)
@pytest.mark.parametrize("command", ["progressive", "cumulative"])
def test_cuts(cli, command, options, expected):
    assert (
        cli(command, "W,W,D,L,W", *options.split(), "--format", "json").json["players"][0]["cut_progressive"]
        == expected
    )


@pytest.mark.parametrize(
    ("preset", "running", "total"),
    [
        ("fast-start", [1, 2, 2.5, 2.5, 3.5], 11.5),
        ("late-surge", [0, 1, 1.5, 2.5, 3.5], 8.5),
        ("steady-draws", [0.5, 1, 2, 2.5, 3.5], 9.5),
        ("match-points", [3, 4, 7, 7, 10], 31),
    ],
)
def test_worked_sheets(preset, running, total):
    (result,) = tiebreak.cumulative(preset=preset).players
    assert ([row.running for row in result.rounds], result.score, result.progressive) == (running, running[-1], total)


@pytest.mark.parametrize(
    "text",
    ["WWDLW", "w w d l w", "1;1;0,5;0;1", "1 1 0,5 0 1", "1, 1, ½, 0, 1", "W W = L W", "1 1 1/2 0 1", "1,1,.5,0,1"],
)
def test_ways_of_typing_a_sheet(text):
    assert sheet(text).progressive == 11.5


def test_bye_values_and_other_scorings():
    assert sheet("B F H FL N", bye="0.5", half_bye=0).score == 1
    assert sheet("W D L", scoring="2-1.5-0.5").progressive == 2 + 3.5 + 4
    assert sheet("W D L", scoring="win-loss").progressive == 3


def test_a_reset_drops_the_earlier_deduction():
    assert sheet("B W W", unplayed="subtract", from_round=2).progressive == 2 + 3 - 1
    assert sheet("B W W", unplayed="subtract", from_round=2, reset=True).progressive == 1 + 2


def test_a_blank_round_is_left_out_and_makes_the_result_provisional():
    result = sheet("W,,W")
    assert (result.progressive, result.provisional, result.rounds[1].flags) == (3, True, ("not entered",))


def test_flags_and_contributions():
    result = sheet("W B FL H", unplayed="subtract", cut_low=1, opponents=["4"])
    assert [row.flags for row in result.rounds] == [
        ("cut",),
        ("bye", "deducted"),
        ("forfeit (review)",),
        ("bye", "deducted"),
    ]
    assert [row.contributes for row in result.rounds] == [0, 1, 2, 2]
    assert [row.opponent_score for row in result.rounds] == [4, None, None, None]


def test_a_cut_that_leaves_nothing_has_no_value():
    result = tiebreak.progressive("W W", cut_low=1, cut_high=1)
    assert result.players[0].cut_progressive is None
    assert "at least 3 rounds" in result.warnings[0]


def test_ranking_of_several_players():
    sheets = ["Zed: W L", "Late: L W", "Amy: W L", "Top: W W", "Opp: W L"]
    result = tiebreak.progressive(sheets, opponents=["", "", "", "", "1 2"])
    assert [(p.rank, p.name, p.decided_by) for p in result.players] == [
        (1, "Top", "score"),
        (2, "Opp", "opponents_total"),
        (3, "Amy", None),
        (3, "Zed", "cut_progressive"),
        (5, "Late", None),
    ]


def test_two_players_side_by_side(cli):
    words = cli("progressive", "Fast: W W D L W", "Late: L W D W W", "--opponents", "4 3.5 3 2 1").words
    assert "Fast is ahead of Late on progressive, 11.5 to 8.5." in words
    assert "The difference is 3. It arises in rounds 1, 2 and 3." in words
    assert "1 Fast 3.5 11.5 11.5 13.5 W W D L W" in words


@pytest.mark.parametrize(
    ("scores", "scoring", "expected"),
    [
        ("4, 3.5, 3, 2, 1", "chess", [13.5, 12.5, 10.5, 8.5, 3]),
        ("4; 3,5; 3; 2; 1", "chess", [13.5, 12.5, 10.5, 8.5, 3]),
        ("4 3½ 3 2 1", "chess", [13.5, 12.5, 10.5, 8.5, 3]),
        ("8, 7, 6, 5, 3", "2-1-0", [29, 26, 21, 18, 6]),
        ("1 2", "chess", [3, 2, None, None, None]),
        ("1 2 3 4", "chess", [10, 9, 7, 5, None]),
    ],
)
def test_buchholz_trims(cli, scores, scoring, expected):
    result = cli("buchholz", scores, "--scoring", scoring, "--format", "json").json
    assert [result[key] for key in ("full", "cut1", "cut2", "median1", "median2")] == expected
    assert (result["selected"], result["modified_median"]) == (expected[3], None)


@pytest.mark.parametrize(("score", "expected"), [(3.5, 12.5), (2.5, 8.5), (2, 9.5)])
def test_modified_median(score, expected):
    assert tiebreak.buchholz("4, 3.5, 3, 2, 1", score=score).modified_median == expected


def test_modified_median_over_nine_rounds_with_a_round_unlisted():
    # Above half, so the two lowest go: the unlisted 0 and the 1.
    assert tiebreak.buchholz("1 2 3 4 5 6 7 8", score=5, rounds=9).modified_median == 35


@pytest.mark.parametrize(
    ("results", "modified_median", "dummy"),
    [
        ("B L D W L", 8.5, "2.5"),  # an even score drops the 0 and the 4
        ("W W H W L", 12.5, "2.5"),  # a plus score drops the 0; the dummy is held to five draws
        ("N L D W L", 8.5, "1.5"),  # a minus score drops the 4
        ("W W F W L", 12.5, "4"),  # a forfeit's dummy is not held to five draws
        ("W W FL W L", 12.5, "3"),
    ],
)
def test_an_unplayed_round_with_no_dummy_is_a_zero_that_is_cut_first(results, modified_median, dummy):
    result = tiebreak.buchholz("4, 3.5, 3, 2", results=results)
    assert (result.full, result.cut1, result.cut2, result.median1, result.median2) == (12.5, 12.5, 10.5, 8.5, 3)
    assert result.modified_median == modified_median
    assert re.search(r"a dummy of ([\d.]+)[,:]", result.warnings[-1])[1] == dummy


def test_the_zero_is_cut_before_an_opponent_who_scored_nothing():
    cut1 = tiebreak.buchholz("0 2", results="W L B").trims[1]
    assert [each.kind for each in cut1.scores if each.dropped] == ["unplayed"]


def test_dummies_go_to_the_unplayed_rounds_in_order():
    result = tiebreak.buchholz("8 6", dummy="5", results="B W N W N", scoring="2-1-0")
    assert (result.full, result.cut2, result.modified_median) == (19, 19, 14)
    (warning,) = result.warnings
    assert "round 3 and round 5" in warning
    assert "a dummy of 5:" in warning  # own score 6, held to five draws of 1


@pytest.mark.parametrize(
    "sheet", [{"scores": "4 3.5 3 2", "dummy": "2.5"}, {"scores": "4 3.5 2.5 3 2"}], ids=["apart", "in its round"]
)
def test_a_dummy_counts_everywhere_but_in_the_us_figure(sheet):
    result = tiebreak.buchholz(**sheet, results="W W B D L")
    assert (result.full, result.cut1, result.modified_median, result.warnings) == (15, 13, 12.5, ())


def test_a_dummy_adds_a_round_where_nothing_else_gives_the_rounds():
    result = tiebreak.buchholz("4, 3.5, 3, 2, 1", score=3.5, dummy="2.5")
    assert (result.rounds, result.full, result.cut1, result.modified_median) == (6, 16, 15, 13.5)


@pytest.mark.parametrize(
    ("scores", "sheet", "doubt"),
    [
        ("4 3 2", {"results": "W W B L L"}, "4 games, but the list has only 3 scores"),
        ("4 3 2", {"results": "W W B L L", "dummy": "2.5"}, "4 games, but the list has only 3 scores"),
        ("4 3 2 1", {"results": "W F B L L"}, "3 games, but the list has 4 scores"),
        ("4 3 2 1", {"rounds": 5}, "5 rounds, but the list has only 4 scores"),
        ("4 3 2 1 1", {"results": "W W B L L", "dummy": "2.5"}, "More scores or results"),
    ],
)
def test_scores_that_do_not_match_the_rounds_are_doubted(scores, sheet, doubt):
    assert doubt in tiebreak.buchholz(scores, **sheet).warnings[0]


def test_a_cut_of_the_highest_alone():
    result = tiebreak.buchholz([4, 3.5, 3, 2, 1], cut_low=0, cut_high=1)
    assert (result.selected, result.difference) == (9.5, 4)


def test_sonneborn_berger_estimate_and_dummies():
    assert tiebreak.buchholz("4 3 2 1 5", results="W,D,L,H,B").sonneborn_berger == 4 + 1.5 + 0.5 + 5
    result = tiebreak.buchholz("4 3 2", dummy="2.5", results="H,W,D,L,B")
    assert (result.full, result.sonneborn_berger, result.score) == (11.5, Fraction(27, 4), 3)
    assert [each.kind for each in result.trims[0].scores[-2:]] == ["dummy", "unplayed"]
    assert "FIDE cuts" in result.warnings[0]


def test_the_score_check():
    warnings = " ".join(tiebreak.buchholz("4 3 2.3", results="W W L", score=1).warnings)
    assert "add up to 2" in warnings
    assert "score of 4 and 2.3 is not possible" in warnings


@pytest.mark.parametrize(
    ("name", "rounds", "score"),
    [("club-swiss", 5, 3.5), ("open-swiss", 7, 5), ("national-swiss", 9, 6.5), ("team-swiss", 5, 7)],
)
def test_buchholz_presets(name, rounds, score):
    result = tiebreak.buchholz(preset=name)
    assert (result.rounds, result.score, result.warnings) == (rounds, score, ())


@pytest.mark.parametrize("name", presets.PROGRESSIVE)
def test_progressive_presets_run_cleanly(cli, name):
    ran = cli("progressive", "--preset", name)
    assert (ran.status, ran.err) == (0, "")
    assert "round by round" in ran.out


def test_the_three_way_tie_needs_every_step():
    players = tiebreak.progressive(preset="three-way-tie-for-first").players
    assert [(p.score, p.decided_by) for p in players] == [(4, "cut_progressive"), (4, "opponents_total"), (4, None)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["progressive", "Ada: W X L"], "Ada, round 2: 'X' is not a result. Use W, D, L"),
        (["progressive", "Ada: W nan"], "round 2: 'nan'"),
        (["progressive", "Ada: 1e999999999"], "round 1: '1e999999999'"),
        (["progressive", "Ada: WFLW"], "ambiguous"),
        (["progressive", "W", "--unplayed", "subtrakt"], "Did you mean subtract?"),
        (["progressive", "W", "--scoring", "0-1-3"], "a win must be worth most"),
        (["progressive", "W", "--cut-low", "-1"], "cut-low must be"),
        (["progressive"], "at least one sheet"),
        (["buchholz", "4, 3,5, 3"], "ambiguous"),
        (["buchholz", "4 inf"], "round 2: 'inf' is not a number"),
        (["buchholz", "4,,3"], "round 2: the score is missing"),
        (["buchholz", "4 -3"], "below zero"),
        (["buchholz", "--preset", "club-swis"], "Did you mean club-swiss?"),
    ],
)
def test_bad_sheets(cli, arguments, message):
    ran = cli(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
