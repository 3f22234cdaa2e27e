"""Standings as files."""

import csv
import io
import os
import zipfile
from collections import Counter

import pytest
from python_calamine import CalamineWorkbook
from selectolax.lexbor import LexborHTMLParser

import tiebreak
from tests.support import generate, tables
from tests.support.answers import ranks
from tests.support.cases import case
from tests.support.peers import gacrux

NAMES = {1: "=1+1", 2: "<script>alert(1)</script>", 3: "@home | *x*", 4: "Zoë with a name too long for any TRF column"}
AWKWARD = tables.as_csv(tables.pairing_list(name=lambda player: NAMES.get(player, f"P{player}")))


@pytest.fixture
def table():
    return tiebreak.standings(tiebreak.read(AWKWARD.encode()), rules="fide-2009", tiebreaks="BH/C1,BH,PS")


def test_csv_holds_the_values_and_no_formula(table):
    rows = list(csv.DictReader(io.StringIO(tiebreak.export(table, "csv").decode("utf-8-sig"))))
    assert [(int(row["Rank"]), float(row["BH"])) for row in rows] == [(row.rank, row.values["BH"]) for row in table]
    assert {"'=1+1", "'@home | *x*"} <= {row["Name"] for row in rows}
    assert rows[0]["Rules"] == "fide-2009"


def test_xlsx_holds_the_values_and_no_formula(table):
    data = tiebreak.export(table, "xlsx")
    rows = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0).to_python()
    assert [(row[2], row[4]) for row in rows[1:]] == [(row.name, row.values["PTS"]) for row in table]
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


def test_markdown_escapes_names(table):
    text = tiebreak.export(table, "markdown").decode()
    assert r"@home \| \*x\*" in text
    assert "<script>" not in text


def test_the_page_is_self_contained_and_its_crosstable_reads_back(table):
    data = tiebreak.export(table, "html")
    page = LexborHTMLParser(data)
    assert not page.css("script, link, img")
    assert all(text in page.text() for text in (NAMES[2], "fide-2009", "Buchholz Cut 1: the sum"))
    again = tiebreak.standings(tiebreak.read(data))
    assert [(row.rank, row.name, row.values) for row in again] == [(row.rank, row.name, row.values) for row in table]


def test_trf_keeps_long_names(table):
    again = tiebreak.standings(tiebreak.read(tiebreak.export(table, "trf")))
    assert [(row.rank, row.name, row.values) for row in again] == [(row.rank, row.name, row.values) for row in table]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (generate.swiss(3, 20, 6, upsets=0.15), {}),
        (generate.swiss(3, 20, 6, upsets=0.15), {"rules": "fide-2024", "tiebreaks": "DE,BH/M1,SB/C1"}),
        (generate.swiss(4, 15, 5), {"scoring": "3-1-0", "tiebreaks": "BH,WIN,PS"}),
        (generate.swiss(5, 15, 5), {"after_round": 3}),
        (generate.round_robin(6, 7), {}),
        (AWKWARD, {"tiebreaks": "BH/C1,BPG"}),
    ],
)
def test_trf_ranks_the_same_here_and_in_gacrux(text, options):
    table = tiebreak.standings(tiebreak.read(text.encode()), **options)
    data = tiebreak.export(table, "trf")
    again = tiebreak.read(data)
    reread = tiebreak.standings(again)
    assert [(row.rank, row.values) for row in reread] == [(row.rank, row.values) for row in table]
    assert {id_: rank for id_, (rank, _) in gacrux(data.decode(), []).items()} == ranks(reread)
    assert tiebreak.audit(again).ok


@pytest.mark.parametrize("name", ["trf-karl-mala-2005", "trf-bunratty-major-2011", "trf-irish-junior-2011-latin1"])
def test_files_that_gacrux_rejects_are_written_so_that_it_reads_them(name):
    table = tiebreak.standings(tiebreak.read(case(f"real/{name}")[0]), rules="fide-2026", tiebreaks="SB,WIN")
    theirs = gacrux(tiebreak.export(table, "trf").decode(), [])
    assert {id_: rank for id_, (rank, _) in theirs.items()} == ranks(table)


@pytest.mark.parametrize(
    ("name", "start"), [("a.csv", b"Rank,"), ("a.XLSX", b"PK"), ("a.md", b"# "), ("a.json", b"{"), ("a.html", b"<!")]
)
def test_the_extension_selects_the_format(cli, saved, tmp_path, name, start):
    assert cli("standings", saved(generate.swiss(1, 8, 3)), "-o", tmp_path / name).out == ""
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_input_is_never_overwritten(cli, saved, tmp_path):
    path = saved(text := generate.swiss(1, 8, 3))
    os.link(path, tmp_path / "link.trf")
    for target in (path, tmp_path / "link.trf"):
        ran = cli("standings", path, "-o", target)
        assert (ran.status, "input file" in ran.err, path.read_text()) == (2, True, text)


def test_a_failed_write_leaves_the_old_file_whole(cli, saved, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    old = saved("yesterday's table", "wall.csv")
    ran = cli("standings", saved(generate.swiss(1, 8, 3)), "-o", old)
    assert (ran.status, "no space left" in ran.err, old.read_text()) == (2, True, "yesterday's table")
    assert Counter(each.name for each in tmp_path.iterdir()) == {"wall.csv": 1, "event.trf": 1}
