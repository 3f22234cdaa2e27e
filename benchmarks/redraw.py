"""A redraw of the standings tab against reading and ranking the event once."""

import io
import json
import statistics
import sys
import time
from itertools import pairwise
from pathlib import Path
from typing import Any

import tiebreak
from benchmarks.measure import Report, python
from benchmarks.suites import swiss
from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import respond

PLAYERS, TURNS = 2000, 21


def redraw(folder: Path, report: Report) -> None:
    once, drawn, entered, rows = json.loads(python("-m", "benchmarks.redraw", swiss(folder, PLAYERS, 11)).output)
    for what, seconds, most in (("A redraw of", drawn, 2), ("An entered result in", entered, 1.5)):
        report.line(
            f"{what} 2,000 × 11, against reading and ranking once",
            f"{seconds * 1000:.0f} ms against {once * 1000:.0f} ms: {seconds / once:.1f} times",
            f"{most} times",
            rows == PLAYERS and seconds <= most * once,
        )


def _view(name: str, **fields: bytes | str) -> Any:
    files = [(key, Upload(key, io.BytesIO(each)) if isinstance(each, bytes) else each) for key, each in fields.items()]
    answer = respond(Request("POST", f"/view/{name}", files))
    assert answer.status == 200, answer.body
    return json.loads(answer.body)


def _enter(document: bytes, steps: list[Any], game: tiebreak.Game) -> None:
    """The requests that the page makes for one result."""
    entry = {"do": "game", "round": game.round, "players": [game.first, game.second], "result": "½-½"}
    made = _view("event", document=document, edits=json.dumps(steps).encode(), entries=json.dumps([entry]).encode())
    assert made["steps"], made["refusal"]
    steps += made["steps"]
    for name in ("rounds", "decisions"):
        _view(name, document=document, edits=json.dumps(steps).encode())


def _measured(content: bytes) -> tuple[float, float, float, int]:
    """The median processor time of each, taking turns in one process as in a server, and the rows drawn."""
    document, steps = tiebreak.save(content).content, list[Any]()
    games = [game for game in tiebreak.read(content).games if game.second][-TURNS:]
    turns = []
    for game in games:
        times = [time.process_time()]
        list(tiebreak.standings(tiebreak.read(content)))
        times.append(time.process_time())
        answer = _view("standings", file=content)
        times.append(time.process_time())
        _enter(document, steps, game)
        turns.append([after - before for before, after in pairwise([*times, time.process_time()])])
    once, drawn, entered = map(statistics.median, zip(*turns, strict=True))
    return once, drawn, entered, answer["html"].count("<tr data-id=")


if __name__ == "__main__":
    print(json.dumps(_measured(Path(sys.argv[1]).read_bytes())))
