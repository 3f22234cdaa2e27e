"""A prize list for a large open, against a plain run on a small one."""

import json
from pathlib import Path

from benchmarks.measure import Report, medians
from benchmarks.suites import TIEBREAK, saved, swiss


def _fund(sharing: str) -> str:
    """A main list of 20 prizes, and 39 overlapping rating prizes of five each, all with a trophy."""
    category = '[[category]]\nname = "{}"\nmoney = {}\nitems = ["Trophy"]\n'
    main = category.format("Main", list(range(2000, 0, -100)))
    under = [
        category.format(f"Under {limit}", [500, 400, 300, 200, 100]) + f"rating_below = {limit}\n"
        for limit in range(2500, 1525, -25)
    ]
    return "\n".join([f'version = 1\nsharing = "{sharing}"\n', main, *under])


def prizes(folder: Path, report: Report) -> None:
    small, large = swiss(folder, 200, 9), swiss(folder, 2000, 11)
    for sharing in ("none", "equal", "hort", "us-chess"):
        plain, run = medians(
            3,
            [*TIEBREAK, "standings", small, "--format", "json"],
            [*TIEBREAK, "prizes", large, "--fund", saved(folder, "fund.toml", _fund(sharing)), "--format", "json"],
        )
        ratio = run.seconds / plain.seconds
        report.line(
            f"Prizes for 2,000 players in 40 categories, {sharing}, against ranking 200",
            f"{run.seconds:.2f} s against {plain.seconds:.2f} s: {ratio:.1f} times; {run.megabytes:.0f} MB",
            "10 times, 300 MB",
            json.loads(run.output)["paid"] > 0 and ratio < 10 and run.megabytes < 300,
        )
