"""Fails where a release gave the right answer and this checkout does not."""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support import expectations
from tests.support.cases import ROOT
from tests.support.regressions import trials

RELEASES = ("e981383", "7828269")


def unpacked(commit, folder):
    """The source of a commit."""
    archive = subprocess.run(["git", "archive", commit, "src"], cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / commit, filter="data")
    return folder / commit / "src"


def answers(source, tried):
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("answering.py")],
        input=json.dumps([(trial.folder, trial.arguments) for trial in tried]),
        env=os.environ | {"PYTHONPATH": str(source)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(done.stdout)


def is_right(answer, trial):
    if isinstance(answer, str):
        return False
    try:
        expectations.check_answer(answer, trial.expected)
    except (AssertionError, KeyError, ValueError):
        return False
    return True


def is_ambiguous(answer):
    """A player who is called Bye and never wins is written as a dummy is, and the releases guess opposite ways."""
    return not isinstance(answer, str) and any(notice["code"] == "bye-or-player" for notice in answer["notices"])


def compare(tried, by_version):
    """Prints the counts and each regression, and says whether there is none."""
    right = {
        version: {trial.name for trial, answer in zip(tried, found, strict=True) if is_right(answer, trial)}
        for version, found in by_version.items()
    }
    for version, names in right.items():
        print(f"{version:8} is right on {len(names)} of {len(tried)} files")
    lost = set().union(*right.values()) - right["main"]
    for trial, answer in zip(tried, by_version["main"], strict=True):
        if trial.name in lost and is_ambiguous(answer):
            print(f"{trial.name}: a release guessed rightly, and main asks: {expectations.doubts(answer)[0][:80]}")
            lost.remove(trial.name)
        elif trial.name in lost:
            released = " and ".join(version for version in RELEASES if trial.name in right[version])
            said = answer if isinstance(answer, str) else " ".join(expectations.doubts(answer)) or "in silence"
            print(f"{trial.name}: right in {released}, and not now: {said[:200]}")
    return not lost


def main():
    parser = argparse.ArgumentParser("python -m tests.support.regressions", description=__doc__)
    parser.add_argument("files", type=int, nargs="?", default=300, help="how many seeds of each generator to try")
    parser.add_argument("--start", type=int, default=0, help="the first seed")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where to leave the generated files")
    options = parser.parse_args()
    seeds = range(options.start, options.start + options.files)
    with tempfile.TemporaryDirectory() as name:
        folder = (options.keep or Path(name)).absolute()
        folder.mkdir(exist_ok=True)
        shared = list(trials.shared())
        if not shared:
            print("The shared cases are not available (set TIEBREAK_CASES), so only generated files are tried.")
        tried = [*shared, *trials.generated(folder, seeds), *trials.ordinary(folder, seeds)]
        sources = {commit: unpacked(commit, Path(name)) for commit in RELEASES} | {"main": ROOT / "src"}
        with ThreadPoolExecutor() as pool:
            found = pool.map(lambda source: answers(source, tried), sources.values())
            return compare(tried, dict(zip(sources, found, strict=True)))


if __name__ == "__main__":
    sys.exit(not main())
