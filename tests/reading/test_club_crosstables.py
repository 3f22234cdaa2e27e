"""Invented crosstables and grids, as clubs and schools type them. The points are added up from the cells."""

import pytest

import tiebreak
from tests.support.answers import values

NAMES = ["Ann Voss", "Bob Lee", "Cy Rook", "Di Ash"]
SWISS = ["2w1,3b½", "1b0,4w1", "4w1,1w½", "3b0,2b0"]
SWISS_POINTS = [1.5, 1, 1.5, 0]
GRID = "No,Name,1,2,3"


def table(heading, rows, names=NAMES):
    lines = [f"{at},{name},{row}" for at, (name, row) in enumerate(zip(names, rows, strict=False), 1)]
    return "\n".join([heading, *lines]) + "\n"


def read(text, **options):
    return tiebreak.read(text.encode(), **options)


def points(event):
    found = {row.name: row.values["PTS"] for row in tiebreak.standings(event, tiebreaks="PTS")}
    return [found[name] for name in NAMES[: len(found)]]


def doubts(event):
    return [notice for notice in event.notices if notice.level != "note"]


CLEAR = {
    "two scores in a cell": (
        table(GRID, ["X,1-0 ½-½,1-0 1-0", "0-1 ½-½,X,0-1 1-0", "0-1 0-1,1-0 0-1,X"]),
        [3.5, 1.5, 1],
    ),
    "three columns an opponent": (
        table("No,Name,1,,,2,,,3,,", ["X,X,X,1,1,½,0,1,1", "0,0,½,X,X,X,1,½,0", "1,0,0,0,½,1,X,X,X"]),
        [4.5, 2, 2.5],
    ),
    "sums with few twos": (table("No,Name,1,2,3,4", ["X,2,1,1", "0,X,1,1", "1,1,X,1", "1,1,1,X"]), [4, 2, 3, 3]),
    "noughts on the diagonal": (table(GRID, ["0,1,0.5", "0,0,1", "0.5,0,0"]), [1.5, 1, 0.5]),
    "a score for each round": (
        table("No,Name,R1,R2", ["1-0 v 2,½-½ v 3", "0-1 v 1,1-0 v 4", "1-0 v 4,½-½ v 1", "0-1 v 3,0-1 v 2"]),
        SWISS_POINTS,
    ),
    "the name of the school first": (
        table(
            "No,Name of school,Name of pupil,R1,R2",
            [f"{name},{row}" for name, row in zip(NAMES, SWISS, strict=True)],
            ["Oak", "Elm", "Fir", "Yew"],
        ),
        SWISS_POINTS,
    ),
}


@pytest.mark.parametrize("kind", CLEAR)
def test_a_clear_table_is_read_without_a_doubt(kind):
    text, expected = CLEAR[kind]
    event = read(text)
    assert (points(event), doubts(event)) == (expected, [])


def test_namesakes_on_adjacent_rows_are_two_players():
    rows = [f"{name},{row}" for name, row in zip(["Ann Voss", "Ann Voss", *NAMES[2:]], SWISS, strict=True)]
    assert len(read("\n".join(["Name,R1,R2", *rows])).players) == 4


def test_sums_while_the_second_cycle_is_played():
    rows = ["X,1.5,2,1", "0.5,X,1,0", "0,0,X,0.5", "1,1,0.5,X"]
    assert points(read(table("No,Name,1,2,3,4", rows))) == [4.5, 1.5, 0.5, 2.5]


def test_sums_of_three_games_once_the_user_says_that_they_are_no_matches():
    text = table(GRID, ["X,2.5,1", "0.5,X,1.5", "2,1.5,X"])
    assert [notice.code for notice in doubts(read(text))] == ["taken-as-teams"]
    assert points(read(text, teams=False)) == [3.5, 2, 3.5]


def test_either_colour_can_be_in_the_rows():
    text = table("No,Name,1,2,3,4", ["X,1-0,1-0,1-0", "1-0,X,1-0,1-0", "1-0,1-0,X,1-0", "0-1,0-1,1-0,X"])
    (doubt,) = doubts(read(text))
    settled = [read(text, column=answer.value) for answer in doubt.answers]
    assert [(points(event), doubts(event)) for event in settled] == [([4, 4, 3, 1], []), ([2, 2, 3, 5], [])]


def test_unknown_letters_in_a_grid_are_named_and_can_be_explained():
    assert points(read(table(GRID, ["X,S,U", "N,X,S", "U,N,X"]))) == [1.5, 1, 0.5]  # German
    text = table(GRID, ["X,Q,J", "Y,X,Q", "J,Y,X"])
    with pytest.raises(tiebreak.InputError, match="'q', 'y' and 'j'"):
        read(text)
    assert points(read(text, means=["Q=1", "J=½", "Y=0"])) == [1.5, 1, 0.5]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (table(GRID, ["X,1,1", "1,X,1", "0,0,X"]) + "\n" + table(GRID, ["X,0,0", "1,X,½", "1,½,X"]), "both won"),
        (table(GRID, ["X,1.5,2", "0,X,1.5", "0,0.5,X"]), "has '1.5' against Bob Lee .*who has '0'"),
        (table("No,Name,R1", ["zap Bob Lee", "ouch Ann Voss", "zap Di Ash", "ouch Cy Rook"]), "'zap' and 'ouch'"),
    ],
)
def test_a_refusal_names_the_true_cause(text, cause):
    with pytest.raises(tiebreak.InputError, match=cause):
        read(text)


def test_a_grid_that_says_win_draw_and_loss():
    event = tiebreak.read(b"No,Name,1,2,3\n1,Ada Lin,x,win,draw\n2,Bo Tam,loss,x,win\n3,Cy Orr,draw,loss,x\n")
    assert values(tiebreak.standings(event), "PTS") == {"1": 1.5, "2": 1, "3": 0.5}


def test_a_pairing_with_the_row_for_the_bye_is_a_bye_before_it_has_a_result():
    rows = "No,Name,R1,R2,R3\n1,Ada Lin,2w1,3b1,{}\n2,Bo Tam,1b0,{},3b\n3,Cy Orr,{},1w0,2w\n"
    with_a_row = tiebreak.read((rows.format("4w", "4w1", "4w1") + "4,BYE,3b0,2b0,1b\n").encode())
    in_words = tiebreak.read(rows.format("bye", "+", "+").encode())
    assert with_a_row.games == in_words.games


def test_rounds_that_are_only_paired_may_outnumber_those_played():
    event = read(table("No,Name,R1,R2,R3", ["2w1,3b,4w", "1b0,4w,3b", "4w½,1w,2w", "3b½,2b,1b"]))
    standings = tiebreak.standings(event)
    assert {row.name: row.values["PTS"] for row in standings} == dict(zip(NAMES, [1, 0, 0.5, 0.5], strict=True))
    assert standings.basis.provisional


def numbered(names):
    rows = [f"{at} {name},{row}" for at, (name, row) in enumerate(zip(names, SWISS, strict=True), 1)]
    return "\n".join(["Player,R1,R2", *rows])


def test_a_number_before_every_name_is_no_part_of_it():
    event = read(numbered(["IM Ann Voss", *NAMES[1:]]))
    assert (points(event), event.players[0].title) == (SWISS_POINTS, "IM")


def test_a_number_that_tells_names_apart_stays():
    event = read(numbered(["Platoon"] * 4))
    assert [player.name for player in event.players] == ["1 Platoon", "2 Platoon", "3 Platoon", "4 Platoon"]


@pytest.mark.parametrize(("mark", "worth"), [("0", 0), ("½", 0.5), ("1", 1)])
def test_a_saved_page_may_mark_a_bye_as_unplayed_before_its_points(mark, worth):
    cards = [
        [("cw", 2, "1"), ("cb", 3, "½")],
        [("cb", 1, "0"), ("cf", "BYE", mark)],
        [("cf", "BYE", mark), ("cw", 1, "½")],
    ]
    rows = ["<tr><th>N<th>Name<th>1<th>2"]
    for at, (name, card) in enumerate(zip(NAMES, cards, strict=False), 1):
        cells = [f'<td><div class="{how}">{other}</div><div class="res">{result}</div>' for how, other, result in card]
        rows.append(f"<tr><td>{at}<td>{name}{''.join(cells)}")
    event = read(f"<html><table>{''.join(rows)}</table></html>")
    assert (points(event), doubts(event)) == ([1.5, worth, 0.5 + worth], [])


def test_initials_may_be_the_codes_of_tie_breaks():
    text = "Name,SB,KS,DE,Pts\nSam Bell,x,0,1,1\nKim Shaw,1,x,1,2\nDan Eve,0,0,x,0\n"
    assert [row.name for row in tiebreak.standings(read(text))] == ["Kim Shaw", "Sam Bell", "Dan Eve"]
    assert tiebreak.standings(read(text)).basis.has_games


@pytest.mark.parametrize(
    "around",
    [
        "Venue: library. System: Swiss. Organiser: ECF.\n\n{}",
        "Rules: club. System: Swiss. Federation: ENG.\n\n{}",
        "{}\n| Prize | Amount |\n|---|---|\n| First | 50 |\n",
    ],
)
def test_other_text_is_not_taken_for_our_own_page_or_markdown(around):
    event = read(around.format(table("No,Name,R1,R2", SWISS)))
    assert values(tiebreak.standings(event), "PTS") == dict(zip("1234", SWISS_POINTS, strict=True))
