"""The quick way of reading the languages and dialects gives what a TOML parser gives."""

import tomllib
from pathlib import Path

import pytest

from tiebreak import reading as readers
from tiebreak.reading.data_files import parsed

FILES = sorted(Path(readers.__file__).parent.glob("*/*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_file(path):
    text = path.read_text("utf-8")
    assert parsed(text) == tomllib.loads(text)


@pytest.mark.parametrize(
    "text", ["a = ['x']", 'a = ["x"] # why', '[s]\n"b c" = ["x"]\nd = 1', 'a=["x"]', 'a = [\n  # why\n  "x",\n]']
)
def test_any_other_toml(text):
    assert parsed(text) == tomllib.loads(text)
