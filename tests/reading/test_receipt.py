"""Whatever a file holds is used, or is listed as left out; and what may be a game is asked about."""

import pytest

import tiebreak
from tests.support import tables

GAMES = "Round,White,Black,Result\n1,Ada,Ben,1-0\n1,Cy,Di,½-½\n2,Di,Ada,0-1\n2,Ben,Cy,1-0\n"


def questions(text, **options):
    event = tiebreak.read(text.encode(), **options)
    return [(notice.code, notice.place) for notice in event.notices if notice.level == "question"]


def left_out(text):
    return [(each["place"], each["text"]) for each in tiebreak.inspect(text.encode()).as_json()["left_out"]]


def test_a_clean_list_leaves_nothing_out():
    assert (questions(GAMES), left_out(GAMES)) == ([], [])


def test_a_remark_is_listed_and_not_asked_about():
    text = GAMES + "\nThanks to the caretaker\n"
    assert (questions(text), left_out(text)) == ([], [("line 7", "Thanks to the caretaker")])


def test_a_row_that_names_players_is_asked_about_until_it_is_ignored():
    text = GAMES + "\nAda and Cy played later\n"
    assert [place for _, place in questions(text)] == ["line 7"]
    assert questions(text, means="line 7=ignore") == []


def test_a_cell_past_the_heading_is_asked_about():
    text = GAMES.replace("1,Cy,Di,½-½", "1,Cy,Di,½-½,Ben")
    assert [place for _, place in questions(text)] == ["line 3"]


def test_a_column_option_that_has_no_effect_is_told():
    text = GAMES.replace("Result", "Result,Note").replace("0\n", "0,4\n")
    event = tiebreak.read(text.encode(), column="tiebreak=Note")
    assert [notice.code for notice in event.notices if notice.level != "note"] == ["role-unused"]


def test_a_grid_that_is_missing_from_the_events_is_asked_about():
    first = [["Name", "1", "2", "3", "Pts"], ["Ada", "x", "1", "1", "2"], ["Ben", "0", "x", "1", "1"]]
    first.append(["Cy", "0", "0", "x", "0"])
    broken = [["Eve", "x", "1", "0"], ["Fay", "1", "x", "0"]]
    page = tables.as_html(first).replace("</body>", "") + tables.as_html(broken)
    found = tiebreak.inspect(page.encode())
    assert len(found.events) > 1 or any(notice.level == "question" for notice in found.notices)


@pytest.mark.parametrize("name", ["Tim", "Draw", "Round", "White", "Result", "Total"])
def test_a_player_may_be_called_by_any_heading(name):
    event = tiebreak.read(GAMES.replace("Cy", name).encode())
    assert [(game.first, game.second) for game in event.games if name in game] == [(name, "Di"), ("Ben", name)]


def test_inspect_prints_what_was_left_out(cli, saved):
    assert "Thanks to the caretaker" in cli("inspect", saved(GAMES + "\nThanks to the caretaker\n", "a.csv")).out


def points(text, **options):
    return {row.name: row.values["PTS"] for row in tiebreak.standings(tiebreak.read(text.encode(), **options))}


POINTS = {"Ada": 2, "Ben": 1, "Cy": 0.5, "Di": 0.5}


@pytest.mark.parametrize("heading", ["Went first", "Reported by", "Loser"])
def test_a_column_that_names_a_player_is_not_the_winner_beside_one_that_is(heading):
    rows = ["1,Ada,Ben,Ben,Ada", "1,Cy,Di,Cy,draw", "2,Di,Ada,Di,Ada", "2,Ben,Cy,Cy,Ben"]
    assert points("\n".join([f"Round,Player 1,Player 2,{heading},Winner", *rows])) == POINTS


def test_a_name_under_another_heading_turns_no_result_round():
    assert points(GAMES.replace("Result", "Result,Yellow card").replace("Ben,1-0", "Ben,1-0,Ben")) == POINTS


def test_an_unknown_heading_over_winners_is_asked_about():
    text = "Round,White,Black,Toss\n1,Ada,Ben,Ada\n1,Cy,Di,Di\n2,Di,Ada,Ada\n2,Ben,Cy,Ben\n"
    assert [code for code, _ in questions(text)] == ["winner-column-guessed"]
    assert questions(text, column="winner=Toss") == []


def test_further_seats_are_asked_about_under_any_heading():
    rows = ["1,Ada,Ben,Eve,Fay,Ada", "1,Cy,Di,Gus,Hal,Cy", "2,Ada,Di,Fay,Gus,Di", "2,Cy,Ben,Hal,Eve,Ben"]
    assert questions("\n".join(["Round,White,Black,Red,Blue,Winner", *rows]))


@pytest.mark.parametrize("draw", ["0,5-0,5", "0,5"])
def test_a_decimal_comma_is_asked_about_under_further_headings(draw):
    text = GAMES.replace("Result", "Result,Opening,Notes").replace("½-½", draw)
    assert ("decimal-comma", "line 3") in questions(text)


@pytest.mark.parametrize(
    "row", ["Bye: Ed", "1;Ed;Flo;1-0", "Ivy Kay beat Jo Lam", "Group B\nName,A,B,C\nMo,,W,L\nNia,L,,D\nOli,W,D,"]
)
def test_a_result_of_new_players_is_asked_about(row):
    assert questions(f"{GAMES}\n{row}\n")


def test_a_legend_is_no_result():
    assert questions(f"{GAMES}\nW = win, D = draw, L = loss\n") == []


def test_a_player_may_be_called_by_a_verb():
    rows = "Round,White,Black,Result\n1,Drew,Ana,Drew won\n1,Bo,Cy,Bo won\n2,Bo,Drew,Drew won\n2,Ana,Cy,Cy won\n"
    assert points(rows) == {"Drew": 2, "Bo": 1, "Cy": 1, "Ana": 0}
    assert points("Round 1\nDrew drew with Ana\nBo beat Cy\n") == {"Drew": 0.5, "Ana": 0.5, "Bo": 1, "Cy": 0}


def test_who_beat_whom_gives_no_colours():
    table = tiebreak.standings(tiebreak.read(b"Round 1\nAna beat Bo\nCy beat Di\n"), tiebreaks="BPG")
    assert "lacks-colours" in [notice.code for notice in table.notices]


@pytest.mark.parametrize(
    "text",
    [
        "No,Name,R1,R2\n1,Ana,W2,P3\n2,Bo,L1,D4\n3,Cy,W4,P1\n4,Di,L3,D2\n",
        "Round,Player 1,Player 2,Winner\n1,Ana,Bo,1\n1,Cy,Di,0\n2,Cy,Ana,2\n2,Di,Bo,1\n",
    ],
)
def test_a_mark_with_two_meanings_is_refused(text):
    with pytest.raises(tiebreak.InputError):
        tiebreak.read(text.encode())


def test_a_number_does_not_give_a_player_the_details_of_a_brother():
    table = b"No,Name,R1\n1,Ana Roy,W2\n2,Bo Kent,L1\n"
    event = tiebreak.read(table, players=b"No,Name,Rating\n1,Zoe Roy,800\n2,B. Kent,900\n")
    assert [player.rating for player in event.players] == [None, 900]
    assert "not-listed" in [notice.code for notice in event.notices]


def test_dashes_all_over_a_grid_are_pairs_who_never_met():
    text = "Name,1,2,3,4\nAda,X,1,-,1\nBen,0,X,1,-\nCy,-,0,X,½\nDi,0,-,½,X\n"
    table = tiebreak.standings(tiebreak.read(text.encode()), system="swiss", tiebreaks="BH")
    assert table[0].values == {"PTS": 2, "BH": 1 + 0.5}


def test_a_winner_whose_name_marks_the_draws_of_others_is_asked_about():
    text = "Round,White,Black,Winner\n1,Tie,Ben,Tie\n1,Cy,Di,Tie\n2,Di,Tie,Di\n2,Ben,Cy,Ben\n"
    assert (questions(text), questions(text, means="Tie=Tie")) == ([("name-or-result", "line 2")], [])


def test_standings_below_the_games_are_no_games_but_a_game_among_them_is_asked_about():
    standings = "\nRank,Name,Pts,DE,Wins\n1,Ada,2,-,2\n2,Ben,1,-,1\n3=,Cy,0.5,-,0\n3=,Di,0.5,-,0\n"
    assert questions(GAMES + standings) == []
    assert questions(GAMES + standings + "3,Ada,1,-,0,Eve\n") == [("rows-unused", "line 12")]
