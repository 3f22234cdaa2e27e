"""One ranking of a file that is already read, in a fresh process: `python -m benchmarks.engines ENGINE FILE [TIMES]`.

Prints the median seconds, and each player's values.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

CODES = ["PTS", "BH/C1", "BH", "SB", "PS"]
Timed = tuple[float, dict[str, list[float]]]


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def ours(path: str, rows: bool = True) -> Timed:
    import tiebreak

    event, standings = tiebreak.read(path), tiebreak.standings
    seconds, table = timed(lambda: (list if rows else lambda table: table)(standings(event, tiebreaks=CODES)))
    return seconds, {row.id: [float(value) for value in row.values.values()] for row in table}


def sampling(path: str) -> Timed:
    """A forecast's pass over its 100,000 samples, without the search that follows."""
    import tiebreak
    from tiebreak.forecast.counting_scenarios import Run

    go, spent = Run.go, []
    with mock.patch.object(Run, "go", lambda *given: spent.append(timed(lambda: go(*given))[0])):
        tiebreak.whatif(tiebreak.read(path), top=10, samples=100_000, tiebreaks=CODES)
    return sum(spent), {}


def core(path: str) -> Timed:
    """tiebreak-core reads no files, so its records are built from the columns here, outside the timing."""
    from tiebreak_core import GameRecord, PlayerTiebreakData, rank_standings_strict

    points = {"1": 1.0, "+": 1.0, "U": 1.0, "F": 1.0, "=": 0.5, "H": 0.5}
    kinds = {
        "+": "forfeit_win",
        "-": "forfeit_loss",
        "U": "pairing_bye",
        "F": "pairing_bye",
        "H": "requested_bye",
        "Z": "requested_bye",
    }
    players = {}
    for line in (line for line in Path(path).read_text().splitlines() if line.startswith("001")):
        cells = [line[at : at + 8].split() for at in range(91, len(line), 10)]
        games = [
            GameRecord(
                int(other) or -1,
                2000,
                points.get(code, 0.0),
                "black" if colour == "b" else "white",
                round_,
                kinds.get(code, "played"),
            )
            for round_, (other, colour, code) in enumerate(cells, 1)
        ]
        players[int(line[4:8])] = PlayerTiebreakData(int(line[4:8]), int(line[48:52]), float(line[80:84]), games)
    criteria = ["buchholz_cut1", "buchholz", "sonneborn_berger", "progressive"]
    seconds, result = timed(lambda: rank_standings_strict(players, criteria, len(cells), ruleset="fide-2026"))
    return seconds, {
        str(each.player_id): [each.points, *(each.values[name] for name in criteria)] for each in result.players
    }


def gacrux(path: str) -> Timed:
    """Only its `do_checker` step is timed: that is its engine, without its reader."""
    from gacrux.tiebreakchecker import tiebreakchecker

    checker, spent = tiebreakchecker(), []
    engine = checker.do_checker
    checker.do_checker = lambda: spent.append(timed(engine)[0])
    with mock.patch.object(sys, "argv", ["gacrux", "-i", path, "-o", f"{path}.json", "-s", "-t", *CODES]):
        checker.common_main()
    return spent[0], gacrux_values(Path(f"{path}.json").read_text())


def gacrux_values(text: str) -> dict[str, list[float]]:
    competitors = json.loads(text)["tiebreakResult"]["competitors"]
    return {str(each["cid"]): [float(value) for value in each["tiebreakScore"]] for each in competitors}


if __name__ == "__main__":
    engine = {
        "ours": ours,
        "ours-without-rows": lambda path: ours(path, False),
        "sampling": sampling,
        "core": core,
        "gacrux": gacrux,
    }[sys.argv[1]]
    runs = [engine(sys.argv[2]) for _ in range(int(sys.argv[3]) if sys.argv[3:] else 1)]
    print(json.dumps([statistics.median(seconds for seconds, _ in runs), runs[0][1]]))
