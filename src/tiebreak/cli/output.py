"""Results go to standard output or a file; warnings and errors go to standard error."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from rich.progress import Progress

    from tiebreak.reports.document import Block

_PLAIN_SIGNS = {"½": "1/2", "×": "x", "÷": "/", "█": "#", "▏": "|"}


class HasJson(Protocol):
    def as_json(self) -> dict[str, Any]: ...


def printable(text: str, encoding: str | None) -> str:
    """Spell out our own signs where the console cannot print them."""
    if text.isascii() or not encoding:
        return text
    return text.translate(
        {ord(sign): plain for sign, plain in _PLAIN_SIGNS.items() if not sign.encode(encoding, "ignore")}
    )


def say(message: str) -> None:
    safe = "".join(c if c.isprintable() else " " for c in message)
    print(printable(safe, sys.stderr.encoding), file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"Warning: {warning}")


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to call with (done, total). The bar is drawn only on a terminal, and only for a long job."""
    started = time.monotonic()
    with ExitStack() as stack:
        bars: list[Progress] = []

        def advance(done: int, total: int) -> None:
            if not bars and done < total and time.monotonic() - started > 0.3 and sys.stderr.isatty():
                from rich.console import Console
                from rich.progress import Progress

                bars.append(stack.enter_context(Progress(console=Console(stderr=True), transient=True)))
                bars[0].add_task(label)
            for bar in bars:
                bar.update(bar.task_ids[0], completed=done, total=total)

        yield advance


def wants_json(format_: str | None, output: str | None) -> bool:
    return (format_ or PurePath(output or "").suffix.lower().lstrip(".")) == "json"


def drawn(blocks: Iterable["Block"], output: str | None) -> str:
    import shutil

    from tiebreak.writers.terminal import render

    on_screen = not output and sys.stdout.isatty()
    # The old Windows console prints escape codes as they are; Windows Terminal announces itself.
    styled = on_screen and "NO_COLOR" not in os.environ and (os.name != "nt" or "WT_SESSION" in os.environ)
    return render(blocks, shutil.get_terminal_size().columns if on_screen else 120, styled)


def put(content: str | bytes, output: str | None, inputs: Iterable[object] = ()) -> None:
    if output and output != "-":
        from tiebreak.readers.files import save

        save(output, content.encode() if isinstance(content, str) else content, tuple(str(i) for i in inputs if i))
    elif isinstance(content, str):
        sys.stdout.write(printable(content, sys.stdout.encoding))
    else:
        sys.stdout.buffer.write(content)
    sys.stdout.flush()


def deliver(
    result: HasJson,
    report: Callable[[], Iterable["Block"]],
    warnings: Iterable[str],
    format_: str | None,
    output: str | None,
    inputs: Iterable[object] = (),
) -> None:
    import json

    put(json.dumps(result.as_json()) + "\n" if wants_json(format_, output) else drawn(report(), output), output, inputs)
    warn(warnings)
