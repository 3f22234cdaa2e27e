"""Score sheets as people type them. Each is 4, 3½, 3, 2, 1 or W W D L W unless it says otherwise."""

import pytest

import tiebreak


def codes(result, level="warning"):
    return [notice.code for notice in result.notices if notice.level == level]


@pytest.mark.parametrize(
    "text",
    [
        "4, 3 1/2, 3, 2, 1",
        "4,3 1/2,3,2,1",
        "4, 3 ½, 3, 2, 1",
        "4; 3 ½; 3; 2; 1;",
        "4, 3½, 3, 2, 1,,",
        "4, 3-1/2, 3, 2, 1",
        "4, 3 and 1/2, 3, 2, 1",
        "4, 3 and a half, 3, 2 and 1",
        "4, 3 1\N{FRACTION SLASH}2, 3, 2, 1",
        "4, 3\N{NO-BREAK SPACE}½, 3, 2, 1",
        "4\r\n3 1/2\r\n3\r\n2\r\n1\r\n",
        "4\t3,5\t3\t2\t1",
        "4 3,5 3 2 1,",
        "4 + 3 1/2 + 3 + 2 + 1",
        "4 - 3,5 - 3 - 2 - 1",
        "4/3.5/3/2/1",
        "4 | 3.5 | 3 | 2 | 1",
        "[4, 3.5, 3, 2, 1]",
        "4, 3.5, 3, 2 and 1.",
        "4 pts, 3.5 pts, 3 pts, 2 pts, 1 pt",
        "4\N{FULLWIDTH COMMA}3.5\N{FULLWIDTH COMMA}3\N{FULLWIDTH COMMA}2\N{FULLWIDTH COMMA}1",
        "4,; 3.5, 3, 2, 1",
        "R1: 4, R2: 3.5, R3: 3, R4: 2, R5: 1",
        "1. 4\n2. 3.5\n3. 3\n4. 2\n5. 1",
    ],
)
def test_opponents_scores(text):
    result = tiebreak.buchholz(text)
    assert (result.full, result.rounds, result.notices) == (13.5, 5, ())


@pytest.mark.parametrize(
    "text",
    [
        "W,W,D,L,W,",
        "W; W; D; L; W; ",
        "W W D L W.",
        "W-W-D-L-W",
        "W/W/D/L/W",
        "1-1-½-0-1",
        "win, won, draw, loss and win",
        "W W T L W",
        "11½01",
        "1 1 ½ 0 1",
        "1,1,0,5,0,1",
        "1, 1, 0,5, 0, 1",
        "Ada: R1: W R2: W R3: D R4: L R5: W",
        "Round 1 W, Round 2 W, Round 3 D, Round 4 L, Round 5 W",
        "1) W 2) W 3) D 4) L 5) W",
        "R2: W W D L W",
    ],
)
def test_results(text):
    result = tiebreak.progressive(text)
    assert (result.players[0].progressive, len(result.players[0].rounds), result.notices) == (11.5, 5, ())


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("1/2 bye", "H"),
        ("½-point bye", "H"),
        ("half point bye", "H"),
        ("full-point bye", "B"),
        ("zero point bye", "N"),
        ("won by forfeit", "FW"),
        ("forfeit loss", "FL"),
    ],
)
def test_an_unplayed_round_in_words(words, code):
    assert tiebreak.progressive(f"W, {words}, L").players[0].path == f"W {code} L"


@pytest.mark.parametrize("text", ["W, bye 0, L", "W, F L, W", "W, bye win, L", "W\t\tW\tL", "W|W||L"])
def test_results_that_are_split_unevenly_are_doubted(text):
    assert codes(tiebreak.progressive(text)) == ["separators-uneven"]


@pytest.mark.parametrize("text", ["4, 3. 5, 3, 2, 1", "4, 3 .5, 3, 2, 1", "4,0, 3,0, 2,0"])
def test_scores_that_are_split_unevenly_are_doubted_unless_the_rounds_agree(text):
    assert codes(tiebreak.buchholz(text)) == ["separators-uneven"]
    assert codes(tiebreak.buchholz(text, rounds=6)) == []


@pytest.mark.parametrize(
    "text",
    ["1-0, 0-1, 1-0", "1-0", "3/5", "W - L W", "R1: W R3: L", "3W 1D 1L", "+ = -", "1-0-1", "1:0 0:1", "W 1/2 bye L"],
)
def test_results_that_could_mean_two_things_are_refused(text):
    with pytest.raises(tiebreak.InputError):
        tiebreak.progressive(text)


@pytest.mark.parametrize("text", ["4 + 3 + 2 = 9", "4/3/1/2", "4 - 3 2 1", "4,,3"])
def test_scores_that_could_mean_two_things_are_refused(text):
    with pytest.raises(tiebreak.InputError):
        tiebreak.buchholz(text)


@pytest.mark.parametrize(
    ("options", "rounds", "warned"),
    [({}, 5, ["fraction-joined"]), ({"results": "WWDLW"}, 5, []), ({"rounds": 6}, 6, [])],
)
def test_a_fraction_among_spaces_follows_the_number_of_rounds(options, rounds, warned):
    result = tiebreak.buchholz("4 3 ½ 3 2 1", **options)
    assert (len(result.trims[0].scores), codes(result)) == (rounds, warned)


def test_a_doubled_comma_is_harmless_where_no_score_is_missing():
    result = tiebreak.buchholz("4,, 3.5, 3, 2, 1", results="W,W,D,L,W,")
    assert (result.full, result.rounds, result.notices) == (13.5, 5, ())


@pytest.mark.parametrize("options", [{"score": "3.5"}, {"score": "3,5"}, {"results": "WWLLW"}, {"rounds": 5}])
def test_decimal_commas_are_doubted(options):
    result = tiebreak.buchholz("4,3,5,3,2,1", **options)
    assert codes(result)[0] == "decimal-commas"
    assert "4, 3.5, 3, 2 and 1" in result.warnings[0]


@pytest.mark.parametrize("options", [{}, {"results": "WWDLWL"}, {"rounds": 6, "score": 3.5}, {"scoring": "2-1-0"}])
def test_six_whole_scores_are_not_doubted(options):
    assert tiebreak.buchholz("4,3,5,3,2,1", **options).warnings == ()


@pytest.mark.parametrize(
    ("second", "warned"),
    [
        ("4, 3, 3, 2, 1", []),
        ("4, 35, 3, 2, 1", ["impossible-opponent-score"]),
        ("", ["opponents-missing"]),
        ("4, 3, 3, 2", ["opponents-incomplete"]),
        ("4,3,5,3,2,1", ["decimal-commas", "sheet-extra-opponents"]),
    ],
)
def test_opponents_that_would_decide_a_tie(second, warned):
    result = tiebreak.progressive(["Ada: WWDLW", "Ben: WWDLW"], opponents=["4, 3.5, 3, 2, 1", second])
    assert codes(result) == warned
    assert all(message.startswith("Ben") for message in result.warnings)


def test_a_missing_list_that_decides_nothing_is_no_fault():
    assert tiebreak.progressive(["WWDLW", "LWDWW"], opponents=["4, 3.5, 3, 2, 1"]).notices == ()
    assert tiebreak.progressive(["WWDLW", "WWDLW"]).notices == ()


def test_a_game_with_no_score():
    assert codes(tiebreak.buchholz("4, 3, 2", results="WWLL")) == ["fewer-scores-than-games"]


def test_the_us_figure_has_no_dummy():
    result = tiebreak.buchholz("4, 3, 2, 1", dummy="2.5", score=3.5)
    assert (result.modified_median, result.notices[0].code) == (4 + 3 + 2 + 1, "no-dummy-in-modified-median")
    assert tiebreak.buchholz("4, 3, 2, 1", dummy="0", score=3.5).notices == ()
