"""Points of C.07 that the published cases and gacrux do not settle. Expected values are worked in the comments."""

from collections import Counter
from fractions import Fraction

import pytest

import tiebreak
from tests.support import differential
from tests.support.answers import ranks, values
from tests.support.cases import case
from tests.support.generate import round_robin, swiss, typed


def table(text, codes, **options):
    return tiebreak.standings(tiebreak.read(text.encode()), tiebreaks=codes, **options)


def test_there_are_54_mandatory_codes_and_both_spellings_agree():
    codes = differential.MANDATORY
    assert len(set(codes)) == 54
    text = swiss(1, 12, 5)
    slashed, hyphened = table(text, codes), table(text, " ".join(codes).replace("/", "-").lower())
    assert slashed.basis.tiebreaks == ("PTS", *codes)
    assert list(slashed) == list(hyphened)


@pytest.mark.parametrize(
    ("typed_as", "codes"),
    [
        ("Buchholz Cut 1, sonneborn-berger", ("BH/C1", "SB")),
        ("median buchholz GE", ("BH/M1", "REP")),
        ("ks/l1 KS-L-2 bh/p/c7", ("KS/L+1", "KS/L-2", "BH/C7/P")),
        ("DE BH DE", ("DE", "BH", "DE#2")),
    ],
)
def test_spellings(typed_as, codes):
    assert table(swiss(1, 12, 5), typed_as).basis.tiebreaks == ("PTS", *codes)


def test_a_list_that_places_the_points_is_taken_as_written():
    assert table(swiss(1, 12, 5), "WIN,PTS").basis.tiebreaks == ("WIN", "PTS")


@pytest.mark.parametrize("seed", range(25))
def test_random_events_agree_with_gacrux(seed):
    tally = Counter()
    assert differential.individual(seed, tally) == []
    assert tally["values"] > 50


def test_fore_buchholz_does_not_leak_into_buchholz():
    # Player 1 met 2 (0 points; the bye counts as a draw, as only a forfeit loss follows: 0.5), 3 (2) and 4 (1).
    text = typed("2w1 3b1 4w1", "1b0 Z 3w-", "4w1 1w0 2b+", "3b0 U 1b0")
    assert values(table(text, "FB,BH"), "BH")["1"] == Fraction(7, 2)


def test_the_virtual_opponent():
    # Player 3's bye in round 1 of 2: 0 before + (1 - 1) + ½ = ½; then player 1, who has 2.
    # Player 2 met 1 (2 points); the bye in round 2 is 0 + 0 + 0. Player 1 met 2 and 3, each a loss and a bye: ½ + ½.
    text = typed("2w1 3b1", "1b0 U", "U 1w0")
    assert values(table(text, "BH", rules="fide-2009"), "BH") == {"1": 1, "2": 2, "3": Fraction(5, 2)}


@pytest.mark.parametrize(("rules", "rating", "losers_blacks"), [("fide-2024", 2090, 3), ("fide-2026", 2125, 2)])
def test_round_robin_forfeits_by_edition(rules, rating, losers_blacks):
    # The exercises' figures for player 6, who won by forfeit with Black (C.07 15.2).
    event = tiebreak.read(case("fide/tec-round-robin")[0])
    (row,) = (r for r in tiebreak.standings(event, tiebreaks="WON BPG BWG ARO", rules=rules) if r.id == "6")
    assert list(row.values.values())[1:] == [1, 3, 1, rating]
    text = typed("2b1 3b1 4b-", "1w0 4b1 3w1", "4w1 1w0 2b0", "3b0 2w0 1w+", system="Round robin")
    assert values(table(text, "BPG", rules=rules), "BPG")["1"] == losers_blacks


def test_buchholz_in_a_round_robin_is_warned_of_from_2026():
    assert "does not allow BH" in " ".join(table(round_robin(1, 6), "BH").warnings)
    assert "does not allow" not in " ".join(table(round_robin(1, 6), "BH", rules="fide-2024").warnings)


def test_direct_encounter_in_an_unfinished_round_robin_needs_certainty():
    # Four have a point each. 1 beat 2, 3 beat 4 and 4 beat 1, but the missing games could change any order.
    text = typed("2w1 4b0", "1b0 5w1", "4w1 6b0", "3b0 1w1", "6w0 2b0", "5b1 3w1", system="Round robin")
    places = ranks(table(text, "DE"))
    assert places["1"] == places["2"] == places["3"] == places["4"] == 2


def test_direct_encounter_averages_repeated_games():
    # 1 beat 2 twice, which counts as once; 2 beat 3, and 3 beat 1.
    text = typed("2w1 3b0 Z 2b1", "1b0 Z 3w1 1w0", "Z 1w1 2b0 Z")
    assert set(values(table(text, "DE,PTS"), "DE").values()) == {None}


def test_standard_points():
    # A double forfeit gives 0. A played 0-0 is level with the opponent, and ½-0 is above.
    text = typed("2w- 3b0", "1b- 4w=", "4w1 1w0", "3b0 2b0")
    assert values(table(text, "STD"), "STD") == {"1": Fraction(1, 2), "2": 1, "3": Fraction(3, 2), "4": 0}
    assert values(table(text, "STD", scoring="win-loss", after_round=1), "STD")["1"] == 0


def test_an_average_of_nothing_has_no_value_and_ranks_last():
    text = typed("2w1 3b1", "1b0 4w1", "U 1w0", "Z 2b0", ratings={1: 2000, 2: 1900, 3: 1800, 4: 1700})
    result = table(text, "ARO/C1")
    assert values(result, "ARO/C1") == {"1": 1900, "2": 2000, "3": None, "4": None}
    assert ranks(result)["2"] < ranks(result)["3"]


def test_ratings_round_half_up():
    text = typed("2w1 3b1", "1b0 U", "U 1w0", ratings={1: 1500, 2: 2000, 3: 2001})
    assert values(table(text, "ARO"), "ARO")["1"] == 2001


def test_one_unrated_player_removes_rating_tiebreaks_unless_there_is_a_stand_in():
    text = typed("2w1 3b1", "1b0 U", "U 1w0", ratings={1: 1500, 2: 2000})
    without = table(text, "ARO")
    assert set(values(without, "ARO").values()) == {None}
    assert "--unrated" in " ".join(without.warnings)
    assert values(table(text, "ARO", unrated=1400), "ARO")["1"] == 1700
    assert values(table(text, "ARO/U1000"), "ARO/U1000")["1"] == 1500


def test_a_pending_game_is_neither_a_loss_nor_a_forfeit():
    result = table(typed("2w1 3b?", "1b0 4w1", "4w= 1w?", "3b= 2b0"), "BH REP WON SB")
    # Player 1 has met 2 (1 point) and is playing 3 (½): no dummy, and no round lost.
    assert result[0].values == {"PTS": 1, "BH": Fraction(3, 2), "REP": 2, "WON": 1, "SB": 1}
    assert result.basis.provisional
    assert "no result yet for 1 game in round 2" in " ".join(result.warnings)


def test_rounds_not_yet_paired_are_not_byes():
    text = case("fide/tec-swiss")[0].read_text("utf-8").replace("142 5", "142 7")
    result = table(text, "BH FB", rules="fide-2026")
    assert (values(result, "BH")["2"], result.basis.provisional) == (13, True)
    assert values(result, "FB") == values(result, "BH")


def test_a_bye_entered_ahead_waits_for_its_round():
    result = table(typed("2w1 Z", "1b0 H"), "BH")
    assert (values(result, "PTS")["2"], result.basis.provisional) == (0, True)
    assert "byes entered after round 1" in result.warnings[0]


def test_another_scoring():
    # 3-1-0: player 1 beat 2 (3 points, from the bye) and drew with 3 (4 points).
    result = table(typed("2w1 3b=", "1b0 U", "U 1w="), "BH SB", scoring="3-1-0")
    assert {row.id: row.values for row in result}["1"] == {"PTS": 4, "BH": 7, "SB": 13}


def test_no_scoring_overflows():
    big = 10**17
    result = table(typed("2w1 3b=", "1b0 U", "U 1w="), "SB AOB PS DE", scoring=f"{big}-0.000000001-0")
    draw = Fraction(1, 10**9)
    assert values(result, "SB")["1"] == big * big + draw * (big + draw)


LEAVER = ("4w1 2b1 3w0", "3b1 1w0 4b+", "2w0 4b+ 1b1", "1b0 3w- 2w-")


def test_a_round_robin_player_who_leaves_before_half_can_be_removed():
    text = typed(*LEAVER, system="Round robin")
    assert "--withdrawn 4" in " ".join(table(text, "SB").warnings)
    result = table(text, "SB KS", withdrawn=["4"])
    # Each of the rest has 1 of 2, which is exactly the Koya limit.
    assert [(row.rank, row.values) for row in result] == [(1, {"PTS": 1, "SB": 1, "KS": 1})] * 3


def test_the_unpaired_games_of_one_who_leaves_later_are_forfeited():
    text = typed("4w1 3b1 2w0", "3b= 4w= 1b1", "2w= 1w0 Z", "1b0 2b= Z", system="Round robin")
    result = table(text, "SB", withdrawn=["3"])
    assert (values(result, "PTS")["4"], result.basis.provisional) == (Fraction(3, 2), False)


def test_one_who_played_half_keeps_their_results():
    result = table(typed(*LEAVER, system="Round robin"), "SB", withdrawn=["3"])
    assert len(result) == 4
    assert "results stand" in " ".join(result.warnings)


@pytest.mark.parametrize(
    ("rows", "system"),
    [(LEAVER, "round-robin"), (("2w1 3b1 2b1", "1b0 4w1 1w0", "4w1 1w0 4b1", "3b0 2b0 3w0"), "swiss")],
)
def test_one_more_player_than_rounds_is_a_round_robin_only_if_all_met(rows, system):
    result = table(typed(*rows, system=""), "SB")
    assert result.basis.system == system
    assert "system" in [notice.setting for notice in result.notices]


@pytest.mark.parametrize(
    ("date", "rules"),
    [
        ("2023/08/31", "fide-2009"),
        ("13. 9. 2023", "fide-2023"),
        ("Aug 1, 2024", "fide-2024"),
        ("28 February 2026", "fide-2024"),
        ("2026-03-01", "fide-2026"),
        ("", "fide-2026"),
    ],
)
def test_the_start_date_selects_the_edition(date, rules):
    basis = table(typed("2w1", "1b0", date=date), "BH").basis
    assert (basis.rules, basis.warnings) == (rules, ())
    assert "rules" in basis.assumed
