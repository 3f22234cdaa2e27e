"""A redraw of the standings tab against reading and ranking the event once."""

import io
import json
import statistics
import sys
import time
from pathlib import Path

from benchmarks.measure import Report, python
from benchmarks.suites import swiss

PLAYERS, TURNS = 2000, 21


def redraw(folder: Path, report: Report) -> None:
    once, drawn, rows = json.loads(python("-m", "benchmarks.redraw", swiss(folder, PLAYERS, 11)).output)
    report.line(
        "A redraw of 2,000 × 11, against reading and ranking once",
        f"{drawn * 1000:.0f} ms against {once * 1000:.0f} ms: {drawn / once:.1f} times",
        "2 times",
        rows == PLAYERS and drawn <= 2 * once,
    )


def _measured(content: bytes) -> tuple[float, float, int]:
    """The median processor time of each, taking turns in one process as in a server, and the rows drawn."""
    import tiebreak
    from tiebreak.app.exchange import Request, Upload
    from tiebreak.app.routes import respond

    request = Request("POST", "/view/standings", [("file", Upload("event.trf", io.BytesIO(content)))])
    once, drawn = [], []
    for _ in range(TURNS):
        started = time.process_time()
        list(tiebreak.standings(tiebreak.read(content)))
        between = time.process_time()
        answer = respond(request)
        drawn.append(time.process_time() - between)
        once.append(between - started)
    return statistics.median(once), statistics.median(drawn), json.loads(answer.body)["html"].count("<tr data-id=")


if __name__ == "__main__":
    print(json.dumps(_measured(Path(sys.argv[1]).read_bytes())))
