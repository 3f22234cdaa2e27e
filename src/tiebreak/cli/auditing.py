"""The audit command, which takes many files at once."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

import tiebreak
from tiebreak.cli import options
from tiebreak.cli.output import aside, drawn, levels_shown, progress_bar, put, say, tell, wants_json
from tiebreak.model.notices import Notice

AGREES, DIFFERS, UNREADABLE = range(3)
_MOST_WORKERS = 32  # each loads the library afresh, and Windows allows a pool no more than 61
_NEVER_TOURNAMENTS = {".json", ".toml", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".css", ".js"}


class FileVerdict(NamedTuple):
    status: int
    text: str
    notices: Sequence[Notice] = ()
    error: str = ""
    unchecked: bool = False  # nothing in it could be checked, which is no failure


def _files(paths: Sequence[str]) -> list[str]:
    found = []
    for path in paths:
        if path == "-" or not Path(path).is_dir():
            found.append(path)
            continue
        inside = [each for each in sorted(Path(path).rglob("*")) if each.is_file()]
        inside = [each for each in inside if not any(part.startswith(".") for part in each.relative_to(path).parts)]
        found += [str(each) for each in inside if each.suffix.lower() not in _NEVER_TOURNAMENTS]
    if not found:
        raise tiebreak.InputError(f"{paths[0]}: the folder holds no files to audit.")
    return found


def _audit(file: str, given: dict[str, Any], as_json: bool, output: str | None) -> FileVerdict:
    from tiebreak.reports.audit import audit_report

    given = dict(given)
    try:
        result = tiebreak.audit(options.read(file, given), **given)
    except tiebreak.TiebreakError as error:
        message = str(error) if error.source else f"{file}: {error}"
        return FileVerdict(
            UNREADABLE,
            json.dumps({"file": file, "ok": False, "error": message}) + "\n" if as_json else "",
            error=message,
        )
    text = json.dumps(result.as_json()) + "\n" if as_json else drawn(audit_report(result), output) + "\n"
    return FileVerdict(AGREES if result.ok else DIFFERS, text, result.notices, unchecked=result.verdict == "unchecked")


def _verdicts(files: list[str], work: Callable[[str], FileVerdict]) -> Iterator[FileVerdict]:
    if len(files) == 1 or "-" in files:
        yield from map(work, files)
        return
    import multiprocessing
    import signal

    # The workers leave Ctrl-C to this process, which stops them on its way out.
    workers = min(len(files), os.cpu_count() or 1, _MOST_WORKERS)
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, files)


def _sum_up(names: Sequence[str], verdicts: Sequence[FileVerdict]) -> None:
    statuses = Counter(verdict.status for verdict in verdicts if not verdict.unchecked)
    unchecked = sum(verdict.unchecked for verdict in verdicts)
    say(
        f"Audited {len(names)} files: {statuses[AGREES]} with no differences, {statuses[DIFFERS]} with differences, "
        f"{statuses[UNREADABLE]} that could not be read"
        + (f", {unchecked} with nothing that could be checked." if unchecked else ".")
    )
    for name, verdict in zip(names, verdicts, strict=True):
        if verdict.status == DIFFERS:
            say(f"  Differences: {name}")
        elif verdict.unchecked:
            say(f"  Unchecked: {name}")


@click.command()
@click.argument("files", nargs=-1, required=True)
@options.rules()
@options.event
@options.output()
def audit(files: tuple[str, ...], format_: str | None, output: str | None, **given: Any) -> int:
    """Check published tables: what each column is, and what is wrong.

    Takes files and folders. The exit status is 1 if there are differences, and 2 if a file cannot be read.

    \b
      tiebreak audit results.html archive/
    """
    names, as_json = _files(files), wants_json(format_, output)
    verdicts = []
    with progress_bar("Auditing") as advance:
        for verdict in _verdicts(names, partial(_audit, given=given, as_json=as_json, output=output)):
            verdicts.append(verdict)
            advance(len(verdicts), len(names))
    statuses = Counter(verdict.status for verdict in verdicts)
    text = "".join(verdict.text for verdict in verdicts)
    if statuses[UNREADABLE] < len(names) or (not output and len(names) > 1):
        put(text, output, [*names, given["players"], given["rules"]])
    for name, verdict in zip(names, verdicts, strict=True):
        if verdict.status == UNREADABLE:
            say(f"Error: {verdict.error}")
        else:
            tell(aside(verdict.notices, levels_shown(as_json, output)), name if len(names) > 1 else "")
    if len(names) > 1:
        _sum_up(names, verdicts)
    return max(statuses)
