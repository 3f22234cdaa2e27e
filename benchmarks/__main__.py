"""`python -m benchmarks [SUITE...]` prints a table, and fails if a target is missed or an answer differs."""

import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import suites
from benchmarks.app import app
from benchmarks.growth import growth
from benchmarks.hall import hall
from benchmarks.measure import Report
from benchmarks.models import lists, models
from benchmarks.prizes import prizes
from benchmarks.redraw import redraw
from benchmarks.release import release, sections
from benchmarks.series import series
from benchmarks.tables import tables

SUITES = {
    each.__name__: each
    for each in (
        suites.standings,
        release,
        sections,
        tables,
        suites.scaling,
        suites.refusal,
        growth,
        suites.whatif,
        lists,
        models,
        suites.audit,
        series,
        suites.own_list,
        prizes,
        suites.results_page,
        redraw,
        hall,
        app,
    )
}


def main(names: list[str]) -> int:
    report = Report()
    with tempfile.TemporaryDirectory() as name:
        # The package is measured as users get it: installed, with compiled bytecode.
        installed, root = Path(name, "installed"), Path(__file__).parent.parent
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "-qq", "--no-deps", "--target", installed, root], check=True
        )
        os.environ["PYTHONPATH"] = os.pathsep.join([str(installed), str(root)])
        print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
        print("| Work | Measured | Target |\n|---|---|---|")
        for suite in names or SUITES:
            SUITES[suite](Path(name), report)
    return bool(report.missed)


sys.exit(main(sys.argv[1:]))
