import json
import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from tiebreak.cli import run

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "src" / "tiebreak" / "examples"
CASES = Path(os.environ.get("TIEBREAK_CASES", ROOT.parent / "shared" / "cases"))


def unavailable(what):
    """Something from outside the project is missing: a visible skip, but under CI a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not available")


def unix_only(needed):
    return pytest.mark.skipif(sys.platform == "win32", reason=f"needs Unix, for {needed}")


def windows_only(needed):
    return pytest.mark.skipif(sys.platform != "win32", reason=f"needs Windows, for its {needed}: see make windows")


def case_names(*patterns):
    """Names for `parametrize`; without the cases, one that skips."""
    found = sorted(path for pattern in patterns for path in CASES.glob(pattern + ".expected.json"))
    return [path.relative_to(CASES).as_posix().removesuffix(".expected.json") for path in found] or ["(no cases)"]


def case(name):
    """The path of a published event, and its expected results."""
    expected = CASES / f"{name}.expected.json"
    if not expected.exists():
        unavailable(f"The published case {name} (set TIEBREAK_CASES)")
    (path,) = (each for each in CASES.glob(f"{name}.*") if len(each.suffixes) == 1)
    return path, json.loads(expected.read_text("utf-8"))


def values(table, code):
    return {row.id: row.values[code] for row in table}


def ranks(table):
    return {row.id: row.rank for row in table}


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def words(self):
        return " ".join(self.out.split())


@pytest.fixture
def cli(capsys):
    def command(*arguments):
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return command


@pytest.fixture
def saved(tmp_path):
    def save(content, name="event.trf"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


@pytest.fixture(scope="session")
def browser():
    """One for all the tests, as a process can start Playwright only once at a time."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    path = chromium() or unavailable("Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
