"""The table on the wall, and the reasons behind it."""

import pytest

import tiebreak
from tests.support.cases import case
from tests.support.generate import typed

# 1 and 2 finish on 2 and 3 and 4 on 1; 2 beat 1, and 3 and 4 drew.
CLOSE = typed("2w0 3b1 4w1", "1b1 4w= 3b=", "4w= 1w0 2w=", "3b= 2b= 1b0", system="Round robin")


def test_the_table_marks_what_decided_and_what_is_still_level(cli, saved):
    words = cli("standings", saved(CLOSE), "-t", "DE").words
    assert "1 2 Player 2 2 1* 2 1 Player 1 2 2 3= 3 Player 3 1 - 3= 4 Player 4 1 -" in words
    assert "Unbroken ties, marked =, share place 3 (Player 3 and Player 4)" in words
    assert "Rules: fide-2026 (assumed: in force on 2026-06-01). System: round robin" in words


def test_the_json_of_the_table(cli, saved):
    result = cli("standings", saved(CLOSE), "-t", "de,sb", "--format", "json").json
    assert (result["rules"], result["system"], result["rounds"]) == ("fide-2026", "round-robin", 3)
    assert result["tiebreaks"] == ["PTS", "DE", "SB"]
    assert [(row["rank"], row["id"], row["values"]) for row in result["standings"]] == [
        (1, "2", {"PTS": 2, "DE": 1, "SB": 3}),
        (2, "1", {"PTS": 2, "DE": 2, "SB": 2}),
        (3, "3", {"PTS": 1, "DE": None, "SB": 1.5}),
        (3, "4", {"PTS": 1, "DE": None, "SB": 1.5}),
    ]


def test_each_round_has_its_value_reason_and_article():
    # The rulebook's example: a withdrawn opponent, a capped dummy that is cut first, then three plain rounds.
    event = tiebreak.read(case("fide/tec-swiss")[0])
    account = tiebreak.explain(event, "David", tiebreaks="BH/C1", rules="fide-2026").players[0].tiebreaks[1]
    assert [(t.opponent, t.value, t.cut, t.article) for t in account.terms] == [
        ("12", 3, False, "16.3"),
        (None, 2.5, True, "16.4.2, 16.5"),
        ("13", 1.5, False, "8.1"),
        ("3", 3.5, False, "8.1"),
        ("1", 3.5, False, "8.1"),
    ]
    assert "scored 2, adjusted to 3" in account.terms[0].reason
    assert "own score of 3.5, capped at 2.5" in account.terms[1].reason


def test_two_players_and_the_mini_table(cli, saved):
    ran = cli("explain", saved(CLOSE), "1", "player 2", "-t", "DE")
    assert (
        "Player 2 is ahead of Player 1. They are level on Points (2), so Direct encounter decides, 1 to 0." in ran.words
    )
    assert "1 Player 2 (2) 1 1 against Player 1 2 Player 1 (1) 0 0 against Player 2" in ran.words


@pytest.mark.parametrize(("pair", "step"), [("12", "DE"), ("13", "PTS"), ("34", None)])
def test_the_step_that_decided(cli, saved, pair, step):
    result = cli("explain", saved(CLOSE), *pair, "-t", "DE", "--format", "json").json
    assert (result["decided_by"], [player["id"] for player in result["players"]]) == (step, list(pair))


@pytest.mark.parametrize(
    ("who", "message"), [(["Player"], "fits several"), (["9"], "no player '9'"), (["1", "1"], "two different")]
)
def test_naming_a_player(cli, saved, who, message):
    ran = cli("explain", saved(CLOSE), *who)
    assert ran.status == 2
    assert message in ran.err


def test_rules_lists_rulebooks_and_codes(cli):
    assert "BH 8.1 /Cn/Mn/Hn/P:MP:GP Buchholz: the sum of the opponents' scores" in cli("rules").words
    assert "virtual opponent" in cli("rules", "fide-2009").words
    assert "Did you mean fide-2024?" in cli("rules", "fide-20244").err
