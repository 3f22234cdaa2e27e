"""Tables of four against games between two, and those against the last release."""

import json
from pathlib import Path
from statistics import median

from benchmarks.measure import TURNS, Report, medians, python
from benchmarks.release import LAST_RELEASE
from benchmarks.suites import TIEBREAK, released, saved, swiss
from tests.support import table_games

PLAYERS, ROUNDS = 2000, 11
NOISE = 1.1  # between two runs of the same code
_RANKING = """
import sys, time
sys.path.insert(0, sys.argv[2])
import tiebreak
event, times = tiebreak.read(sys.argv[1]), []
for _ in range(41):
    started = time.process_time()
    list(tiebreak.standings(event))
    times.append(time.process_time() - started)
print(sorted(times)[20])
"""


def tables(folder: Path, report: Report) -> None:
    pairs, fours = (table_games.tables(1, PLAYERS, ROUNDS, (seats,)) for seats in (2, 4))
    rows = (",".join(map(str, [round_, *scores, *scores.values()])) for round_, _, scores in pairs)
    files = [
        saved(folder, "pairs.csv", "\n".join(["Round,Player 1,Player 2,Score 1,Score 2", *rows])),
        saved(folder, "fours.csv", table_games.a_row_a_seat(fours).decode()),
    ]
    two, four = medians(
        5, *([*TIEBREAK, "standings", path, "--rules", "tabletop", "--format", "json"] for path in files)
    )
    ratio, rows = four.seconds / two.seconds, len(json.loads(four.output)["standings"])
    report.line(
        "2,000 × 11 at tables of four, against a list of games between two",
        f"{four.seconds:.2f} s against {two.seconds:.2f} s: {ratio:.1f} times; {four.megabytes:.0f} MB",
        "2 times, 300 MB",
        rows == PLAYERS and ratio <= 2 and four.megabytes <= 300,
    )
    released(folder, LAST_RELEASE)
    path, sources = swiss(folder, PLAYERS, ROUNDS), (folder / LAST_RELEASE, "")
    turns = [[float(python("-c", _RANKING, path, source).output) for source in sources] for _ in range(TURNS)]
    then, now = map(median, zip(*turns, strict=True))
    slower = median(now / then for then, now in turns)
    report.line(
        f"Ranking 2,000 × 11 games between two, against release {LAST_RELEASE}",
        f"{now * 1000:.1f} ms against {then * 1000:.1f} ms: {slower:.2f} times",
        f"{NOISE} times",
        slower <= NOISE,
    )
