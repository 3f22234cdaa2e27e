"""An invented crosstable, list and players file mean the same however they are saved."""

import re

import pytest

import tiebreak
from tests.support import generate, tables

PLAYERS = list(tables.CARDS)
DETAILS = {
    player: {
        "rating": 2269 - 97 * player,
        "title": {1: "FM", 2: "WIM"}.get(player, ""),
        "federation": ["AUT", "AUS", "NOR"][player % 3],
        "fide_id": str(990_000_100 + player),
        "sex": "mf"[player % 2],
        "born": 1975 + 3 * player,
        "club": ["Rook & Pawn", "Caïssa", "Springer Süd"][player % 3],
    }
    for player in PLAYERS
}
HEADINGS = {
    "Rating": "rating",
    "Title": "title",
    "Federation": "federation",
    "FIDE ID": "fide_id",
    "Sex": "sex",
    "Born": "born",
    "Club": "club",
}
COLUMNS = {heading: {player: str(DETAILS[player][key]) for player in PLAYERS} for heading, key in HEADINGS.items()}
CROSSTABLE = tables.crosstable(**COLUMNS)
LIST = tables.pairing_list()
PLAYERS_FILE = [["No.", "Name", *COLUMNS]]
PLAYERS_FILE += [[str(p), tables.name(p), *(column[p] for column in COLUMNS.values())] for p in PLAYERS]


def saved(rows, encoding="utf-8", **dialect):
    return tables.as_csv(rows, **dialect).encode(encoding)


def each_cell(change, **dialect):
    return lambda rows: saved([[change(cell) for cell in row] for row in rows], **dialect)


def thousands(separator, **dialect):
    ratings = set(COLUMNS["Rating"].values())
    return each_cell(lambda cell: f"{cell[0]}{separator}{cell[1:]}" if cell in ratings else cell, **dialect)


def halves(half, **dialect):
    """Totals and the results in a list; a crosstable's own cells, such as 7b½, stay as their program wrote them."""

    def change(cell):
        if cell == "½-½":
            return f"{half}-{half}"
        return re.sub(r"^(\d+)\.5$", r"\1" + {"0,5": ",5", "½": "½"}.get(half, ".5"), cell)

    return each_cell(change, **dialect)


def padded(rows):
    width = max(map(len, rows))
    return [[*row, *[""] * (width - len(row))] for row in rows]


WAYS = {
    "as it was": saved,
    "semicolons": lambda rows: saved(rows, delimiter=";"),
    "tabs": lambda rows: saved(rows, delimiter="\t"),
    "every cell quoted": lambda rows: saved(rows, quoting=1),
    "Unix line ends": lambda rows: saved(rows, lineterminator="\n"),
    "UTF-8 with a mark": lambda rows: saved(rows, "utf-8-sig"),
    "UTF-16 with tabs": lambda rows: saved(rows, "utf-16", delimiter="\t"),
    "Windows-1252": lambda rows: saved(rows, "cp1252", delimiter=";"),
    "workbook": tables.as_xlsx,
    "OpenDocument": tables.as_ods,
    "upper case": each_cell(str.upper),
    "lower case": each_cell(str.lower),
    "spaces around cells": each_cell(lambda cell: f" {cell} ", delimiter=";"),
    "2 172": thousands(" ", delimiter=";"),
    "2 172 with a no-break space": thousands("\N{NO-BREAK SPACE}", delimiter=";"),
    "2.172": thousands(".", delimiter=";"),
    "2,172": thousands(","),
    "1,5": halves("0,5", delimiter=";"),
    "1,5 between commas": halves("0,5"),
    "1.5": halves("0.5"),
    "1½": halves("½"),
    "1/2": halves("1/2"),
    "titles": lambda rows: saved(padded([["Autumn Open 2025"], ["Town hall, 16 September"], [], *rows])),
    "a title with no separators": lambda rows: b"Autumn Open, 2025\r\n" + saved(rows, delimiter=";"),
    "empty rows": lambda rows: saved(padded([[], *rows[:4], [], [], *rows[4:], []])),
    "blank lines": lambda rows: saved([each for row in rows for each in (row, [])]),
    "empty columns": lambda rows: saved([["", *row[:2], "", *row[2:], ""] for row in rows]),
}
every_way = pytest.mark.parametrize("save", WAYS.values(), ids=WAYS)


def standings(event):
    table = tiebreak.standings(event, tiebreaks="PTS,BH,SB,ARO", unrated=1400)
    return {row.name.casefold(): (row.rank, dict(row.values)) for row in table}


def folded(details):
    return {key: value.casefold() if isinstance(value, str) else value for key, value in details.items()}


def check(event, clean):
    assert not [notice.message for notice in event.notices if notice.level == "question"]
    table = standings(event)
    points = {tables.name(player).casefold(): generate.points(card) for player, card in tables.CARDS.items()}
    assert {name: values["PTS"] for name, (_, values) in table.items()} == points
    assert table == standings(clean)
    read = {p.name.casefold(): folded({key: getattr(p, key) for key in HEADINGS.values()}) for p in event.players}
    assert read == {tables.name(player).casefold(): folded(details) for player, details in DETAILS.items()}


@pytest.fixture(scope="module")
def clean_list():
    return tiebreak.read(saved(LIST), players=saved(PLAYERS_FILE))


@every_way
def test_a_crosstable(save):
    check(tiebreak.read(save(CROSSTABLE)), tiebreak.read(saved(CROSSTABLE)))


@every_way
def test_a_list(save, clean_list):
    check(tiebreak.read(save(LIST), players=saved(PLAYERS_FILE)), clean_list)


@every_way
def test_a_players_file(save, clean_list):
    check(tiebreak.read(saved(LIST), players=save(PLAYERS_FILE)), clean_list)


SMALL = "No,Name,R1,R2\n3,Ann,1w1,2b1\n1,Bob,3b0,4w1\n4,Cyd,2w0,1b0\n2,Dan,4b1,3w0\n"


@pytest.mark.parametrize(
    "text",
    [re.sub(r"(?m)^[0-9]", r"\g<0>.0", SMALL), re.sub("[0-9]", lambda digit: chr(0xFF10 + int(digit[0])), SMALL)],
    ids=["numbers with decimals", "wide digits"],
)
def test_other_ways_of_writing_a_number(text):
    table = tiebreak.standings(tiebreak.read(text.encode()))
    assert {row.name: row.values["PTS"] for row in table} == {"Ann": 2, "Bob": 1, "Cyd": 0, "Dan": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Round,White,Black,Result\n", "no rows under it"), ("Round,Black,Result\n1,Ann,1-0\n1,Bob,0-1\n", "one player")],
)
def test_a_part_that_is_missing_is_named(text, cause):
    with pytest.raises(tiebreak.InputError, match=cause):
        tiebreak.read(text.encode())
