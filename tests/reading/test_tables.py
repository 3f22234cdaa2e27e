"""One invented event in many containers and dialects must rank as its TRF does."""

import io
import random
from datetime import date

import pytest
import xlsxwriter

import tiebreak
from tests.support import generate, tables
from tests.support.answers import values
from tests.support.reading import read, refusal
from tests.support.tables import (
    CARDS,
    as_columns,
    as_csv,
    as_html,
    as_markdown,
    as_ods,
    as_xlsx,
    crosstable,
    pairing_list,
)

CODES = "BH/C1,SB,PS,WON,REP,DE"


def figures(event, codes=CODES):
    return {row.name.casefold(): (row.rank, row.values) for row in tiebreak.standings(event, tiebreaks=codes)}


def expected(cards=CARDS, codes=CODES, **header):
    table = tiebreak.standings(read(generate.trf(cards, **header)), tiebreaks=codes)
    return {tables.name(int(row.id)).casefold(): (row.rank, row.values) for row in table}


def test_the_sample_has_every_kind_of_round():
    assert {cell[2] for card in CARDS.values() for cell in card} == set("1=0+-UHZ")


def padded(rows):
    return [["Club night"], [], *(each for row in rows for each in (row, [""] * len(row))), ["Thanks to all"]]


SAVED = {
    "csv": as_csv,
    "semicolons and decimal commas": lambda rows: as_csv(
        [[c.replace(".5", ",5") for c in r] for r in rows], delimiter=";"
    ),
    "tabs in utf-16": lambda rows: as_csv(rows, delimiter="\t").encode("utf-16"),
    "windows-1252": lambda rows: as_csv(rows).encode("cp1252"),
    "old mac line ends": lambda rows: as_csv(rows, lineterminator="\r"),
    "capitals": lambda rows: as_csv(rows).upper(),
    "titles and empty rows": lambda rows: as_csv(padded(rows)),
    "heading repeated": lambda rows: as_csv([*rows[:6], rows[0], *rows[6:]]),
    "markdown": as_markdown,
    "html": as_html,
    "lined up": as_columns,
    "preformatted": lambda rows: f"<html><pre>{as_columns(rows)}</pre></html>",
    "xlsx": lambda rows: as_xlsx([["Notes"]], padded(rows)),
    "xls": tables.as_xls,
    "ods": as_ods,
}


@pytest.mark.parametrize("save", SAVED)
def test_a_crosstable_in_each_container(save):
    assert figures(read(SAVED[save](crosstable()))) == expected()


@pytest.mark.parametrize(
    ("name", "saved_as", "told"),
    [
        *(("Sørensen Zoé", encoding, None) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("Dvořák Jiří", "utf-8", None),
        ("Иванова Анна", "utf-8", None),
        ("Dvořák Jiří", "cp1250", "cp1250"),
        ("Иванова Анна", "cp1251", "cp1251"),
    ],
)
def test_names_and_halves_keep_their_spelling(name, saved_as, told):
    text = as_csv(crosstable()).replace(tables.name(1), name)
    if told:
        text = text.replace("½", "=")  # These code pages have no ½.
    event = read(text.encode(saved_as, "replace"), encoding=told)
    assert figures(event)[name.casefold()] == expected()[tables.name(1).casefold()]


@pytest.mark.parametrize("save", SAVED)
def test_a_pairing_list_in_each_container(save):
    assert figures(read(SAVED[save](pairing_list()))) == expected()


@pytest.mark.parametrize("cell", [tables.wall_chart, tables.papi, tables.swiss_perfect, tables.vega, tables.german])
@pytest.mark.parametrize("save", [as_csv, as_columns])
def test_each_dialect(cell, save):
    codes = CODES + ",BPG" * (cell not in (tables.wall_chart, tables.swiss_perfect))
    assert figures(read(save(crosstable(cell))), codes) == expected(codes=codes)


def test_a_crosstable_with_single_spaces_or_no_heading():
    assert figures(read("\n".join(map(" ".join, crosstable())))) == expected()
    assert figures(read(as_csv(crosstable()[1:]))) == expected()


def test_round_columns_in_any_order_but_none_missing():
    assert figures(read(as_csv(row[::-1] for row in crosstable()))) == expected()
    assert "none for round 3" in refusal(as_csv(row[:4] + row[5:] for row in crosstable()))


def test_a_us_chess_report_with_two_lines_a_player():
    lines = ["-" * 60, " Pair | Player Name |Total|" + "Round|" * 5, " Num | USCF ID / Rtg | Pts |1|2|3|4|5|", "-" * 60]
    for number, name, *cells, total in crosstable(tables.wall_chart)[1:]:
        lines.append(f"{number} | {name} |{total}|" + "".join(f"{c[0]} {c[1:].strip('-'):>3}|" for c in cells))
        lines += ["OR | 12345678 / R: 1500 ->1510 |N:2|W|B|W|B| |", "-" * 60]
    assert figures(read("\n".join(lines))) == expected()


@pytest.mark.parametrize("labels", [("Rk.", "No."), ("No.", "Rk.")])
def test_the_games_show_which_column_they_refer_to(labels):
    header, *rows = crosstable()
    others = random.Random(1).sample(range(1, 12), 11)
    rows = [[labels[0], labels[1], *header[1:]], *([str(other), *row] for other, row in zip(others, rows, strict=True))]
    assert figures(read(as_csv(rows))) == expected()


def test_results_written_in_another_scoring():
    rows = crosstable(
        lambda *cell: (
            tables.chess_results(*cell)[:-1]
            + {"1": "3", "½": "1"}.get(tables.chess_results(*cell)[-1], tables.chess_results(*cell)[-1])
        )
    )
    table = tiebreak.standings(read(as_csv([row[:-1] for row in rows])))
    assert values(table, "PTS") == values(tiebreak.standings(read(generate.trf(CARDS)), scoring="3-1-0"), "PTS")


def grid(cards, heading=str):
    spelt = {"=": "½"}
    return [["Name", *(heading(p) for p in cards)]] + [
        [
            tables.name(p),
            *("X" if o == p else " ".join(spelt.get(c[2], c[2]) for c in card if c[0] == o) for o in cards),
        ]
        for p, card in cards.items()
    ]


@pytest.mark.parametrize(("players", "cycles"), [(6, 1), (7, 1), (4, 2), (5, 2)])
@pytest.mark.parametrize("heading", [str, tables.name, lambda player: "ABCDEFG"[player - 1]])
def test_round_robin_grids(players, cycles, heading):
    cards, codes = generate.round_robin_cards(random.Random(players), players, cycles, 0.1), "DE,SB,KS,WIN"
    assert figures(read(as_csv(grid(cards, heading))), codes) == expected(cards, codes, system="Round robin")


def test_a_grid_has_no_order_of_rounds():
    event = read(as_csv(grid(generate.round_robin_cards(random.Random(1), 4))))
    assert "in which round" in " ".join(tiebreak.standings(event, tiebreaks="PS").warnings)
    with pytest.raises(tiebreak.OptionError, match="in which round"):
        tiebreak.standings(event, after_round=2)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("No,Name,1,2\n1,Ann,2w1,2b1\n2,Bob,1b0,1w1\n", ["line 2", "round 2", "'2b1'", "both won"]),
        ("No,Name,1,2\n1,Ann,2w1,2b?!\n2,Bob,1b0,1w1\n", ["line 2", "round 2", "'2b?!'", "cannot be read"]),
        ("No,Name,1,2\n1,Ann,2w1,3b1\n2,Bob,1b0,-1\n", ["round 2", "opponent 3", "incomplete"]),
        ("No,Name,1,2\n1,Ann,2w1,2b1\n1,Bob,1b0,1w0\n", ["line 3", "duplicate number 1"]),
        ("Name,1,2,3\nAnn,*,1,1\nBob,1,*,0\nCy,0,1,*\n", ["line 2", "both won"]),
        ("Name,1,2,3\nAnn,*,1,1\nBob,0,*,0\n", ["incomplete"]),
        ("Round,White,Black,Result\n1,Ann,Bob,01-Jan\n", ["line 2", "round 1", "spreadsheet turned into a date"]),
        ("Round,White,Black,Result\n1,Ann,Bob,2/1/2026\n", ["spreadsheet turned into a date"]),
        ("Round,White,Black,Result\n1,Ann,Bob,1-O\n", ["line 2", "'1-O' is not a result"]),
        ("Round,White,Black,Result\n1,Ann,Bob,1-0\n1,Ann,Cy,1-0\n", ["line 3", "round 1", "already has", "line 2"]),
        ("Round,White,Black,Result\n1,Ann,Bob,1-0\n3,Bob,Ann,1-0\n", ["no games for round 2"]),
        ("Round,White,Black,Result\n1,Ann,Bob,1-1\n2,Bob,Ann,½-½\n", ["line 2", "both won"]),
        ("Round,White,Black,Result\n1,Ann,Ann,1-0\n", ["against themselves"]),
        ('Round,White,Black,Result\n1,Ann,Bob,1-0\n1,"Cy,Di,1-0\n2,Ann,Cy,1-0\n', ["line 3", "quotation mark"]),
        ("Round,White,Black,Result\n1,Voss, Ann,Bob,1-0\n", ["line 2", "more cells"]),
        ("Rank,Name,Points,Games\n1,Ann,1,W2\n2,Bob,0,?\n3,Cy,0,L7\n", ["no games that can be read"]),
        (b"PK\x03\x04 cut off", ["not a workbook"]),
        (b"%PDF-1.7", ["PDF"]),
    ],
)
def test_tables_that_are_refused(text, parts):
    message = refusal(text)
    assert all(part in message for part in parts), message


def test_a_result_that_a_workbook_holds_as_a_date():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "d-mmm"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Round", "Player 1", "Player 2", "Result"])
        sheet.write_row(1, 0, [1, "Ann", "Bob", date(2026, 1, 2)])
    assert "spreadsheet turned into a date" in refusal(data.getvalue())


@pytest.mark.parametrize(
    "text",
    [
        "Rd;Player 1;Player 2;Score\n1;Ann;Bob;1:0\n1;Cy;BYE;1\n2;Cy;Ann;0,5\n2;Bob;;bye",
        "round,white,black,white score,black score\n1,Ann,Bob,1,0\n1,Cy,,1,\n2,Cy,Ann,0.5,0.5\n2,Bob,bye,1,0",
        "Board,White,Result,Black\nRound 1\n1,Ann,1 - 0,Bob\n2,Cy,bye,\nRound 2\n1,Cy,1/2-1/2,Ann\n2,BYE,0-1,Bob",
        "Round,Player A,Player B,Result\nR1,Ann,Bob,2-1\n,Cy,,bye\nR2,cy,ANN,1-1\n,Bob,,bye",
        "Round,Player,Opponent,Result\n1,Ann,Bob,W\n1,Bob,Ann,L\n1,Cy,,bye\n2,Cy,Ann,D\n2,Bob,,bye",
        "Round,Player 1,Player 2,Winner\n1,Ann,Bob,Ann\n1,Cy,,Cy\n2,Cy,Ann,draw\n2,Bob,,Bob",
        "Round 1\nAnn - Bob 1-0\nCy bye\nRound 2\nCy ½-½ Ann\nBob: bye",
        "White,Black,Result\nWeek 1\nAnn,Bob,W\nBYE,Cy,0:1\nWeek 2\nCy,Ann,D\nBob,Freilos,+/-",
        "White,Res,Black,Res\n1. Runde\nAnn,W,Bob,L\n[bye],,Cy,1\n2. Runde\nCy,D,Ann,D\nBob,1,—,",
        "1,Ann,Bob,1-0\n1,Cy,,1-0\n2,Cy,Ann,½-½\n2,Bob,,bye",
        as_xlsx(
            **{
                "Round 1": [["White", "Black", "Result"], ["Ann", "Bob", "1-0"], ["Cy", "", "bye"]],
                "Round 2": [["White", "Black", "Result"], ["Cy", "Ann", "0.5"], ["Bob", "", "bye"]],
            }
        ),
    ],
)
def test_pairing_lists_as_clubs_type_them(text):
    table = tiebreak.standings(read(text), tiebreaks="PS", system="swiss")
    assert {row.id: tuple(row.values.values()) for row in table} == {"Ann": (1.5, 2.5), "Cy": (1.5, 2.5), "Bob": (1, 1)}


def test_a_misspelt_name_is_pointed_out():
    text = "Round,White,Black,Result\n1,Annabel,Bob,1-0\n2,Bob,Anabel,1-0\n"
    assert "--means Annabel=Anabel" in " ".join(read(text).warnings)


def test_a_name_in_two_orders_and_groups_that_never_meet_are_pointed_out():
    assert "same player" in " ".join(
        read("Round,White,Black,Result\n1,Ann Voss,Bob,1-0\n2,Bob,Voss Ann,1-0\n").warnings
    )
    apart = "Round,White,Black,Result\n" + "".join(f"{r},Ann,Bob,1-0\n{r},Cy,Di,1-0\n" for r in (1, 2, 3))
    assert "No game links Cy and Di" in " ".join(read(apart).warnings)


def test_a_wall_chart_with_running_scores():
    rows = [["#", "Name/Rtng", *(f"Rd {r}" for r in range(1, 6)), "Tot"]]
    for player, card in CARDS.items():
        pairings = [f"{c.upper()} {o}" if o else {"U": "BYE", "H": "HALF", "Z": "---"}[r] for o, c, r in card]
        letters = [{"+": "X", "-": "F"}.get(result, "") for *_, result in card]
        running = [f"{letter}{generate.points(card[:r]):.1f}" for r, letter in enumerate(letters, 1)]
        rows += [[str(player), tables.name(player), *pairings], ["", "1500", *running, f"{generate.points(card)}"]]
    assert figures(read(as_csv(rows)), CODES + ",BPG") == expected(codes=CODES + ",BPG")


def test_a_grid_that_was_sorted_or_only_half_filled_in():
    cards, codes = generate.round_robin_cards(random.Random(3), 5, forfeits=0), "SB,KS"
    header, *rows = grid(cards)
    numbered = [["No.", *header], *([str(at), *row] for at, row in reversed(list(enumerate(rows, 1))))]
    half = [header, *([row[0], *[""] * at, *row[at + 1 :]] for at, row in enumerate(rows))]
    for table in (numbered, half):
        assert figures(read(as_csv(table)), codes) == expected(cards, codes, system="Round robin")


def test_a_list_of_players():
    games = "Round,White,Black,Result\n1,Ann Voss,Bob,1-0\n"
    event = read(games, players=b"No;Name;Elo\n2;Voss, Ann;1800\n1;bob;1650\n3;Cy;1400\n")
    assert {row.id: tuple(row.values.values()) for row in tiebreak.standings(event, tiebreaks="ARO,TPN")} == {
        "Ann Voss": (1, 1650, 2),
        "Bob": (0, 1800, 1),
        "Cy": (0, None, 3),
    }
    assert read(games, players=b"ID,First name,Last name,FIDE\nA1,Ann,Voss,1800\nA2,,Bob,\n").players[0].rating == 1800
    assert "Bobb" in " ".join(read(games, players=b"name,rating\nAnn Voss,1800\nBobb,1650\n").warnings)
    assert "line 2" in refusal(games, players=b"name,rating\nAnn Voss,high\nBob,1650\n")


PGN = '[Event "{}"]\n[Round "{}"]\n[White "{}"]\n[Black "{}"]\n[Result "{}"]\n\n1. e4 *\n\n'


def test_pgn_and_the_value_of_its_byes():
    event = read(PGN.format("Cup", "1.1", "Ann", "Bob", "1-0") + PGN.format("Cup", "2.1", "Cy", "Ann", "1/2-1/2"))
    assert "--bye" in " ".join(tiebreak.standings(event).warnings)
    assert values(tiebreak.standings(event), "PTS") == {"Ann": 1.5, "Cy": 0.5, "Bob": 0}
    assert values(tiebreak.standings(event, bye="win"), "PTS") == {"Ann": 1.5, "Cy": 1.5, "Bob": 1}


@pytest.mark.parametrize(
    "content",
    [
        PGN.format("Open", "1", "Ann", "Bob", "1-0") + PGN.format("Juniors", "1", "Cy", "Di", "1-0"),
        "Open\nRound,White,Black,Result\n1,Ann,Bob,1-0\n\nJuniors\nRound,White,Black,Result\n1,Cy,Di,1-0\n",
        "Section,Round,White,Black,Result\nOpen,1,Ann,Bob,1-0\nJuniors,1,Cy,Di,1-0\n",
        "Open\nNo,Name,R1\n1,Ann,2w1\n2,Bob,1b0\n\nJuniors\nNo,Name,R1\n1,Cy,2w1\n2,Di,1b0\n",
        as_xlsx(
            Open=[["No", "Name", "R1"], ["1", "Ann", "2w1"], ["2", "Bob", "1b0"]],
            Juniors=[["No", "Name", "R1"], ["1", "Cy", "2w1"], ["2", "Di", "1b0"]],
        ),
        generate.typed("2w1", "1b0").replace("Invented event", "Open")
        + generate.typed("2w1", "1b0").replace("Invented event", "Juniors").replace("Player 1", "Cy      "),
    ],
)
def test_a_file_with_several_events(content):
    assert read(content).section_names == ("Open", "Juniors")
    assert read(content, event="jun").players[0].name == read(content, event=2).players[0].name == "Cy"


def test_a_program_builds_a_tournament_with_no_file():
    games = [tiebreak.Game(1, "a", "b", "1-0"), tiebreak.Game(1, "c", None, "bye"), tiebreak.Game(2, "c", "a", "0-1")]
    players = [tiebreak.Player("a", "Ann", 1500), tiebreak.Player("b", "Bob", 1600), tiebreak.Player("c", "Cy", 1701)]
    table = tiebreak.standings(tiebreak.tournament(games, players, system="swiss"), tiebreaks=["ARO"])
    assert (table[0].name, table[0].values) == ("Ann", {"PTS": 2, "ARO": 1651})
    with pytest.raises(tiebreak.TiebreakError, match="'z' is not in the list"):
        tiebreak.tournament([tiebreak.Game(1, "a", "z", "1-0")], players)
