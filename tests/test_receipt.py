"""Whatever a file holds is used, or is listed as left out; and what may be a game is asked about."""

import pytest

import tiebreak
from tests import tables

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
