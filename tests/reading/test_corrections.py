"""Seeing how an invented file was read, correcting it, and adding to what can be read."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tiebreak
from tests.support.answers import values
from tests.support.cases import EXAMPLES, ROOT
from tests.support.reading import read, refusal
from tiebreak.messages.wording import as_flag

SCHOOL = EXAMPLES / "school.csv"
UNKNOWN_HEADINGS = "Xa,Xb,Xc,R1\n1,Northfield,Ada Lin,2w1\n2,Riverside,Bo Tam,1b0\n"


def test_the_option_that_a_question_gives_answers_it(cli):
    (asked,) = [
        each for each in cli("standings", SCHOOL, "--format", "json").json["notices"] if each["level"] != "note"
    ]
    assert (asked["code"], asked["level"], asked["place"]) == ("same-player", "question", "line 10")
    same, different = (shlex.split(option) for option in re.findall(r'--means "[^"]*"', asked["message"]))
    merged, apart = (cli("standings", SCHOOL, *option, "--format", "json").json for option in (same, different))
    assert {row["name"]: row["values"]["PTS"] for row in merged["standings"]}["Sarah Vale"] == 2.5
    assert (len(merged["standings"]), merged["warnings"]) == (6, [])
    assert (len(apart["standings"]), apart["warnings"]) == (7, [])


def test_an_option_with_a_per_cent_sign_is_quoted_as_cmd_exe_takes_it():
    assert as_flag("column", "ignore=OMW %") == '--column "ignore=OMW %"'
    assert '"' not in as_flag("means", "%PATH%=bye")


def test_inspect_says_how_each_column_was_chosen():
    guessed = tiebreak.inspect(UNKNOWN_HEADINGS.encode())
    assert [(c.role, c.how) for c in guessed.columns][1::2] == [("name", "guessed"), ("round", "proved")]
    assert [answer.value for answer in guessed.notices[0].answers] == ["name=Xb", "name=Xc"]
    given = tiebreak.inspect(UNKNOWN_HEADINGS.encode(), column=["name=Xc", "club=2"])
    assert [(c.role, c.how) for c in given.columns][1:3] == [("club", "given"), ("name", "given")]
    assert given.warnings == ()


def test_inspect_shows_the_nearest_plan_for_a_file_that_is_refused(cli, saved):
    ran = cli("inspect", saved("No,Name,R1\n1,Ann,2w1\n2,Bob,1b1\n"))
    assert (ran.status, "Name name labelled" in ran.words, "both won" in ran.err) == (2, True, True)


@pytest.mark.parametrize(
    ("options", "part"),
    [
        ({"column": "name=Pupil"}, "no column 'Pupil'"),
        ({"column": "name=9"}, "no column '9'"),
        ({"column": "nmae=White"}, "Did you mean name?"),
        ({"column": "White"}, "ROLE=HEADING"),
        ({"means": "Ghost"}, "TEXT=MEANING"),
    ],
)
def test_a_correction_that_is_mistyped(options, part):
    with pytest.raises(tiebreak.OptionError, match=re.escape(part)):
        tiebreak.read(SCHOOL, **options)


def test_a_meaning_for_text_that_is_not_there_is_pointed_out():
    assert "meaning-unused" in [notice.code for notice in tiebreak.read(SCHOOL, means="Ghost=bye").notices]


def test_a_name_in_an_answer_stays_text_in_a_shell():
    event = read("Round,White,Black,Result\n1,Ann $(x) Voss,Bob,1-0\n2,Bob,Voss Ann $(x),1-0\n")
    assert "--means 'Ann $(x) Voss=Voss Ann $(x)'" in event.warnings[0]


def test_a_list_of_players_adds_to_what_is_known():
    table = "No,Title,Name,Rtg,Fed,R1\n1,FM,Ann,2 172,Austria,2w1\n2,,Bob,1800,Australia,1b0\n"
    listed = b"Name,Rating,Sex,Date of birth,School,Grade,Shoes\nAnn,,F,2012-03-14,Oak,7,38\nBob,1850,m,2011,Elm,8,40\n"
    event = read(table, players=listed)
    details = [(p.title, p.rating, p.federation, p.sex, p.born, p.club, p.group) for p in event.players]
    assert details == [("FM", 2172, "Austria", "f", 2012, "Oak", "7"), ("", 1850, "Australia", "m", 2011, "Elm", "8")]
    assert "'Shoes'" in event.warnings[0]
    assert read(table, players=listed, column="ignore=Shoes").warnings == ()


@pytest.mark.parametrize(("name", "encoding", "level"), [("Zoé", "cp1252", "note"), ("Wałek", "cp1250", "question")])
def test_the_code_page_that_was_assumed_is_said(name, encoding, level):
    (notice,) = read(f"Round,White,Black,Result\n1,{name},Bob,1-0\n".encode(encoding)).notices
    assert (notice.level, "1252" in notice.message) == (level, True)


def test_a_second_grid_of_the_same_players_is_a_second_cycle():
    grid = "Name,1,2,3\nAnn,X,{0},1\nBob,{1},X,½\nCy,0,½,X\n"
    both = f"First leg\n{grid.format(1, 0)}\nSecond leg\n{grid.format(0, 1)}"
    assert values(tiebreak.standings(read(both)), "PTS") == {"1": 3, "2": 2, "3": 1}
    assert "3: all" in refusal(f"{grid.format(1, 0)}\n{grid.format(1, 0)}")
    assert "1: Blitz; 2: Rapid; 3: all" in refusal(both.replace("First leg", "Blitz").replace("Second leg", "Rapid"))


def test_a_language_takes_the_one_file_that_the_manual_shows(tmp_path):
    package = shutil.copytree(Path(tiebreak.__file__).parent, tmp_path / "tiebreak")
    (language,) = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.S)
    (package / "languages/esperanto.toml").write_text(language, "utf-8")
    games = "Rondo,Blanka,Nigra,Rezulto\n1,Ann,Bob,0-1\n1,Cy,libera,1-0\n"
    script = "import sys, tiebreak; print([row.name for row in tiebreak.standings(tiebreak.read(sys.stdin.buffer))])"
    done = subprocess.run([sys.executable, "-c", script], input=games.encode(), cwd=tmp_path, capture_output=True)
    names = re.findall(r"\w+", done.stdout.decode())
    assert (set(names), names[-1:]) == ({"Ann", "Bob", "Cy"}, ["Ann"]), done.stderr


def test_polish_that_is_detected_as_cyrillic_is_a_question():
    games = "1;Łukasz Żak;Paweł Wójcik;1-0\n1;Michał Bąk;Jan Kęs;0-1\n2;Jan Kęs;Łukasz Żak;1-0\n"
    data = f"Runda;Białe;Czarne;Wynik\n{games}2;Paweł Wójcik;Michał Bąk;1-0\n".encode("cp1250")
    (asked,) = [each for each in tiebreak.standings(tiebreak.read(data)).notices if each.level == "question"]
    assert (asked.code, asked.answers[0]) == ("code-page-mixes", ("encoding", "cp1250"))
    assert tiebreak.standings(tiebreak.read(data, encoding="cp1250"))[0].name == "Jan Kęs"
