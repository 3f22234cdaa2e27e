"""Invented lists of matches, as card and board games export them. The expected figures are counted from MATCHES."""

import pytest

import tiebreak
from tests.support import tables
from tests.support.answers import values
from tests.support.card_lists import ANNS_GAMES, DECKS, MATCHES, POINTS, anns_games, ranked, rows
from tests.support.reading import read, refusal


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Round,team1name,team2name,team1wins,team2wins", "{r},{a},{b},{x},{y}"),
        ("Round,Player A,Player B,Player A Score,Player B Score", "{r},{a},{b},{x},{y}"),
        ("Round,Player A,Player B,A Wins,B Wins", "{r},{a},{b},{x},{y}"),
        ("Ronda,Jugador 1,Jugador 2,Puntos Jugador 1,Puntos Jugador 2", "{r},{a},{b},{x},{y}"),
        ("Round,P1,P2,P1 Wins,P2 Wins,Draws", "{r},{a},{b},{x},{y},0"),
        ("Round,Player 1,Player 2,Player 1 Game Wins,Player 2 Game Wins,Game Draws", "{r},{a},{b},{x},{y},0"),
        ("Round,Player,Opponent,Wins,Losses,Draws", "{r},{a},{b},{x},{y},0"),
        ("Round,Player,Opponent,Games Lost,Games Won", "{r},{a},{b},{y},{x}"),
        ("Round,Player,Score,Opponent,Opponent Score", "{r},{a},{x},{b},{y}"),
        (
            "round,player1_id,player1_deck,player1_name,player1_wins,player2_id,player2_deck,player2_name,player2_wins",
            "{r},{i},{d},{a},{x},{j},{e},{b},{y}",
        ),
        ("Round,Player 1,Player 2,P1 Points,P2 Points,P1 Wins,P2 Wins", "{r},{a},{b},<3,0|0,3|1,1>,{x},{y}"),
        ("Round,Player 1,Player 2,Winner,Player 1 Wins,Player 2 Wins", "{r},{a},{b},<{a}|{b}|Draw>,{x},{y}"),
        ("Round,Player,Opponent,Result,Score", "{r},{a},{b},<Win|Loss|Draw>,{x}-{y}"),
        ("Round,Player,Opponent,Result,Wins,Losses", "{r},{a},{b},<1-0|0-1|½-½>,{x},{y}"),
        (
            "Round,Player,Opponent,Outcome,ResultString",
            "{r},{a},{b},<{a} won,{a} won {x}-{y}-0|{b} won,{b} won {y}-{x}-0|Draw,1-1-0 Draw>",
        ),
        ("Round,Winner,Loser,Winner Score,Loser Score", "{r},<{a},{b},{x},{y}|{b},{a},{y},{x}|{a},{b},1,1>"),
        ("Round 1", "{a} (3 pts) vs {b} (0 pts)\n<{a} wins {x}-{y}|{b} wins {y}-{x}|Draw 1-1>"),
        ("Round 1", "{a} vs {b}: <{a} won {x}-{y}-0|{b} won {y}-{x}-0|1-1-0 Draw>"),
    ],
)
def test_the_games_of_each_match_are_kept(heading, row):
    text = f"{heading}\n{rows(row)}"
    if heading == "Round 1":
        text = "\n".join(f"Round {n}\n{rows(row, MATCHES[3 * n - 3 : 3 * n])}" for n in (1, 2, 3))
    table = ranked(text)
    assert (values(table, "PTS"), anns_games(table)) == (POINTS, ANNS_GAMES)


@pytest.mark.parametrize("result", ["<1WIN|2WIN|DRAW>", "<Player 1 Win|Player 2 Win|Draw>", "<P1|P2|Draw>"])
@pytest.mark.parametrize("heading", ["Result", "Winner"])
def test_the_winner_may_be_named_by_seat(heading, result):
    text = f"Round,Player 1 Name,Player 2 Name,{heading}\n" + rows("{r},{a},{b}," + result)
    assert values(ranked(text), "PTS") == POINTS


def test_a_player_who_is_called_player_1_is_no_seat():
    table = ranked("Round,White,Black,Winner\n1,Player 2,Player 1,Player 1\n1,Player 3,Player 4,Player 3")
    assert values(table, "PTS") == {"Player 1": 3, "Player 2": 0, "Player 3": 3, "Player 4": 0}


def test_ids_stand_for_players_who_have_no_names():
    text = "round,player1_id,player2_id,winner_id\n" + rows("{r},{i},{j},<{i}|{j}|tie>")
    assert values(ranked(text), "PTS") == {str(101 + at): POINTS[name] for at, name in enumerate(DECKS)}


def test_a_column_of_zeros_is_not_the_result():
    text = "Round,Player 1,Player 2,Left,Right,Extra\n" + rows("{r},{a},{b},{x},{y},0")
    assert "white_score=HEADING" in refusal(text)


def test_ones_and_zeros_under_an_unknown_heading_are_a_question():
    text = "Round,Player 1,Player 2,On the play\n" + rows("{r},{a},{b},<1|0|1>")
    assert [notice.code for notice in read(text).notices] == ["ones-and-zeros"]
    assert not read(text, column=["result=On the play"]).notices


def test_records_so_far_are_not_the_games_of_a_match():
    text = "Round,Player,Opponent,Result,Wins,Losses\n1,Ann,Bob,win,1,0\n1,Cy,Di,loss,0,1\n"
    text += "2,Ann,Di,loss,1,1\n2,Bob,Cy,win,1,1\n3,Ann,Cy,win,2,1\n3,Di,Bob,loss,2,1"
    assert values(ranked(text), "PTS") == {"Ann": 6, "Bob": 6, "Cy": 0, "Di": 6}


@pytest.mark.parametrize("heading", ["Result", "Winner"])
def test_games_that_contradict_the_winner_are_refused(heading):
    text = f"Round,Player 1,Player 2,{heading},P1 Wins,P2 Wins\n" + rows("{r},{a},{b},<{a}|{b}|Draw>,{x},{y}")
    assert "line 10" in refusal(text.replace("Bob,Cy,Bob", "Bob,Cy,Cy"))


def test_a_draw_at_no_games_each_is_a_draw():
    text = "Round,Player 1,Player 2,Winner,P1 Wins,P2 Wins\n" + rows("{r},{a},{b},<{a}|{b}|Draw>,{x},{y}")
    assert values(ranked(text.replace("Draw,1,1", "Draw,0,0")), "PTS") == POINTS


@pytest.mark.parametrize("heading", ["Deck", "Commander"])
def test_standings_with_decks_are_not_games_of_players_against_decks(heading):
    lines = [f"{name},{DECKS[name]},{POINTS[name]},{POINTS[name] // 3},{3 - POINTS[name] // 3}" for name in DECKS]
    assert read("\n".join([f"Player,{heading},Points,Wins,Losses", *lines])).section().is_standings_alone


def test_someone_who_won_a_game_is_no_bye():
    matches = [(1, "Ann", "Bob", 2, 1), (1, "Cy", "Di", 2, 0), (2, "Cy", "Bob", 2, 0), (2, "Di", "Ann", 2, 0)]
    assert values(ranked("Round,White,Black,Result\n" + rows("{r},{a},{b},{x}-{y}", matches)), "PTS")["Bob"] == 0


def test_a_name_may_be_a_hashtag():
    text = "Round,White,Black,Result\n" + rows("{r},{a},{b},{x}-{y}")
    assert values(ranked(text.replace("Ann", "#blunders")), "PTS")["#blunders"] == 9
    assert "spreadsheet's error" in refusal(text.replace("Ann", "#NV"))


def test_the_first_round_may_be_named_in_the_heading():
    later = (f"Round {n}\n" + rows("Table 1,{a},{b},{x}-{y}", MATCHES[3 * n - 3 : 3 * n]) for n in (2, 3))
    text = "\n".join(["Round 1,Player 1,Player 2,Result", rows("Table 1,{a},{b},{x}-{y}", MATCHES[:3]), *later])
    assert values(ranked(text), "PTS") == POINTS


def test_a_sheet_with_no_rounds_is_not_joined_to_one_that_has_them():
    games = [line.split(",") for line in ["Round,White,Black,Result", *rows("{r},{a},{b},{x}-{y}").splitlines()]]
    friendlies = [["White", "Black", "Result"], ["Ann", "Gus", "1-0"], ["Gus", "Bob", "0-1"]]
    assert read(tables.as_xlsx(Friendlies=friendlies, **{"Week 7": games})).section_names == ("Friendlies", "Week 7")


def test_a_round_robin_may_all_be_called_round_1():
    games = ["Ann,Bob,1-0", "Ann,Cy,½-½", "Di,Ann,0-1", "Bob,Cy,1-0", "Bob,Di,0-1", "Cy,Di,½-½"]
    table = tiebreak.standings(read("\n1,".join(["Round,White,Black,Result", *games])))
    assert values(table, "PTS") == {"Ann": 2.5, "Bob": 1, "Cy": 1, "Di": 1.5}
    assert "already has another game" in refusal("\n1,".join(["Round,White,Black,Result", *games[:2], "Di,Eve,1-0"]))


def test_a_posted_round_may_have_table_numbers_and_a_bye():
    text = "Round 1\n1\nAnn vs Bob\nBob wins 2-1\n2\nCy vs --- Bye ---\nRound 2\n1\nBob (3 pts) vs Cy (3 pts)\n"
    text += "Cy wins 2-0\n2\nAnn (0 pts) vs --- Bye ---"
    table = tiebreak.standings(read(text), rules="mtg")
    assert values(table, "PTS") == {"Ann": 3, "Bob": 3, "Cy": 6}
