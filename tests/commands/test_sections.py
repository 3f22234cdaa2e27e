"""An event of several sections, under every command. The events that are written here are invented."""

import json

import pytest
from python_calamine import CalamineWorkbook

import tiebreak
from tests.support.cases import CASES, unavailable

FOLDER = CASES / "sections"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes()) if FOLDER.exists() else {"(no cases)": None}
FESTIVAL = """Section,Round,White,Black,Result
Open,1,Ada Cole,Ben Shah,1-0
Open,1,Cleo Nash,Dov Levy,1/2-1/2
Open,2,Cleo Nash,Ada Cole,0-1
Open,2,Ben Shah,Dov Levy,1-0
Minor,1,Eve Pike,Finn Roe,0-1
Minor,1,Gia Shah,Hal Ward,1-0
Minor,2,Finn Roe,Gia Shah,1-0
Minor,2,Hal Ward,Eve Pike,1/2-1/2
"""


@pytest.mark.parametrize("name", EXPECTED)
def test_a_shared_case(cli, monkeypatch, name):
    expected = EXPECTED[name] or unavailable("The folder of cases (set TIEBREAK_CASES)")
    monkeypatch.chdir(FOLDER)
    answer = cli(*expected.get("run", ["standings", name, *expected.get("options", [])]), "--format", "json").json
    assert answer["warnings"] == []
    if "sections" in expected:
        for (label, points), section in zip(expected["sections"].items(), answer["sections"], strict=True):
            assert label in section["section"]
            assert {row["name"]: row["values"]["PTS"] for row in section["standings"]} == points
    else:
        assert {award["name"]: award["money"] for award in answer["awards"]} == expected["money"]
        assert {each["name"]: each["items"] for each in answer["awards"] if each["items"]} == expected.get("items", {})


@pytest.fixture
def festival(saved):
    return saved(FESTIVAL, "festival.csv")


@pytest.mark.parametrize("command", ["standings", "audit", "compare", "whatif"])
def test_each_section_is_as_when_asked_for_alone(cli, festival, command):
    options = ["--format", "json", *(["--after-round", 1] if command == "whatif" else [])]
    for section in cli(command, festival, *options).json["sections"]:
        name = section.pop("section")
        assert section == cli(command, festival, "--event", name, *options).json


def test_a_player_and_a_decision_find_their_section(cli, festival):
    assert cli("explain", festival, "Finn", "--format", "json").json["players"][0]["rank"] == 1
    tables = tiebreak.standings(tiebreak.read(festival), penalty="Finn=2", correct="Ada:Ben=0-1")
    assert [table[0].name for table in tables.values()] == ["Ben Shah", "Gia Shah"]
    ran = cli("standings", festival, "--exclude", "Shah")
    assert (ran.status, "Open and Minor" in ran.err) == (2, True)


def test_each_section_keeps_its_own_settings(cli, festival, tmp_path):
    kept = tmp_path / "festival.tiebreak"
    assert cli("save", festival, "-t", "SB", "--per-section", "Minor:tiebreaks=PS", "-o", kept).status == 0
    lists = [each["tiebreaks"] for each in cli("standings", kept, "--format", "json").json["sections"]]
    assert lists == [["PTS", "SB"], ["PTS", "PS"]]
    assert cli("standings", kept, "--event", "minor", "--format", "json").json["standings"][0]["name"] == "Finn Roe"


@pytest.mark.parametrize("option", [("--event", "Major"), ("--per-section", "Major:tiebreaks=PS")])
def test_an_unknown_section_is_named(cli, festival, option):
    ran = cli("standings", festival, *option)
    assert (ran.status, "'Major'" in ran.err, "Minor" in ran.err) == (2, True, True)


def test_one_file_holds_them_all(cli, festival, tmp_path):
    for name, more in (("all.xlsx", []), ("all.html", []), ("site.html", ["--explain"]), ("all.trf", [])):
        assert cli("standings", festival, "-o", tmp_path / name, *more).status == 0
    assert CalamineWorkbook.from_path(str(tmp_path / "all.xlsx")).sheet_names == ["Open", "Minor", "Rules"]
    for name in ("all.html", "site.html"):
        assert all(player in (tmp_path / name).read_text("utf-8") for player in ("Ada Cole", "Finn Roe"))
    assert [table[0].name for table in tiebreak.standings(tiebreak.read(tmp_path / "all.trf")).values()] == [
        "Ada Cole",
        "Finn Roe",
    ]
