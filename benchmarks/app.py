"""The one-file app in Chromium: its size, its start against a bare Pyodide's, and a redraw against the server's."""

import contextlib
import functools
import os
import statistics
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from benchmarks.measure import Report
from benchmarks.suites import swiss

PLAYERS, ROUNDS = 300, 9
STARTS, REDRAWS = 5, 21
PATIENCE_MS = 120_000

# As Pyodide comes from npm, in a worker, with no package and nothing to unpack. Times count from asking for the page.
_BARE = """async () => {
    const script = `import { loadPyodide } from "${location.origin}/pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));`;
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
    await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    return performance.now();
}"""
_FIRST_TABLE = """async (PATIENCE_MS) => {
    while (!document.querySelector("tr[data-id]")) {
        if (performance.now() > PATIENCE_MS) throw new Error("No table came.");
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return performance.now();
}"""
_REDRAW = """async (text) => {
    const [path, file, body] = ["/view/standings", new File([text], "event.trf"), new FormData()];
    body.set("file", file);
    const started = performance.now();
    const asked = globalThis.tiebreak?.respond({ method: "POST", path, fields: [...body] });
    const { html } = await (await (asked ?? fetch(path, { method: "POST", body }))).json();
    return [performance.now() - started, html];
}"""


def app(folder: Path, report: Report) -> None:
    from playwright.sync_api import sync_playwright

    from onefile.building import build
    from onefile.staging import PYODIDE
    from tests.support.cases import chromium
    from tests.support.serving import served

    built = Path(os.environ.get("TIEBREAK_APP", folder / "tiebreak.html")).resolve()
    if not built.exists():
        build(built)
    megabytes = built.stat().st_size / 1e6
    report.line("The one-file app", f"{megabytes:.1f} MB", "20 MB", megabytes <= 20)

    event = swiss(folder, PLAYERS, ROUNDS)
    with sync_playwright() as playwright, _files_of(PYODIDE) as pyodide, served() as server:
        # A browser for each start, so that none finds compiled code left by another.
        launch = functools.partial(playwright.chromium.launch, executable_path=chromium())
        starts = [(_bare_start(launch(), pyodide), _first_table(launch(), built, event)) for _ in range(STARTS)]
        bare, first = (statistics.median(each) / 1000 for each in zip(*starts, strict=True))
        report.line(
            f"Its first table of {PLAYERS} players, against the start of a bare Pyodide",
            f"{first:.1f} s against {bare:.1f} s: {first / bare:.2f} times",
            "1.5 times",
            first <= 1.5 * bare,
        )
        ours, servers, alike = _redraws(launch(), [built.as_uri(), server], event)
        report.line(
            "A later redraw in it, against the server's",
            f"{ours:.0f} ms against {servers:.0f} ms: {ours / servers:.1f} times",
            "5 times",
            alike and ours <= 5 * servers,
        )


def _bare_start(browser, address: str) -> float:
    with browser:
        page = browser.new_page()
        page.goto(address)
        return page.evaluate(_BARE)


def _first_table(browser, built: Path, event: Path) -> float:
    """From opening the file, offline, to rows on the page. The event is chosen as soon as the page can take it."""
    with browser:
        page = browser.new_page(offline=True)
        page.goto(built.as_uri(), wait_until="commit")
        page.locator("#file").set_input_files(event)
        return page.evaluate(_FIRST_TABLE, PATIENCE_MS)


def _redraws(browser, addresses: list[str], event: Path) -> tuple[float, float, bool]:
    """The median time from a page's request to its answer at each address, and whether all drew the same table."""
    with browser:
        pages = [browser.new_page() for _ in addresses]
        for page, address in zip(pages, addresses, strict=True):
            page.goto(address, timeout=PATIENCE_MS)
        turns = [[page.evaluate(_REDRAW, event.read_text("utf-8")) for page in pages] for _ in range(REDRAWS)]
    ours, servers = (statistics.median(time for time, _ in each) for each in zip(*turns, strict=True))
    return ours, servers, len({html for turn in turns for _, html in turn}) == 1


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextlib.contextmanager
def _files_of(folder: Path):
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
