"""Many files at once, named as a Windows shell leaves them."""

import json
from pathlib import Path

import pytest

from tests.support import generate


@pytest.fixture
def season(tmp_path):
    (folder := tmp_path / "Łódź [2026]").mkdir()
    for seed, name in enumerate(["2.trf", "1.trf"]):
        (folder / name).write_bytes(generate.swiss(seed, 6, 3).encode())
    for name in ("~$1.trf", "Thumbs.db", "desktop.ini"):
        (folder / name).write_bytes(b"\0\1\2")
    return folder


@pytest.mark.parametrize("pattern", ["*.trf", "?.trf", ""])
def test_an_audit_takes_wildcards_and_passes_over_the_files_of_windows_and_excel(cli, season, pattern):
    ran = cli("audit", season / pattern, "--format", "json")
    assert [Path(json.loads(line)["file"]).name for line in ran.out.splitlines()] == ["1.trf", "2.trf"]


def test_a_series_takes_wildcards_in_the_order_of_the_names(cli, season):
    spelt_out = cli("series", season / "1.trf", season / "2.trf", "--format", "json")
    assert cli("series", season / "*.trf", "--format", "json").json == spelt_out.json


def test_a_file_that_a_wildcard_names_is_not_overwritten(cli, season):
    (season / "3.csv").write_text("Round,White,Black,Result\n1,Ada,Bram,1-0\n")
    assert "input file" in cli("series", season / "*", "-o", season / "3.csv").err


def test_a_wildcard_that_names_nothing(cli, season):
    ran = cli("audit", season / "*.pgn")
    assert (ran.status, "*.pgn: no file has such a name" in ran.err) == (2, True)
