"""Runs in Pyodide during the build, so that the snapshot of its memory has everything imported and compiled."""

import gc
import io
import pkgutil
import py_compile
import sys
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import tiebreak
from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import ROUTES, respond
from tiebreak.writers.exports import EXTENSIONS

_IMPORTED_LATE = ("charset_normalizer", "python_calamine", "rich.cells", "numpy.random", "xlsxwriter")


def warm() -> None:
    for name in (*_IMPORTED_LATE, *(module.name for module in pkgutil.walk_packages(tiebreak.__path__, "tiebreak."))):
        import_module(name)
    # Asking compiles the templates and patterns that an answer needs. A refusal has its own, so it is welcome too.
    for route in ROUTES:
        respond(Request(route.method, route.path, [_example("last-round.trf")] if route.method == "POST" else []))
    respond(Request("POST", "/view/open", [_example("published.csv")]))
    for format_ in EXTENSIONS:
        respond(Request("POST", "/api/standings", [_example("open.trf"), ("format", format_)]))
    gc.collect()
    gc.freeze()  # all this lives for good, so later collections need not look at it


def _example(name: str) -> tuple[str, Upload]:
    return "file", Upload(name, io.BytesIO(files("tiebreak").joinpath("examples", name).read_bytes()))


def drop_sources(folder: str) -> None:
    """A module that is in memory needs no file, and any other needs only its bytecode."""
    in_memory = {vars(module).get("__file__") for module in list(sys.modules.values()) if hasattr(module, "__dict__")}
    for source in list(Path(folder).rglob("*.py")):
        if str(source) not in in_memory:
            py_compile.compile(str(source), f"{source}c", doraise=True, optimize=2)
        source.unlink()
