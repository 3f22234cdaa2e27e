"""This checkout against the last release, and an event of many sections against one as large."""

import json
from pathlib import Path
from statistics import median

from benchmarks.measure import TURNS, Report, Run, in_turns, medians
from benchmarks.suites import TIEBREAK, in_every_format, released, saved, swiss
from tests.support import generate
from tests.support.cases import EXAMPLES

LAST_RELEASE = "7828269"
MOST_SLOWER_READER = 1.5
MOST_SLOWER = 1.1  # apart from starting two libraries that the release did not have, which a run of any size pays for
_PLAIN = "import os; os.environ['OPENBLAS_NUM_THREADS'] = '1'; import numpy, click"
_STARTS = {
    "chardet": "import chardet; chardet.detect(b'Round,White,Black', include_encodings=['utf-8'])",
    "pydantic": "import pydantic; pydantic.create_model('Fund', money=(int, 0))()",
}


def release(folder: Path, report: Report) -> None:
    before, small = released(folder, LAST_RELEASE), swiss(folder, 200, 9)
    jobs = {
        "Standings, 200 × 9": ["standings", small],
        "Standings, 2,000 × 11": ["standings", swiss(folder, 2000, 11)],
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
        libraries = list(_STARTS) if "--fund" in arguments else ["chardet"]
        starting = ["-c", "; ".join([_PLAIN, *map(_STARTS.get, libraries)])]
        turns = in_turns(TURNS, *_both(before, arguments), ["-c", _PLAIN], starting)
        own = median(_slower_apart_from_libraries(*turn) for turn in turns)
        measured = f"{_compared(turns)}; {own:.2f} without starting {' and '.join(libraries)}"
        report.line(f"Against release {LAST_RELEASE}: {job}", measured, f"{MOST_SLOWER} without", own <= MOST_SLOWER)
    for name, path in in_every_format(folder, 1000).items():
        turns = in_turns(TURNS, *_both(before, ["standings", path]))
        work = f"Against release {LAST_RELEASE}: {name}, 1,000 × 13"
        report.line(work, _compared(turns), f"{MOST_SLOWER_READER} times", _slower(turns) <= MOST_SLOWER_READER)


def _both(before: list[object], arguments: list[object]) -> list[list[object]]:
    return [[*program, *arguments, "--format", "json"] for program in (before, TIEBREAK)]


def _slower(turns: list[list[Run]]) -> float:
    return median(now.processor / then.processor for then, now, *_ in turns)


def _slower_apart_from_libraries(then: Run, now: Run, plain: Run, started: Run) -> float:
    return (now.processor - (started.processor - plain.processor)) / then.processor


def _compared(turns: list[list[Run]]) -> str:
    then, now = (median(turn[at].processor for turn in turns) for at in (0, 1))
    return f"{now:.2f} s against {then:.2f} s: {_slower(turns):.2f} times"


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
