"""The one-file app is built once for all these tests. TIEBREAK_APP names a file that is already built."""

import os
import shutil
from pathlib import Path

import pytest

from onefile.building import build
from tests.support.cases import unavailable


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The path of the file."""
    if os.environ.get("TIEBREAK_APP"):
        return Path(os.environ["TIEBREAK_APP"]).resolve(strict=True)
    if not shutil.which("npm"):
        unavailable("npm on PATH")
    path = tmp_path_factory.mktemp("app") / "tiebreak.html"
    build(path)
    return path
