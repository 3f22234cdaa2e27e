"""Questions, warnings, notes and the players' details, in every output."""

import csv
import io
import subprocess
import sys

import pytest
from fastapi.testclient import TestClient
from python_calamine import CalamineWorkbook
from selectolax.lexbor import LexborHTMLParser

import tiebreak
from tests.support.cases import EXAMPLES
from tiebreak.hall.following import FollowedFile
from tiebreak.messages.notices import note
from tiebreak.messages.wording import SENTENCES
from tiebreak.reports.standings import standings_report
from tiebreak.server.host import create_app
from tiebreak.writers.terminal import render

# Invented: a round robin of four, one round into its second cycle, which could be a Swiss. Nobody has a rating.
UNFINISHED = """No,Name,R1,R2,R3,R4,Pts
1,Ada,4w1,2w1,3b1,4b1,4
2,Bram,3w1,1b0,4b1,3b1,3
3,Cleo,2b0,4b1,1w0,2w0,1
4,Dara,1b0,3w0,2w0,1w0,0
"""
QUESTION, WARNING = "Is this a round robin that is part-way", "ARO cannot be used"
COMMANDS = [["standings"], ["explain", "Ada"], ["audit"], ["compare"], ["whatif", "--after-round", "3"]]


@pytest.fixture
def path(saved):
    return saved(UNFINISHED, "club.csv")


@pytest.fixture
def table(path):
    return tiebreak.standings(tiebreak.read(path), tiebreaks="ARO,SB")


def sheet(data, index=0):
    return CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(index).to_python()


def csv_rows(table):
    return list(csv.reader(io.StringIO(tiebreak.export(table, "csv").decode("utf-8-sig"))))


@pytest.mark.parametrize("format_", ["table", "markdown", "html", "trf"])
def test_a_file_has_the_question_and_then_the_warning_above_the_table(table, format_):
    text = " ".join(tiebreak.export(table, format_).decode().split())
    assert text.index(QUESTION) < text.index(WARNING) < text.index("Ada")
    assert (text.count(QUESTION), text.count(WARNING)) == (1, 1)


def test_the_comments_leave_a_trf_its_settings(path):
    table = tiebreak.standings(tiebreak.read(path), rules="fide-2009", lots=7)
    data = tiebreak.export(table, "trf")
    assert f"\r\n### Question: {QUESTION}".encode() in data
    again = tiebreak.standings(tiebreak.read(data))
    assert (again.basis.rules, again.basis.tiebreaks[-1]) == ("fide-2009", "LOTS")


def test_the_sheets_keep_their_columns_and_gain_the_question(table):
    ranking = ["Rank", "ID", "Name", "Rating", "PTS", "ARO", "SB", "Decided by"]
    heading, *rows = csv_rows(table)
    assert heading == [*ranking, "Rules", "System", "Assumed", "Provisional", "Questions", "Warnings"]
    assert [len(row) for row in rows] == [len(heading)] * 4
    assert (QUESTION in rows[0][-2], WARNING in rows[0][-1]) == (True, True)
    data = tiebreak.export(table, "xlsx")
    heading, first, *_ = sheet(data)
    assert (heading, QUESTION in first[-1]) == ([*ranking, "Questions"], True)
    assert WARNING in str(sheet(data, 1))


def test_the_sheets_carry_the_details_that_anyone_has_as_text():
    players = [tiebreak.Player("1", "Ada", title="WFM", fide_id="007", club="=1+1"), tiebreak.Player("2", born=2014)]
    table = tiebreak.standings(
        tiebreak.tournament([(1, "1", "2", "1-0")], players, system="swiss"), tiebreaks="PTS", show="born"
    )
    assert [row[10:] for row in csv_rows(table)] == [
        ["Title", "FIDE ID", "Born", "Club"],
        ["WFM", "007", "", "'=1+1"],
        ["", "", "2014", ""],
    ]
    assert [row[6:] for row in sheet(tiebreak.export(table, "xlsx"))[1:]] == [
        ["WFM", "007", "", "=1+1"],
        ["", "", 2014, ""],
    ]


@pytest.mark.parametrize(("show", "headings"), [(None, set()), ("sex", {"Sex"}), ("born,sex", {"Sex", "Born"})])
def test_the_sheets_have_sex_and_year_of_birth_only_if_the_table_shows_them(show, headings):
    players = [tiebreak.Player("Ada", sex="f", born=2014), tiebreak.Player("Bram", sex="m", born=2013)]
    table = tiebreak.standings(tiebreak.tournament([(1, "Ada", "Bram", "1-0")], players), show=show)
    for rows in (csv_rows(table), sheet(tiebreak.export(table, "xlsx"))):
        assert {"Sex", "Born"} & set(rows[0]) == headings
        assert ("2014" in str(rows)) == ("Born" in headings)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_each_command_shows_and_saves_the_question(cli, path, tmp_path, command):
    name, *arguments = command
    assert cli(name, path, *arguments).out.count(QUESTION) == 1
    assert QUESTION in cli(name, path, *arguments, "-o", tmp_path / "out.txt").err
    assert QUESTION in (tmp_path / "out.txt").read_text("utf-8")


def test_one_screen_shows_each_notice_once(cli, path, tmp_path):
    command = [sys.executable, "-m", "tiebreak", "standings", path, "-t", "ARO"]
    with (tmp_path / "screen.txt").open("w") as log:  # not a pipe, which Windows cannot tell from another
        subprocess.run(command, stdout=log, stderr=subprocess.STDOUT, check=True)
    screen = (tmp_path / "screen.txt").read_text("utf-8")
    assert (screen.count(QUESTION), screen.count(WARNING)) == (1, 1)
    apart = cli("standings", path, "-t", "ARO")
    assert (QUESTION in apart.err, WARNING in apart.err, WARNING in apart.words) == (True, True, False)


def test_a_note_joins_the_line_of_assumptions_unless_that_says_it_already(cli, monkeypatch):
    ran = cli("standings", EXAMPLES / "published.csv")
    assert (ran.words.count("everyone met everyone"), "everyone met" in ran.err) == (1, False)
    monkeypatch.setitem(SENTENCES, "invented", "Byes are wins.")
    report = standings_report(tiebreak.standings(tiebreak.read(EXAMPLES / "open.trf")))
    text = render(report._replace(notices=[note("invented")]), width=1000)
    assert [line[:6] for line in text.splitlines() if "Byes are wins." in line] == ["Rules:"]


@pytest.mark.parametrize(
    ("view", "fields"),
    [
        *((view, {}) for view in ("standings", "crosstable", "audit", "compare")),
        ("explain", {"player": "Ada"}),
        ("whatif", {"after_round": 3}),
    ],
)
def test_each_view_asks_the_question_and_names_the_control(view, fields):
    response = TestClient(create_app()).post(f"/view/{view}", data=fields, files={"file": UNFINISHED.encode()})
    html = response.json()["html"]
    asked = LexborHTMLParser(html).css_first(".questions").text()
    assert (QUESTION in asked, "“It is a round robin”" in asked, "--system" in html) == (True, True, False)
    assert "<table" not in html.partition(QUESTION)[0]


def test_the_hall_screen_asks_the_question(path):
    hall = TestClient(create_app(FollowedFile(path, {})))
    for address in ("/", "/hall/table", "/hall/player?id=1"):
        html = hall.get(address).text
        assert html.index(QUESTION) < html.index("<table")
