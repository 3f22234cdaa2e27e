"""Invented club spreadsheets with one game a row. Each is read rightly, or asks about the true cause."""

import pytest

import tiebreak
from tests.support.answers import values
from tests.support.reading import read, refusal

GAMES = """Round,White,Black,Result
1,Ann,Ben,1-0
1,Cy,Di,½-½
1,Eve,bye,1-0
2,Eve,Ann,0-1
2,Ben,Cy,1-0
2,Di,bye,1-0
3,Ann,Cy,½-½
3,Di,Eve,0-1
3,Ben,bye,1-0
"""
POINTS = {"Ann": 2.5, "Ben": 2, "Cy": 1, "Di": 1.5, "Eve": 2}


def points(text, **options):
    return values(tiebreak.standings(read(text, **options)), "PTS")


def doubts(text, **options):
    return [notice for notice in read(text, **options).notices if notice.level != "note"]


@pytest.mark.parametrize(
    "text",
    [
        GAMES + ",Draws,,1\n",
        GAMES + ",White wins,,2\n,Black wins,,2\n",
        GAMES + ",Ann,,2.5\n,Ben,,2\n,Eve,,2\n,Di,,1.5\n,Cy,,1\n",
        GAMES.replace("2,Eve", ",Subtotal,,3\n2,Eve"),
        GAMES.replace("\n1,", "\nI,").replace("\n2,", "\nII,").replace("\n3,", "\nIII,"),
        GAMES.replace("bye", "?"),
        GAMES.replace("bye", ""),
        GAMES.replace("½-½", "Drawn game"),
    ],
)
def test_clutter_and_habits_change_nothing(text):
    assert (points(text), doubts(text)) == (POINTS, [])


def test_remarks_that_name_players_change_nothing_but_are_asked_about():
    text = GAMES + ",Winner,Ann\n,Best game,Cy\n"
    assert (points(text), [each.code for each in doubts(text)]) == (POINTS, ["rows-unused"])


@pytest.mark.parametrize(
    ("right", "typed", "code"),
    [
        ("2,Eve,Ann", "2,Eve,", "opponent-missing"),
        ("2,Eve,Ann", "2,,Ann", "opponent-missing"),
        ("1,Cy,Di", "1,Cy,?", "opponent-missing"),
        ("Di,bye", "Di,Spare", "ghost"),
    ],
)
def test_a_question_is_settled_by_its_answers(right, typed, code):
    text = GAMES.replace(right, typed)
    [doubt] = doubts(text)
    assert doubt.code == code
    assert points(text, means=doubt.answers[0].value) == POINTS
    assert [doubts(text, means=answer.value) for answer in doubt.answers] == [[], []]


def test_an_opponent_against_whom_no_result_is_ever_entered_is_a_question():
    assert [doubt.code for doubt in doubts(GAMES.replace("bye,1-0", "Spare,"))][:1] == ["ghost"]


def test_notes_tell_of_draws_between_a_winner_and_a_loser():
    text = "Round,Winner,Loser,Notes\n1,Ann,Ben,fine game\n1,Cy,Di,drawn by stalemate\n2,Ann,Cy,\n2,Di,Ben,\n"
    assert points(text) == {"Ann": 2, "Ben": 0, "Cy": 0.5, "Di": 1.5}
    assert "nearly a draw" in refusal(text.replace("fine game", "nearly a draw"))


def test_notes_tell_of_a_forfeit():
    text = GAMES.replace("Result", "Result,Notes").replace("Ann,Ben,1-0", "Ann,Ben,1-0,forfeit")
    assert values(tiebreak.standings(read(text), tiebreaks="WON"), "WON")["Ann"] == 1


def test_a_date_holds_until_the_next():
    text = "Date,White,Black,Result\n2026-03-03,Ann,Ben,1-0\n,Cy,Di,0-1\n2026-03-10,Di,Ann,1-0\n,Ben,Cy,1-0\n"
    assert (read(text).rounds_known, doubts(text)) == (True, [])


def test_games_told_from_each_side_without_rounds_count_once():
    games = [("Ann", "Ben"), ("Cy", "Di"), ("Ann", "Cy"), ("Ben", "Di")]
    text = "Player,Opponent,Score\n" + "".join(f"{won},{lost},1\n{lost},{won},0\n" for won, lost in games)
    assert points(text) == {"Ann": 2, "Ben": 1, "Cy": 1, "Di": 0}


def test_running_totals_beside_the_scores_are_no_rival():
    rows = ["1,Ann,1,1,Ben,0,0", "1,Cy,0,0,Di,1,1", "2,Di,0,1,Ann,1,2", "2,Ben,0.5,0.5,Cy,0.5,0.5"]
    text = "\n".join(["Round,White,Score,Total,Black,Score,Total", *rows])
    assert (points(text), doubts(text)) == ({"Ann": 2, "Ben": 0.5, "Cy": 0.5, "Di": 1}, [])


def test_corrections_work_without_headings():
    text = GAMES.partition("\n")[2]
    assert points(text, column=["round=1", "white=2", "black=3", "result=4"]) == POINTS
    coded = text.replace("1-0", "yay").replace("0-1", "boo").replace("½-½", "meh")
    assert points(coded, means=["yay=1-0", "boo=0-1", "meh=draw"]) == POINTS


def test_a_rating_that_cannot_be_read_is_reported_unless_another_row_gives_it():
    text = "Round,White,White Elo,Black,Black Elo,Result\n1,Ann,1500,Ben,l600,1-0\n1,Cy,1700,Di,1800,1-0\n"
    (said,) = doubts(text + "2,Ben,l600,Cy,1700,1-0\n2,Di,1800,Ann,1500,0-1\n")
    assert (said.code, said.place) == ("unreadable-detail", "line 2")
    assert said.facts["cells"] == [{"place": "line 2", "text": "l600", "player": "Ben"}]
    assert doubts(text + "2,Ben,1600,Cy,1700,1-0\n2,Di,1800,Ann,1500,0-1\n") == []


def test_a_column_of_sections_is_held_to_the_limit_on_tables():
    rows = "".join(f"S{number},1,Ann {number},Ben {number},1-0\n" for number in range(5_001))
    with pytest.raises(tiebreak.LimitError, match="Too many sections: the limit is 200"):
        read("Section,Round,White,Black,Result\n" + rows, event=1)


def test_a_round_that_happens_to_be_a_players_number_is_not_the_winner():
    text = "Round,White,Black,Result\n1,1,2,1-0\n1,3,,bye\n2,2,3,0-1\n2,1,,bye\n"
    assert points(text) == {"1": 2, "2": 0, "3": 2}


MATCHES = ["Ann,Ben,Ann,2-1-0", "Cy,Di,Di,2-0-0", "Ann,Di,Ann,2-0-0", "Ben,Cy,Ben,2-1-0"]


@pytest.mark.parametrize("heading", ["Record", "Tally", ""])
def test_match_scores_beside_the_winner_are_used_though_their_heading_is_unknown(heading):
    rows = [f"{1 + at // 2},{match}" for at, match in enumerate(MATCHES)]
    event = read("\n".join([f"Round,Player,Opponent,Winner,{heading}", *rows]))
    shares = values(tiebreak.standings(event, rules="mtg"), "GW")
    assert shares["Ann"] / shares["Di"] == pytest.approx((4 / 5) / (2 / 4))  # games won, of those played


def test_times_beside_the_winner_are_no_match_scores():
    rows = ["1,Ann,Ben,Ann,9:00", "1,Cy,Di,Di,9:00", "2,Ann,Di,Ann,11:00", "2,Ben,Cy,Ben,11:00"]
    text = "\n".join(["Round,Player,Opponent,Winner,At", *rows])
    assert not any(result.games for result in read(text).section().cards.results)


@pytest.mark.parametrize("start", [0, 1])
def test_row_numbers_with_no_heading_are_named_as_the_fault(start):
    heading, *games = GAMES.splitlines()
    text = "\n".join([heading, *(f"{at},{game}" for at, game in enumerate(games, start))])
    assert "give it a heading such as Row" in refusal(text)
    assert (points("Row," + text), doubts("Row," + text)) == (POINTS, [])


def test_commas_in_lined_up_games_do_not_leave_only_the_standings_below():
    text = """Round  White      Black      Result
1      Voss, Ann  Lee, Ben   1 - 0
1      Rook, Cy   Ash, Di    1 - 0
2      Ash, Di    Voss, Ann  0 - 1
2      Lee, Ben   Rook, Cy   1 - 0

Standings
Rank  Name       Pts
1     Voss, Ann  2
2     Lee, Ben   1
3     Rook, Cy   1
4     Ash, Di    0
"""
    buchholz = values(tiebreak.standings(read(text), tiebreaks="PTS,BH"), "BH")
    assert buchholz == {"Voss, Ann": 1, "Lee, Ben": 3, "Rook, Cy": 1, "Ash, Di": 3}
