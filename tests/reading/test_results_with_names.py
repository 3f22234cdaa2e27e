"""Result cells that name a player. The events are invented."""

import pytest

import tiebreak

PAIRS = [("Ann Smith", "Bob Jones"), ("Bob Jones", "Ann Smith")]


def points_after(pair, result):
    text = f"Round;White;Black;Result\n1;{pair[0]};{pair[1]};{result}\n1;Cy Fox;Di Lu;1-0\n"
    table = tiebreak.standings(tiebreak.read(text.encode()))
    assert table.warnings == ()
    points = {row.name: row.values["PTS"] for row in table}
    return points["Ann Smith"], points["Bob Jones"]


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize(
    "result",
    [
        "Bob beat Ann",
        "Bob Jones beat Ann Smith on time",
        "Smith lost to Jones",
        "Ann resigned, Bob wins",
        "Bob gewinnt gegen Ann",
        "Bob gana a Ann",
        "Ann pierde con Bob",
        "Jones 1-0 Smith",
        "Ann 0-1 Bob",
        "Bob v Ann 1-0",
        "Bob 1-0",
        "Bob 1-0 on time",
        "1:0 für Bob",
        "win for Bob",
        "loss for Ann",
        "Bob a gagné",
        "B. Jones",
        "Jones B.",
        "Bob Jones (2)",
        "Jones (GM)",
        "Ann tabte til Bob",
        "Bob +3.5",
    ],
)
def test_the_winner_wins_in_either_seat(pair, result):
    assert points_after(pair, result) == (0, 1)


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize("result", ["Ann and Bob drew", "Bob drew with Ann", "Remis Ann - Bob", "draw v Bob"])
def test_a_draw_may_name_anyone(pair, result):
    assert points_after(pair, result) == (0.5, 0.5)


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize(
    "result",
    ["Bob DQ", "Bob 0", "beat Bob", "lost to Bob", "Bob d. Ann", "Bob defeat Ann", "Ann beat by Bob", "Ann no ganó"],
)
def test_words_that_allow_either_winner_are_not_guessed(pair, result):
    with pytest.raises(tiebreak.InputError, match=result):
        points_after(pair, result)


@pytest.mark.parametrize(
    "remark", ["Bob resigned", "DQ Bob", "Bob f", "Bob res.", "Bob resigned to Ann", "Black ran out of time"]
)
def test_a_remark_about_a_player_leaves_the_score_in_the_order_of_the_seats(remark):
    assert points_after(PAIRS[0], f"1-0 ({remark})") == (1, 0)


@pytest.mark.parametrize(
    ("other", "result"),
    [("Jan de Wit", "victoire de Bob"), ("Leeds A", "a win for Bob"), ("Beat Meier", "Beat Meier verliert")],
)
def test_a_part_of_a_name_may_be_a_word_too(other, result):
    text = f"Round;White;Black;Result\n1;{other};Bob;{result}\n1;Cy;Di;1-0\n"
    points = {row.name: row.values["PTS"] for row in tiebreak.standings(tiebreak.read(text.encode()))}
    assert (points[other], points["Bob"]) == (0, 1)


def test_wd_in_a_crosstable_is_still_a_draw_with_white():
    text = "No,Name,R1,R2\n1,Ann,2wd,3bw\n2,Bob,1bd,4ww\n3,Cy,4ww,1wl\n4,Di,3bl,2bl\n"
    points = {row.name: row.values["PTS"] for row in tiebreak.standings(tiebreak.read(text.encode()))}
    assert points == {"Ann": 1.5, "Bob": 1.5, "Cy": 1, "Di": 0}
