"""Prize lists for a large open: a usual fund, and the largest that is allowed."""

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


def _largest_fund(categories: int) -> str:
    """Ten prizes in each category, all open to everyone, so that each winner changes every category's offers."""
    tables = (f'[[category]]\nname = "C{at}"\nmoney = {list(range(1000, 0, -100))}\n' for at in range(categories))
    return "\n".join(['version = 1\nsharing = "hort"\n', *tables])


def _growth(folder: Path, report: Report) -> None:
    def command(players: int, categories: int) -> list[object]:
        fund = saved(folder, f"fund-{categories}.toml", _largest_fund(categories))
        return [*TIEBREAK, "prizes", swiss(folder, players, 11), "--fund", fund, "--format", "json"]

    quarter, whole = medians(3, command(1000, 100), command(2000, 200))
    growth = whole.processor / quarter.processor  # the job is four times as large
    report.line(
        "Prizes for 2,000 players in 200 categories, hort, against half of each",
        f"{whole.processor:.1f} s against {quarter.processor:.1f} s: {growth:.1f} times; {whole.megabytes:.0f} MB",
        "5 s, 300 MB, 5 times",
        json.loads(whole.output)["paid"] > 0 and whole.processor < 5 and whole.megabytes < 300 and growth <= 5,
    )


def prizes(folder: Path, report: Report) -> None:
    _growth(folder, report)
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
