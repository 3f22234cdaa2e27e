"""Scores, tables of any size and leagues' matches. The events are invented, and the figures worked out by hand."""

import random
from fractions import Fraction

import pytest

import tiebreak
from tests.support import table_games
from tests.support.answers import ranks, values
from tests.support.cases import EXAMPLES

CODES = "SCORE,AGAINST,SPREAD,SHARE,SOS,ESOS"
PAIRS = "Round,Player 1,Player 2,Score 1,Score 2\n"
SEATS = "Round,Table,Player,Score\n"


def ranked(text, **options):
    return tiebreak.standings(tiebreak.read(text if isinstance(text, bytes) else text.encode()), **options)


@pytest.fixture
def house(saved):
    return lambda base, text: saved(f'version = 2\nbase = "{base}"\n{text}', "house.toml")


@pytest.mark.parametrize("seed", range(12))
def test_every_value_is_that_of_a_plain_count_and_its_terms_add_up(seed):
    games = table_games.tables(seed, seats=(2, 3, 4, 5))
    event = tiebreak.read(table_games.a_row_a_seat(games))
    table = tiebreak.standings(event, tiebreaks=CODES)
    assert {code: values(table, code) for code in table.basis.tiebreaks} == table_games.counted(games)
    for row in table:
        opponents = sum(len(scores) - 1 for *_, scores in games if row.id in scores)
        for account in tiebreak.explain(event, row.id, tiebreaks=CODES).players[0].tiebreaks:
            summed = sum(term.value or 0 for term in account.terms)
            assert summed == account.value * (opponents if account.code.endswith("SOS") else 1)


@pytest.mark.parametrize("rules", ["tabletop", "commander"])
@pytest.mark.parametrize("seed", range(6))
def test_the_order_of_seats_and_the_numbers_of_tables_change_nothing(seed, rules):
    rng, games = random.Random(seed), table_games.tables(seed)
    shuffled = [(round_, 99 - table, dict(rng.sample([*own.items()], len(own)))) for round_, table, own in games]
    rng.shuffle(shuffled)
    one, other = (ranked(table_games.a_row_a_seat(each), rules=rules) for each in (games, shuffled))
    assert {row.id: (row.rank, row.values) for row in one} == {row.id: (row.rank, row.values) for row in other}


@pytest.mark.parametrize("rules", ["fide-2026", "us-chess", "mtg", "scrabble"])
@pytest.mark.parametrize("seed", range(4))
def test_tables_of_two_rank_as_a_list_of_games_does(seed, rules):
    games = table_games.tables(seed, 12, seats=(2,))
    listed = PAIRS + "\n".join(",".join(map(str, [round_, *own, *own.values()])) for round_, _, own in games)
    one, other = (ranked(each, rules=rules) for each in (table_games.a_row_a_seat(games), listed))
    assert list(one) == list(other)


def test_a_saved_event_of_tables_opens_alike():
    event = tiebreak.read(EXAMPLES / "catan-night.csv")
    assert list(tiebreak.standings(tiebreak.read(tiebreak.save(event).content))) == list(tiebreak.standings(event))


def test_the_share_of_german_catan():
    """10, 8 and 10 at tables of 32, 30 and 36, as the rules of catan-meisterschaft.de work it."""
    games = [(1, (10, 9, 7, 6)), (2, (8, 10, 6, 6)), (3, (10, 9, 9, 8))]
    text = table_games.a_row_a_seat((n, 1, dict(zip(["Ann", "Bob", "Cy", "Di"], own, strict=True))) for n, own in games)
    assert round(ranked(text)["Ann"].values["SHARE"], 2) == Fraction("85.69")


def test_the_catan_league():
    table = tiebreak.standings(tiebreak.read(EXAMPLES / "catan-night.csv"), rules=EXAMPLES / "catan-league.toml")
    # Dara shares second place (3 + 2) / 2, wins at a table of three, and is second.
    assert (table["Dara Voss"].values["PTS"], table["Emil Roy"].values["PTS"]) == (Fraction(5, 2) + 5 + 3, 1 + 3 + 2)
    assert table["Ada Lin"].values["SCORE"] == 10 + 8 + 10
    assert table["Emil Roy"].values["SHARE"] == sum(
        Fraction(75 * own, total) for own, total in ((6, 24), (9, 25), (8, 26))
    )


def test_the_wargame():
    table = ranked(PAIRS + "1,Ann,Bob,104,20\n1,Cy,Di,60,60\n1,Ed,bye,,", rules=EXAMPLES / "wargame.toml")
    assert [(row.name, *list(row.values.values())[:3]) for row in table][:3] == [
        ("Ann", 3, 100, 50),
        ("Ed", 3, 0, 0),
        ("Cy", 1, 60, 0),
    ]


def test_scrabbles_byes_and_forfeits_count_50():
    table = ranked(
        "Round,Player 1,Player 2,Result\n1,Ann,Bob,412-388\n1,Cy,Di,+/-\n1,Ed,,bye\n1,Flo,Gus,-/-", rules="scrabble"
    )
    assert values(table, "SPREAD") == {"Ann": 24, "Bob": -24, "Cy": 50, "Di": -50, "Ed": 50, "Flo": -50, "Gus": -50}


def test_the_brightwell_quotient_of_papps_manual():
    """A win by 33-31 against someone who ends on 1, and then a bye."""
    table = ranked(PAIRS + "1,Ann,Bob,33,31\n1,Cy,,,\n2,Ann,,,\n2,Bob,Cy,40,24", rules="othello")
    assert table["Ann"].values == {"PTS": 2, "BQ": 39 + 44, "SCORE": 33 + 40}


def test_a_game_against_one_who_withdrew_counts_as_a_bye_in_othello():
    table = ranked(PAIRS + "1,Ann,Bob,60,4\n1,Cy,Di,34,30\n2,Ann,Cy,20,44\n2,Di,,,", rules="othello")
    assert table["Ann"].values["BQ"] == (32 + 6 * 1) + (20 + 6 * 2)


def test_a_commander_bye_adds_three_opponents_on_the_floor():
    text = (
        "Round,Table,Player,Place\n1,1,Ann,1\n1,1,Bob,2\n1,1,Cy,2\n1,bye,Di,\n2,1,Ann,1\n2,1,Bob,2\n2,1,Cy,2\n2,1,Di,2"
    )
    table = ranked(text, rules="commander")
    assert table["Di"].values == {"PTS": 5, "OMW": Fraction(3 * 20 + 100 + 20 + 20, 6)}
    assert table["Ann"].values == {"PTS": 10, "OMW": Fraction(20 + 20 + 50, 3)}


def test_a_rounds_points_can_be_given_directly(house):
    table = ranked(
        PAIRS + "1,Ann,Bob,11,9\n1,Cy,Di,20,0\n2,Ann,Cy,12,8\n2,Bob,Di,10,10",
        rules=house("tabletop", "[scores]\nare_points = true"),
    )
    assert values(table, "PTS") == {"Cy": 28, "Ann": 23, "Bob": 19, "Di": 10}


def test_teams_have_scores_too():
    table = ranked(
        "Round,Team 1,Team 2,Result\n1,Ash,Elm,3-1\n1,Oak,Yew,2-2\n2,Ash,Oak,+/-\n2,Elm,Yew,4-0",
        tiebreaks="SCORE,AGAINST,SPREAD",
    )
    assert [list(table[name].values.values())[1:] for name in ("Ash", "Oak")] == [[7, 1, 6], [2, 6, -4]]


def test_score_means_the_points_where_games_have_no_score():
    assert ranked("Round,White,Black,Result\n1,Ann,Bob,1-0", tiebreaks="score,BH").basis.tiebreaks == ("PTS", "BH")


def test_scores_ask_what_is_being_played():
    (asked,) = (each for each in ranked(PAIRS + "1,Ann,Bob,412,388\n1,Cy,Di,300,401").notices if each.level != "note")
    assert (asked.code, asked.answers[0].value) == ("which-game", "scrabble")


def test_a_win_with_no_score_is_a_question():
    table = ranked("Round,Player 1,Player 2,Result\n1,Ann,Bob,412-388\n1,Cy,Di,win", rules="scrabble")
    assert ["Cy and Di in round 1" in each for each in table.warnings] == [True]


def test_places_alone_rank_by_strength_of_schedule():
    table = ranked("Round,Table,Player,Place\n1,1,Ann,1\n1,1,Bob,2\n1,1,Cy,3")
    assert (table.basis.tiebreaks, table.warnings, ranks(table)["Ann"]) == (("PTS", "SOS", "ESOS"), (), 1)


@pytest.mark.parametrize(
    ("ask", "says"),
    [
        (lambda event: tiebreak.standings(event, tiebreaks="BH"), "BH is for games between two"),
        (lambda event: tiebreak.standings(event, rules="fide-2026"), "is for games between two"),
        (lambda event: tiebreak.standings(event, correct="Ada:Bram@1=1-0"), "For a table, change its scores"),
        (lambda event: tiebreak.export(tiebreak.standings(event), "trf"), "A TRF holds games between two"),
        (tiebreak.whatif, "A forecast is for games between two"),
        (lambda event: event.games, "two players in each"),
    ],
)
def test_what_has_no_meaning_at_tables_says_so(ask, says):
    with pytest.raises(tiebreak.OptionError, match=says):
        ask(tiebreak.read(EXAMPLES / "catan-night.csv"))


def test_a_forecast_does_not_guess_scores():
    event = tiebreak.read((PAIRS + "1,Ann,Bob,412,388\n1,Cy,Di,,").encode())
    with pytest.raises(tiebreak.OptionError, match="SPREAD"):
        tiebreak.whatif(event, rules="scrabble")
    assert tiebreak.whatif(event, rules="scrabble", tiebreaks="PTS", top=2).as_json()["players"]


def test_a_penalty_carries_its_reason():
    event = tiebreak.edit(tiebreak.read(EXAMPLES / "teams.csv"), penalty="Ash=2mp: fielded 1=ineligible player")
    for each in (event, tiebreak.read(tiebreak.save(event).content)):
        told = [notice.message for notice in tiebreak.standings(each).notices if notice.setting == "penalty"]
        assert [message.endswith("2 match points (fielded 1=ineligible player).") for message in told] == [True]


@pytest.mark.parametrize(
    "text", ["[table]\npoints = [1, 2]", "[scores]\ncap = 0", "[matches]\nwin_from = 4\ndraw_from = 5"]
)
def test_house_rules_that_make_no_sense_are_refused(house, text):
    with pytest.raises(tiebreak.InputError, match="In the house rules"):
        tiebreak.rules(house("tabletop", text))


def test_a_league_of_500_games_is_ranked():
    games = table_games.tables(1, 4, 500, (4,))
    assert values(ranked(table_games.a_row_a_seat(games)), "SCORE") == table_games.counted(games)["SCORE"]
