"""Many readers of one hall screen, on loopback, while its file keeps changing."""

import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.measure import Report
from benchmarks.suites import swiss
from tests.support.serving import served

READERS, REQUESTS, PLAYERS = 50, 40, 500


def _read(port: int) -> list[float | None]:
    """The seconds that each whole page took; None for one that failed or lacked a player."""
    connection, seconds = HTTPConnection("127.0.0.1", port, timeout=30), []
    for _ in range(REQUESTS):
        started = time.perf_counter()
        try:
            connection.request("GET", "/hall")
            response = connection.getresponse()
            whole = response.read().count(b"<tr data-id") == PLAYERS and response.status == 200
        except OSError:
            connection.close()  # so that the next request opens a new one
            whole = False
        seconds.append(time.perf_counter() - started if whole else None)
    return seconds


def hall(folder: Path, report: Report) -> None:
    path = swiss(folder, PLAYERS, 9)
    text, saves = path.read_text(), 0
    with served(path) as address, ThreadPoolExecutor(READERS) as pool:
        started = time.perf_counter()
        readers = [pool.submit(_read, urlsplit(address).port) for _ in range(READERS)]
        while not all(reader.done() for reader in readers):
            saves += 1
            path.write_text(text[: len(text) // 2] if saves % 2 else text)
            time.sleep(0.25)
        elapsed = time.perf_counter() - started
    seconds = sorted(each for reader in readers for each in reader.result() if each)
    errors = READERS * REQUESTS - len(seconds)
    measured = (
        f"{READERS * REQUESTS:,} whole pages, {errors} errors, {len(seconds) / elapsed:.0f} a second, "
        f"95% within {1000 * seconds[len(seconds) * 95 // 100]:.0f} ms; {saves} saves, half of them cut off"
    )
    report.line(f"Hall screen, {PLAYERS} players, {READERS} readers at once", measured, "no error", not errors)
