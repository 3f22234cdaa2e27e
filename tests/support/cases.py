"""Where the examples and the published cases are, and what to do when something from outside is missing."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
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


def case_file(name):
    if not (CASES / name).exists():
        unavailable(f"The published case {name} (set TIEBREAK_CASES)")
    return CASES / name


def chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
