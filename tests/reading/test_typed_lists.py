"""Invented lists of games as people type them: nothing is dropped in silence, and no player is made up."""

import pytest

import tiebreak
from tests.support.answers import values
from tests.support.reading import read, refusal

START = "Round 1\nAnn - Drew 1-0\nCy bye\nRound 2\n"
WINNERS = "Round,Player 1,Player 2,Winner,Score\n"


def points(text, **options):
    return values(tiebreak.standings(read(text), **options), "PTS")


def warnings(text):
    return " ".join(read(text).warnings)


@pytest.mark.parametrize(
    ("line", "cy", "ann"),
    [
        ("Cy - Ann draw", 1.5, 1.5),
        ("Cy v Ann 1/2", 1.5, 1.5),
        ("Cy beat Ann", 2, 1),
        ("Cy lost to Ann", 1, 2),
        ("Cy - Ann 1-0 (default)", 2, 1),
        ("Cy - Ann 0 - 1 ff", 1, 2),
        ("Cy   -  Ann   0-1   41  B90  Sicilian", 1, 2),
        ("Cy - Ann postponed", 1, 1),
    ],
)
def test_a_result_never_becomes_part_of_a_name(line, cy, ann):
    assert points(START + line) == {"Cy": cy, "Ann": ann, "Drew": 0}


@pytest.mark.parametrize(
    ("line", "worth"),
    [
        ("Bye: Drew", 1),
        ("Bye – Drew", 1),
        ("Drew has a bye", 1),
        ("Drew (bye)", 1),
        ("Drew 1 bye", 1),
        ("Drew ½ bye", 0.5),
        ("Drew (half point bye)", 0.5),
    ],
)
def test_ways_to_type_a_bye(line, worth):
    assert points(f"{START}Cy - Ann 1-0\n{line}") == {"Cy": 2, "Ann": 1, "Drew": worth}


@pytest.mark.parametrize(
    "line", ["Cy outplayed Ann", "Cy Ann 1:0", "Cy - Ann won", "Cy - Ann abandoned", "Bye: Cy, Ann"]
)
def test_a_line_that_is_not_understood_is_named(line):
    assert f"line 5, starting {line!r}" in warnings(START + line)
    assert set(points(START + line)) == {"Ann", "Drew", "Cy"}
    assert f"line 5: {line!r} is not a game" in refusal(f"{START}{line}\nDrew bye")


def test_a_name_with_more_words_than_before_is_pointed_out():
    assert "Is 'Cy' (line 3) the same player as 'Cy (on time)'?" in warnings(START + "Ann 1-0 Cy (on time)")


@pytest.mark.parametrize("title", ["Club night", "Club cup - first draw", "Bye counts as a win"])
@pytest.mark.parametrize("remark", ["Thanks to all", "Next draw on Friday", "Bye week next Tuesday"])
def test_a_remark_that_names_no_player_is_passed_over(title, remark):
    text = f"{title}\n{START}Cy - Ann 1-0\nDrew bye\n{remark}"
    assert (points(text), warnings(text)) == ({"Cy": 2, "Ann": 1, "Drew": 1}, "")


@pytest.mark.parametrize("line", ["Bye: Eve (½)", "Bye: Eve 0", "Bye: Eve and Fay"])
def test_a_bye_line_with_more_than_a_name_is_refused(line):
    assert "is not a game" in refusal(f"{START}{line}\nCy - Ann 1-0")


def test_team_names_with_figures_and_signs():
    assert set(points("Round 1\nAsh 1899 2 - Kings + Queens 3-1")) == {"Ash 1899 2", "Kings + Queens"}


def test_a_league_whose_scores_vary():
    text = "Round,Team 1,Team 2,Result\n1,Ash,Elm,2-0\n1,Fir,Oak,1-1\n2,Ash,Fir,3-2\n2,Elm,Oak,0-2\n"
    assert points(text) == {"Ash": 4, "Oak": 3, "Fir": 1, "Elm": 0}


@pytest.mark.parametrize("winner", ["Away", "Player 2", "B", "2", "Bob", "ray"])
def test_ways_to_name_the_winner(winner):
    assert points(f"{WINNERS}1,Ann,Bob Ray,{winner},1-2\n2,Bob Ray,Ann,TBD,\n") == {"Ann": 0, "Bob Ray": 1}


def test_a_title_or_a_log_is_not_a_game():
    rows = "".join(f"{n}. Player{n} 2{n}00 {n} 4 5.5 12\n" for n in range(1, 7))
    assert "No tournament" in refusal(f"Easter Open, 6-21 April\n{rows}")
    assert "No tournament" in refusal("Game 1 (Ann vs Bob): 1-0 {White mates}\nGame 2 (Bob vs Ann): 1-0 {White mates}")


def test_ratings_and_running_scores_in_brackets():
    event = read("Round 1\nAnn (1800 0.0) - Bob (1700 0.0) 1-0\nRound 2\nBob (0) - Ann (1) ½-½")
    assert [(player.name, player.rating) for player in event.players] == [("Ann", 1800), ("Bob", 1700)]
    assert [notice.code for notice in event.notices] == ["figures-in-names"]


def test_an_accent_stored_in_two_ways_is_one_name():
    assert points("Round,White,Black,Result\n1,Zo\u00eb,Bob,1-0\n2,Bob,Zoe\u0308,0-1\n") == {"Zoë": 2, "Bob": 0}


def test_brackets_that_tell_two_apart_are_kept():
    assert points("Round,Home,Away,Result\n1,Oak (1),Oak (2),1-0\n") == {"Oak (1)": 1, "Oak (2)": 0}


@pytest.mark.parametrize("nobody", ["Forfeit", "PAB", "descansa", "wolny los", "Dummy", "-1"])
def test_other_words_for_no_opponent(nobody):
    assert points(f"Round,White,Black,Result\n1,Ann,Bob,0-1\n1,Cy,{nobody},1-0\n") == {"Ann": 0, "Bob": 1, "Cy": 1}


@pytest.mark.parametrize(
    "text",
    [
        WINNERS + "1,Ann,Bob,Bob,2-1\n1,Cy,Di,,1-1\n",
        WINNERS + "1,Ann,Bob,Bob,1-2\n1,Cy,Di,draw,1-1\n",
        WINNERS + "1,Ann,Bob,Bob,\n1,Cy,Di,draw,\n",
        "Round,Player 1,Player 2,Result\n1,Ann,Bob,Bob won 2-1-0\n1,Cy,Di,1-1-0 Draw\n",
        "Round,Player,Result,Opponent\n1,Ann,Lost 1-2,Bob\n1,Bob,Won 2-1,Ann\n1,Cy,Draw 1-1,Di\n",
        "Round,Black,White,Result\n1,Ann,Bob,W+3.5\n1,Cy,Di,jigo\n",
        "Ronde;Blancs;Res.;Noirs\n1;Ann;F - 1;Bob\n1;Cy;X - X;Di\n",
        "Round,White Team,White,Black Team,Black,Result\n1,Oak,Ann,Elm,Bob,0-1\n1,Oak,Cy,Ash,Di,½-½\n",
        "Round,White,Score,Black,Score,Result\n1,Ann,0,Bob,0,0-1\n1,Cy,0,Di,0,½-½\n",
        "Runde;Brett;NrW;NrS;ErgW;ErgS;Erg\n1;1;Ann;Bob;0;1;0:1\n1;2;Cy;Di;0,5;0,5;0,5:0,5\n",
    ],
)
def test_the_winner_is_found_however_the_row_says_it(text):
    assert points(text) == {"Ann": 0, "Bob": 1, "Cy": 0.5, "Di": 0.5}


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (WINNERS + "1,Ann,Bob,Bob,0-2\n1,Cy,Di,Di,2-0\n", "line 3: the winner is 'Di'"),
        (WINNERS + "1,Ann,Bob,Zed,2-0\n", "line 2: the winner is 'Zed'"),
        ("Round,Player 1,Player 2,Result\n1,Ann,Bob,Ann won 1-2\n", "is not a result"),
        ("Round,White,Black,Result\n1,Ann,Bob,1-0\n1,Cy,Di,½-½\n2,Bob,Cy,½-1\n", "round 2, Bob against Cy"),
        ("Round,Home,Away,Result\n1,Ash,Elm,3-1\n1,Fir,Oak,2½-1½\n2,Ash,Oak,25-15\n", "the score is 25-15"),
    ],
)
def test_a_row_that_contradicts_itself_or_the_others(text, part):
    assert part in refusal(text)


def test_what_is_assumed_about_the_sides_is_said():
    assert "winner's first" in read(WINNERS + "1,Ann,Bob,Bob,2-1\n").notices[0].message
    assert "read as a win for White" in warnings("Round,Black,White,Result\n1,Ann,Bob,1-0\n")


def test_a_go_result_where_the_columns_have_no_colours():
    assert "Player 1 is taken as White" in warnings("Round,Player 1,Player 2,Result\n1,Ann,Bob,B+R\n")


@pytest.mark.parametrize("result", ["0-2", "0-2-0", "Cy won 2-0-0"])
def test_a_bye_with_the_player_in_the_second_column(result):
    assert points(f"Round,Player 1,Player 2,Result\n1,Ann,Bob,2-1\n1,BYE,Cy,{result}\n", rules="mtg")["Cy"] == 3


def test_byes_in_a_list_that_is_written_in_points():
    text = "Round,White,Black,Result\n1,Ann,Bob,3-0\n1,Cy,,{}\n"
    assert points(text.format(3), scoring="3-1-0") == {"Ann": 3, "Bob": 0, "Cy": 3}
    assert "write half-bye" in warnings(text.format(1))


@pytest.mark.parametrize(("rules", "worth"), [("mtg", 3), ("pokemon", 3), ("fide-2026", 0)])
def test_a_bye_with_no_value_is_a_win_in_card_games(rules, worth):
    assert points("Round,Player 1,Player 2,Result\n1,Ann,Bob,2-1\n1,Cy,BYE,\n", rules=rules)["Cy"] == worth


@pytest.mark.parametrize("name", ["Weiss", "Black", "Remi", "Winner"])
@pytest.mark.parametrize("line", ["Bye: {}", "{} has a bye", "{} 1-0 Kai", "Kai 0-1 {}", "{} beat Kai"])
def test_a_line_under_an_open_game_is_not_its_result_whatever_the_player_is_called(name, line):
    text = f"Round 1\nTom 1-0 Kai\n{name} 0-1 Sofia\nRound 2\nUma 1-0 Zoe\nTom vs Sofia\n{line.format(name)}\n"
    table = tiebreak.standings(read(text), bye="win")
    assert values(table, "PTS") == {"Tom": 1, "Sofia": 1, name: 1, "Kai": 0, "Uma": 1, "Zoe": 0}
    assert table.basis.provisional


@pytest.mark.parametrize("case", [str.lower, str.upper])
@pytest.mark.parametrize("line", ["White 1-0 Kai", "Kai 0-1 White"])
def test_nor_is_it_in_a_list_that_is_typed_in_one_letter_case(case, line):
    text = f"Round 1\nTom 1-0 Kai\nWhite 0-1 Sofia\nRound 2\nTom vs Sofia\n{line}\n"
    found = values(tiebreak.standings(read(case(text))), "PTS")
    assert found == {case("Tom"): 1, case("Sofia"): 1, case("White"): 1, case("Kai"): 0}


@pytest.mark.parametrize("told", ["sofia wins", "black wins", "black wins on time", "sofia beat tom", "sofia won 1-0"])
def test_a_result_in_small_letters_still_belongs_to_the_open_game_above(told):
    text = f"round 1\ntom 1-0 kai\numa 0-1 sofia\nround 2\numa 1-0 kai\ntom vs sofia\n{told}\n"
    assert values(tiebreak.standings(read(text)), "PTS") == {"tom": 1, "sofia": 2, "uma": 1, "kai": 0}


def test_a_game_with_an_unknown_result_after_a_colon_is_not_dropped_unsaid():
    table = tiebreak.standings(read("Round 1\nCy Fox vs Di Lu: Cy Fox wins\nAnn Smith vs Bob Jones: xyzzy\n"))
    assert any("line 3" in warning for warning in table.warnings)
