"""Tables of names and points with no games. The players are invented."""

import csv
from fractions import Fraction

import pytest

import tiebreak
from tests.support import tables
from tests.support.cases import CASES, case, case_names

ROWS = [
    ["Rank", "Name", "Rating", "Pts", "Sex", "Born", "Club", "Fed", "Group", "TB1"],
    ["1", "Ada Lin", "1850", "4½", "f", "2011", "Rooks", "NOR", "U16", "12"],
    ["2", "Bo Tam", "1700", "3", "m", "1990", "Pawns", "SWE", "Open", "13.5"],
    ["3=", "Cy Orr", "1900", "3", "m", "2013", "Rooks", "NOR", "U14", "11"],
    ["3=", "Di Fox", "1500", "3", "f", "1970", "Pawns", "DEN", "Open", "11"],
    ["5", "Ed Poe", "1400", "0", "m", "2014", "Pawns", "NOR", "U12", "14"],
]
PLACES = [(1, "Ada Lin", 4.5), (2, "Bo Tam", 3), (3, "Cy Orr", 3), (3, "Di Fox", 3), (5, "Ed Poe", 0)]
SHEET = "Rank,Name,R1,R2,R3,Total\n1,Ada,0,1,1,2\n2,Bo,1,1,0,2\n3,Cy,½,,1,1½\n"
RUNNING = "Rank,Name,R1,R2,R3,Total\n1,Ada,0,1,2,2\n2,Bo,1,2,2,2\n3,Cy,½,,1½,1½\n"


def read(content, **options):
    return tiebreak.read(content if isinstance(content, bytes) else content.encode(), **options)


def ranked(content, **options):
    return tiebreak.standings(read(content), **options)


def places(table):
    return [(row.rank, row.name, row.values["PTS"]) for row in table]


def codes(table, level=None):
    return [notice.code for notice in table.notices if level in (None, notice.level)]


@pytest.mark.parametrize("name", case_names("prizes/*"))
def test_the_standings_of_the_prize_cases(name):
    if not (CASES / f"{name}.csv").exists():
        case(name)  # skips, or fails under CI
    text = (CASES / f"{name}.csv").read_text("utf-8")
    rows, table = list(csv.DictReader(text.splitlines())), ranked(text)
    assert places(table) == [(int(row["Rank"]), row["Name"], Fraction(row["Pts"])) for row in rows]
    assert [row.rating for row in table] == [int(row["Rating"] or 0) or None for row in rows]
    assert codes(table) == ["standings-alone"]


def with_spaces(rows):
    return "\n".join(map(" ".join, rows))


@pytest.mark.parametrize(
    "saved_as", [tables.as_csv, tables.as_html, tables.as_xlsx, tables.as_markdown, tables.as_columns, with_spaces]
)
def test_every_container_gives_the_tables_order_and_details(saved_as):
    table = ranked(saved_as(ROWS))
    assert places(table) == PLACES
    first = table[0]
    details = first.rating, first.sex, first.born, first.club, first.federation, first.group
    assert details == (1850, "f", 2011, "Rooks", "NOR", "U16")
    assert [row.decided_by for row in table] == ["PTS", "TB1", None, "PTS", None]
    assert codes(table) == ["standings-alone"]


@pytest.mark.parametrize(
    "text",
    [
        "Club night\n1. Ada Lin (1850) 4½\n2. Bo Tam 3\n3= Cy Orr 3 pts\n3= Di Fox - 3\n5. Ed Poe 0/5\n",
        "Pos Player Rating Score\n1 Ada Lin 1850 4.5\n2 Bo Tam 3\n3-4 Cy Orr 1900 3\n3-4 Di Fox 3\n5 Ed Poe 0\n",
        "Platz;Name;Punkte\n1.;Ada Lin;4,5\n2.;Bo Tam;3\n3.;Cy Orr;3\n;Di Fox;3\n5.;Ed Poe;0\n",
        "Name,Place,Score\nBo Tam,2,3\nAda Lin,1,4.5\nCy Orr,3,3\nEd Poe,5,0\nDi Fox,3,3\n",
        "Rank,Name,School,W,D,L,Pts\n1,Ada Lin,Elm,4,1,0,4.5\n2,Bo Tam,Oak,3,0,2,3\n3,Cy Orr,Ash,3,0,2,3\n"
        "3,Di Fox,Yew,2,2,1,3\n5,Ed Poe,Fir,0,0,5,0\n",
    ],
)
def test_standings_as_people_type_them(text):
    table = ranked(text)
    assert (places(table), table.warnings) == (PLACES, ())


def test_without_places_the_rows_order_stands():
    table = ranked("Name,Points\nZoe,2\nAda,2\nBo,1\n")
    assert places(table) == [(1, "Zoe", 2), (2, "Ada", 2), (3, "Bo", 1)]
    assert codes(table) == ["standings-alone-in-row-order"]


def test_players_whose_rows_look_like_a_heading_or_a_sum():
    table = ranked("Name,Points\nAda,3\nMax,2\nBo,1\nCy,0.5\nDi,0\nTotal,6.5\n")
    assert ([row.name for row in table], table.warnings) == (["Ada", "Max", "Bo", "Cy", "Di"], ())


def test_a_printed_column_never_overrules_the_places():
    table = ranked("Rank,Name,Pts,TB1\n1,Ada,2,3\n2,Bo,2,9\n3,Cy,1,4\n")
    assert [row.name for row in table] == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Rank,Name,Pts\n1,Ada,2\n2,Bo,3\n3,Cy,1\n", "order-against-points"),
        ("Rank,Name,Pts\n1,Ada,3\n1,Bo,2\n3,Cy,1\n", "order-against-points"),
        ("Name,Pts\nAda,1\nBo,3\n", "order-against-points"),
        ("Rank,Name,Pts\n1,Ada,3\n2,Bo,2\nDQ,Cy,2\n", "no-place"),
        ("Name,Pts\nAda,3\nBo,\nCy,2\nDi,1\n", "rows-unused"),
        ("Name,R1,R2,Total\nAda,1,0,1\nBo,0,1,1\nCy,0,0,0\n", "score-sheet-ties"),
        (SHEET + "4,Di,1,1,0,1\n", "rounds-miss-total"),
    ],
)
def test_doubts_are_questions(text, code):
    table = ranked(text)
    assert codes(table, "question") == [code]
    assert table.warnings


@pytest.mark.parametrize("points", ["", "two"])
def test_missing_points_are_never_zero(points):
    text = f"Rank,Name,Pts\n1,Ada,3\n2,Bo,{points}\n3,Cy,1\n"
    with pytest.raises(tiebreak.InputError, match="line 3: the points of Bo"):
        read(text)
    assert len(read(text, means="line 3=ignore").players) == 2


@pytest.mark.parametrize("text", [SHEET, RUNNING])
@pytest.mark.parametrize("code", ["PS", "CUM"])
def test_progressive_scores_from_each_rounds_points(text, code):
    assert [row.name for row in ranked(text)] == ["Ada", "Bo", "Cy"]
    table = ranked(text, tiebreaks=code)
    assert [(row.name, row.values[code]) for row in table] == [("Bo", 1 + 2 + 2), ("Ada", 0 + 1 + 2), ("Cy", 2.5)]
    assert places(ranked(text, after_round=1)) == [(1, "Bo", 1), (2, "Cy", 0.5), (3, "Ada", 0)]


def test_progressive_scores_need_the_rounds():
    with pytest.raises(tiebreak.OptionError, match="each round's points"):
        ranked(tables.as_csv(ROWS), tiebreaks="PS")


def test_the_arbiters_decisions_and_categories_apply():
    text = tables.as_csv(ROWS)
    assert places(ranked(text, exclude="Ada Lin"))[:2] == [(1, "Bo Tam", 3), (2, "Cy Orr", 3)]
    assert places(ranked(text, penalty="Ada Lin=2"))[3] == (4, "Ada Lin", 2.5)
    assert [row.name for row in ranked(text, only="sex=f")] == ["Ada Lin", "Di Fox"]


def test_a_play_off_parts_a_shared_place():
    assert [row.name for row in ranked(tables.as_csv(ROWS), playoff="Di Fox>Cy Orr")][2:4] == ["Di Fox", "Cy Orr"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["explain", "Ada"],
        ["audit"],
        ["compare"],
        ["standings", "-t", "BH"],
        ["standings", "-t", "ARO"],
        ["standings", "--format", "trf"],
        ["standings", "--scoring", "3-1-0"],
    ],
)
def test_what_needs_the_games_says_so(cli, saved, arguments):
    ran = cli(arguments[0], saved(SHEET, "final.csv"), *arguments[1:])
    assert ran.status
    assert "needs the games, and this file has standings alone" in " ".join(ran.err.split())


@pytest.mark.parametrize("format_", ["csv", "xlsx", "html", "markdown", "table"])
def test_the_standings_can_be_written_and_read_back(format_):
    assert places(ranked(tiebreak.export(ranked(tables.as_csv(ROWS)), format_))) == PLACES


def test_sections_are_events():
    text = "Open\nRank,Name,Pts\n1,Ada,2\n2,Bo,1\n\nJuniors\nRank,Name,Pts\n1,Cy,3\n2,Di,0\n"
    assert [player.name for player in read(text, event="Juniors").players] == ["Cy", "Di"]


UNKNOWN_CELLS = [
    lambda opponent, colour, result: f"{opponent}",
    lambda opponent, colour, result: f"<{opponent}|{result}>",
    lambda opponent, colour, result: f"q{opponent + 40}~{result}",
    lambda opponent, colour, result: f"{opponent + 40}w1",
]


@pytest.mark.parametrize("cell", UNKNOWN_CELLS, ids=range(len(UNKNOWN_CELLS)))
@pytest.mark.parametrize("headings", [[f"R{n}" for n in range(1, 6)], [f"Zug{n}" for n in range(1, 6)], [""] * 5])
@pytest.mark.parametrize("saved_as", [tables.as_csv, tables.as_html, tables.as_columns, with_spaces])
def test_a_crosstable_that_cannot_be_read_is_not_standings_alone(cell, headings, saved_as):
    rows = tables.crosstable(cell)
    rows[0][2:7] = headings
    with pytest.raises(tiebreak.InputError):
        read(saved_as(rows))


@pytest.mark.parametrize(
    "text",
    [
        "Name,1,2,3,Pts\nAda,,1,1,2\nBo,1,,0,1\nCy,0,1,,1\n",
        "Name,A,B,C,Pts\nAda,x,1,1,2\nBo,1,x,0,1\nCy,0,1,x,1\n",
        "Rank,Name,Pts\n1,Ada,1\n2,Bo,0\n\nRound,White,Black,Result\n1,Ada,Bo,1-O\n",
        "Name,Round,Score\nAda,1,1\nBo,1,0\nAda,2,1\nBo,2,0\n",
        "No,Name,Rating,Pts\n1,Ada,1850,0\n2,Bo,1700,0\n",
    ],
)
def test_other_tables_stay_refused(text):
    with pytest.raises(tiebreak.InputError):
        read(text)


def test_ignoring_the_rounds_leaves_standings_alone():
    text = tables.as_csv(tables.crosstable(UNKNOWN_CELLS[1]))
    assert read(text, column=[f"ignore={n}.Rd" for n in range(1, 6)]).section().is_standings_alone


def test_games_beside_standings_are_still_read():
    event = read("Rank,Name,Pts\n1,Ada,1\n2,Bo,0\n\nRound,White,Black,Result\n1,Ada,Bo,1-0\n")
    assert tiebreak.inspect(event).games == 1


def test_a_numbered_heading_of_points_is_no_total():
    with pytest.raises(tiebreak.InputError):
        read("Pos;Name;Club;Rating6Pts;TB1\n1.;Ada Lin;Elm;1850;3;5\n2.;Bo Ek;Oak;;2;5,5\n;Cy Dorn;Elm;1900;2;5,5\n")


def test_a_raised_digit_in_a_column_of_figures():
    text = "Rank,Name,Points,Lot 1x\n1,Ada Lin,4,2\n2,Bo Tam,3,²\n3,Cy Orr,2,1\n4,Di Poe,1,3\n"
    assert tiebreak.read(text.encode()).section().published.totals == (4, 3, 2, 1)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Spring Open: provisional standings\nRank,Name,Pts\n1,Ada,3\n2,Bo,2\n", "provisional standings"),
        ("Rank,Name,Pts,Provisional\n1,Ada,3,yes\n2,Bo,2,yes\n", "provisional standings"),
        ("Spring Open\nStandings (provisional)\nRank,Name,Pts\n1,Ada,3\n2,Bo,2\n", "provisional standings"),
        ("Zwischenstand\n" + SHEET, "provisional standings after round 3"),
        ("Rank,Name,Pts,Provisional\n1,Ada,3,yes\n2,Bo,2,no\n", "final standings"),
        ("Open for provisional ratings\nRank,Name,Pts\n1,Ada,3\n2,Bo,2\n", "final standings"),
    ],
)
def test_a_table_that_calls_itself_provisional_stays_so_and_so_do_its_prizes(text, title):
    event = read(tiebreak.save(read(text)).content)
    assert tiebreak.export(tiebreak.standings(event), "table").decode().splitlines()[0].lower().endswith(title)
    prizes = tiebreak.prizes(event, fund=b'version = 1\n[[category]]\nname = "Open"\nmoney = [50]\n')
    heading = tiebreak.export(prizes, "table").decode().splitlines()[0].lower()
    assert heading.endswith(title.replace("final ", "").replace("standings", "prizes"))
