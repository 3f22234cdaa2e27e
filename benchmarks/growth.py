"""Inputs that are large in one odd direction. Each must be ranked or refused quickly, and in little memory."""

import random
import string
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Report, python
from benchmarks.suites import TIEBREAK, long_list, saved
from tests.support import tables

HEADING = ["Round", "White", "Black", "Result"]
SECONDS, MEGABYTES = 5, 300


def _section(at: int) -> list[list[str]]:
    return [["1", f"Ann {at}", f"Bob {at}", "1-0"], ["2", f"Bob {at}", f"Ann {at}", "0-1"]]


def _in_a_column(sections: int) -> str:
    rows = [[f"Group {at}", *game] for at in range(sections) for game in _section(at)]
    return tables.as_csv([["Section", *HEADING], *rows])


def _under_titles(sections: int) -> str:
    return tables.as_csv([row for at in range(sections) for row in ([f"Group {at}"], HEADING, *_section(at), [])])


def _long_names(players: int, length: int) -> str:
    """Everyone misses rounds, so each name is compared with the others as a possible misspelling."""
    chance = random.Random(1)
    names = ["".join(chance.choices(string.ascii_lowercase, k=length)).title() for _ in range(players)]
    rows = [HEADING]
    for round_ in range(1, 6):
        present = chance.sample(names, players // 2)
        rows += [[str(round_), *pair, "1-0"] for pair in zip(present[::2], present[1::2], strict=True)]
    return tables.as_csv(rows)


def _wide_crosstable(players: int, extra: int) -> str:
    chance = random.Random(1)
    rows = [["No", "Name", "R1", "R2", "R3", "Pts", *(f"Note {at}" for at in range(extra))]]
    for at in range(players):
        met = [at ^ step for step in (1, 2, 3)]
        cells = [f"{other + 1}{'w1' if at < other else 'b0'}" for other in met]
        figures = [str(chance.randrange(40)) for _ in range(extra)]
        rows.append([str(at + 1), f"Player {at}", *cells, str(sum(at < other for other in met)), *figures])
    return tables.as_csv(rows)


def _inputs() -> Iterator[tuple[str, str, str]]:
    """What is measured, the file, and what the answer must hold."""
    yield "4,999 sections in a column", _in_a_column(4999), "Too many sections"
    yield "4,999 sections under titles", _under_titles(4999), "Too many"
    yield "1,999 sections under titles", _under_titles(1999), "Too many sections"
    yield "200 sections in a column", _in_a_column(200), "Group 0"
    yield "200 sections under titles", _under_titles(200), "Group 0"
    yield "400 names of 2,000 characters", _long_names(400, 2000), "standings"
    yield "A crosstable of 200 players with 980 extra columns", _wide_crosstable(200, 980), "standings"
    yield "200,001 games", tables.as_csv(long_list(200_001)), "Too many games"
    yield "500,001 games", tables.as_csv(long_list(500_001)), "Too many games"


def growth(folder: Path, report: Report) -> None:
    for work, content, expected in _inputs():
        status = 2 if expected.startswith("Too many") else 0
        event = ["--event", "1"] * expected.startswith("Group")
        run = python(
            *TIEBREAK, "standings", saved(folder, "odd.csv", content), *event, "--format", "json", status=status
        )
        report.line(
            f"{work}: {'refused' if status else 'ranked'}",
            f"{run.processor:.1f} s; {run.megabytes:.0f} MB",
            f"{SECONDS} s, {MEGABYTES} MB",
            expected in run.output and run.processor < SECONDS and run.megabytes < MEGABYTES,
        )
