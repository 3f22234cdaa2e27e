"""One invented evening of three games, as people write it down."""

import json

import pytest

import tiebreak
from tests.support.answers import values

GAMES = [
    (1, {"Ann Lee": 10, "Bob Orr": 7, "Cy Poe": 5, "Di Roe": 6}),
    (2, {"Ann Lee": 4, "Bob Orr": 10, "Cy Poe": 8}),
    (3, {"Bob Orr": 10, "Cy Poe": 3, "Di Roe": 9, "Ann Lee": 8}),
]
WINS = {"Bob Orr": 2, "Ann Lee": 1, "Cy Poe": 0, "Di Roe": 0}
SCORES = {"Ann Lee": 22, "Bob Orr": 27, "Cy Poe": 16, "Di Roe": 15}


def in_order(scores):
    return sorted(scores, key=scores.get, reverse=True)


def seats(heading, row):
    lines = (
        row.format(n=n, name=name, score=score, place=place, won="yes" if place == 1 else "", winner=in_order(own)[0])
        for n, own in GAMES
        for name, score in own.items()
        for place in [in_order(own).index(name) + 1]
    )
    return "\n".join([heading, *lines])


def tables(heading, cells):
    return "\n".join([heading, *(",".join(map(str, [n, *cells(own)])) for n, own in GAMES)])


def padded(cells):
    return [*cells, *[""] * (4 - len(cells))]


WITH_SCORES = {
    "plain": seats("Round,Table,Player,Score", "{n},1,{name},{score}"),
    "German": seats("Runde;Tisch;Name;Punkte", "{n};A;{name};{score}"),
    "games": seats("Game\tPlayer\tVP", "{n}\t{name}\t{score}"),
    "dates": seats("Date,Player,Points", "2026-03-0{n},{name},{score}"),
    "and places": seats("Round,Pod,Place,Player,Score", "{n},1,{place},{name},{score}"),
    "titles": "Table,Player,Score\n"
    + "\n".join(f"Round {n}\n" + "\n".join(f"1,{name},{score}" for name, score in own.items()) for n, own in GAMES),
    "abreast": tables(
        "Round,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4",
        lambda own: [cell for seat in own.items() for cell in seat],
    ),
    "names first": tables(
        "Game,P1,P2,P3,P4,P1 score,P2 score,P3 score,P4 score", lambda own: padded(own) + padded(own.values())
    ),
    "a column each": tables("Game," + ",".join(SCORES), lambda own: [own.get(name, "") for name in SCORES]),
    "JSON": json.dumps(
        {"rounds": [{"tables": [{"players": [{"name": k, "score": v} for k, v in own.items()]}]} for _, own in GAMES]}
    ),
}
WITHOUT_SCORES = {
    "places": seats("Round,Table,Player,Place", "{n},1,{name},{place}."),
    "a tick": seats("Round,Table,Player,Winner", "{n},1,{name},{won}"),
    "the winner's name": tables(
        "Round,Player 1,Player 2,Player 3,Player 4,Winner", lambda own: [*padded(own), in_order(own)[0]]
    ),
    "in order": tables("Game,1st,2nd,3rd,4th", in_order),
}


@pytest.mark.parametrize("name", WITH_SCORES | WITHOUT_SCORES)
def test_each_way_gives_the_same_table(name):
    table = tiebreak.standings(tiebreak.read((WITH_SCORES | WITHOUT_SCORES)[name].encode()))
    assert (table.basis.rules, values(table, "PTS"), table.warnings) == ("tabletop", WINS, ())
    assert name in WITHOUT_SCORES or values(table, "SCORE") == SCORES


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("2,1,Cy Poe", "2,1,Ann Lee", r"Ann Lee has two seats at table 1 \(line 6\)"),
        ("Cy Poe,8", "Cy Poe,", r"Cy Poe has no score at table 1 \(line 6\)"),
        ("Cy Poe,8", "Cy Poe,lots", r"'lots' is no score, for Cy Poe at table 1"),
        ("2,1,Cy Poe", "2,1,", r"no name beside it at table 1 \(line 6\)"),
        ("\n3,1,", "\n2,2,", "round 2, the table of Bob Orr, .* already has another game"),
    ],
)
def test_a_fault_names_its_table(old, new, says):
    with pytest.raises(tiebreak.InputError, match=says):
        tiebreak.read(WITH_SCORES["plain"].replace(old, new).encode())


def test_a_table_with_no_scores_yet_is_still_playing():
    text = WITH_SCORES["plain"] + "\n3,2,Ed,\n3,2,Flo,\n3,2,Gus,"
    table = tiebreak.standings(tiebreak.read(text.encode()))
    assert (table.basis.provisional, "Ed, Flo and Gus in round 3" in " ".join(table.warnings)) == (True, True)


def test_everyones_points_in_a_round_are_not_one_table():
    text = "Round,Player,Points\n1,Ann,1\n1,Bob,0\n1,Cy,1\n1,Di,0\n2,Ann,1\n2,Bob,1\n2,Cy,0\n2,Di,0"
    with pytest.raises(tiebreak.InputError):
        tiebreak.read(text.encode())
