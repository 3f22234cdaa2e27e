"""`Rank` and `Ranking` head places in some languages, and ratings in others. The generated players are invented."""

from string import ascii_lowercase

import pytest

import tiebreak
from tests.support import tables
from tests.support.cases import case_file

PLAYERS = 400  # so many that their places are as high as some ratings, and not all in the rows that are sampled
NUMBERS = range(1, PLAYERS + 1)


def name(number):
    return "P" + "".join(ascii_lowercase[int(digit)] for digit in f"{number:03}")


def rating(number):
    return 2400 - 3 * number


def cells(number):
    """The even numbers beat the odd ones, and the last number is first."""
    won = number % 2 == 0
    return {
        "Rank": (PLAYERS - number) // 2 + 1 + (0 if won else PLAYERS // 2),
        "No.": number,
        "Name": name(number),
        "Rating": rating(number),
        "Ranking": rating(number),
        "Ranking (world)": 500 + 7 * number,
        "Rating rank": number,
        "FIDE rank": 500 + 7 * number,
        "Grade": number % 12 + 1 if number > 350 else "",
        "Elo": "",
        "FIDE": 0,
        "Blitz": rating(number) - 50,
        "Start": number,
        "R1": f"{number - 1}w1" if won else f"{number + 1}b0",
        "Pts": int(won),
    }


def table(headings):
    rows = [[str(cells(number)[heading]) for heading in headings.split(",")] for number in NUMBERS]
    return tables.as_csv([headings.split(","), *rows]).encode()


def ratings(event):
    return {player.name: player.rating for player in event.players}


RATED, UNRATED = {name(number): rating(number) for number in NUMBERS}, dict.fromkeys(map(name, NUMBERS))


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        ("Rank,No.,Name,Rating,R1,Pts", RATED),
        ("No.,Name,Ranking,R1,Pts", RATED),
        ("Rank,No.,Name,Ranking,R1,Pts", RATED),
        ("No.,Name,Ranking (world),Rating,R1,Pts", RATED),
        ("No.,Name,FIDE rank,Rating,R1,Pts", RATED),
        ("No.,Name,Grade,Rating,R1,Pts", RATED),
        ("No.,Name,Elo,Ranking,R1,Pts", RATED),
        ("No.,Name,FIDE,Ranking,R1,Pts", RATED),
        ("No.,Name,Ranking,Blitz,R1,Pts", RATED),
        ("No.,Name,Rating rank,R1,Pts", UNRATED),
        ("Rank,No.,Name,R1,Pts", UNRATED),
        ("No.,Name,R1,Pts,Rank", UNRATED),
        ("Name,Pts,Rank", UNRATED),
    ],
)
def test_places_are_no_ratings(headings, expected):
    assert ratings(tiebreak.read(table(headings))) == expected


def test_nor_are_they_in_a_list_of_players():
    assert ratings(tiebreak.read(table("No.,Name,R1"), players=table("Rank,Name,Rating"))) == RATED


def test_nor_in_a_list_of_games():
    games = [["1", name(at), str(at), name(at + 1), str(at + 1), "1-0"] for at in NUMBERS[::2]]
    text = tables.as_csv([["Round", "White", "White rank", "Black", "Black rank", "Result"], *games])
    assert ratings(tiebreak.read(text.encode())) == UNRATED


def test_a_real_table_has_the_ratings_that_it_prints():
    path = case_file("real/swiss-manager-san-sebastian-three-cells.csv")
    rows = [line.split(";") for line in path.read_text("latin-1").splitlines()]
    printed = [int(row[4] or 0) or None for row in rows if len(row) > 4 and row[1].isdigit()]
    assert [player.rating for player in tiebreak.read(path).players] == printed


def test_a_list_of_games_with_both_keeps_its_ratings():
    sides = [[name(at), str(at), str(rating(at))] for at in NUMBERS]
    games = [["1", *white, *black, "1-0"] for white, black in zip(sides[::2], sides[1::2], strict=True)]
    heading = ["Round", "White", "White rank", "White rating", "Black", "Black rank", "Black rating", "Result"]
    assert ratings(tiebreak.read(tables.as_csv([heading, *games]).encode())) == RATED


def test_start_numbers_are_no_start_scores():
    event = tiebreak.read(table("No.,Name,R1"), players=table("Name,Start,Rating"))
    assert {row.values["PTS"] for row in tiebreak.standings(event)} == {0, 1}
    assert "Start" in event.warnings[0]


def test_start_scores_may_all_differ():
    games = b"Round,White,Black,Result\n1,Ann,Bob,0-1\n1,Cid,Dan,1-0\n"
    event = tiebreak.read(games, players=b"Name,Start\nAnn,22\nBob,20\nCid,19\nDan,15\n")
    assert [row.values["PTS"] for row in tiebreak.standings(event)] == [22, 21, 20, 15]
