"""This checkout against the last release, and an event of many sections against one as large."""

import json
from pathlib import Path

from benchmarks.measure import Report, medians
from benchmarks.suites import TIEBREAK, in_every_format, released, saved, swiss
from tests.support import generate
from tests.support.cases import EXAMPLES

LAST_RELEASE = "7828269"
MOST_SLOWER = 1.5  # importing the library that detects encodings takes a third of a small run


def release(folder: Path, report: Report) -> None:
    before, small = released(folder, LAST_RELEASE), swiss(folder, 200, 9)
    jobs = {
        "Standings, 200 × 9": ["standings", small],
        "Standings, 2,000 × 11": ["standings", swiss(folder, 2000, 11)],
        **{f"{name}, 1,000 × 13": ["standings", path] for name, path in in_every_format(folder, 1000).items()},
        "What-if, 200 × 9": ["whatif", swiss(folder, 200, 9, open_last=True), "--top", 10],
        "Audit, 200 × 9": ["audit", small],
        "Prizes, 200 × 9": [
            "prizes",
            small,
            "--fund",
            saved(
                folder, "fund.toml", (EXAMPLES / "fund.toml").read_text("utf-8").replace("version = 2", "version = 1")
            ),
        ],
        "A series of 20 events": ["series", *[small] * 20],
    }
    for job, arguments in jobs.items():
        then, now = medians(5, *([*program, *arguments, "--format", "json"] for program in (before, TIEBREAK)))
        ratio = now.processor / then.processor
        measured = f"{now.processor:.2f} s against {then.processor:.2f} s: {ratio:.2f} times"
        report.line(f"Against release {LAST_RELEASE}: {job}", measured, f"{MOST_SLOWER} times", ratio <= MOST_SLOWER)


def sections(folder: Path, report: Report) -> None:
    parts = (generate.swiss(seed, 100, 11).replace("Invented event", f"Section {seed}") for seed in range(20))
    paths = swiss(folder, 2000, 11), saved(folder, "sections.trf", "".join(parts))
    one, many = medians(5, *([*TIEBREAK, "standings", path, "--format", "json"] for path in paths))
    ratio = many.seconds / one.seconds
    report.line(
        "20 sections of 100 × 11, against one of 2,000",
        f"{many.seconds:.2f} s against {one.seconds:.2f} s: {ratio:.1f} times",
        "3 times",
        len(json.loads(many.output)["sections"]) == 20 and ratio <= 3,
    )
