"""Results go to standard output or a file; warnings and errors go to standard error."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from tiebreak.formats.reports.document import Block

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


def wants_json(format_: str | None, output: str | None) -> bool:
    return (format_ or PurePath(output or "").suffix.lower().lstrip(".")) == "json"


def drawn(blocks: Iterable["Block"], output: str | None) -> str:
    import shutil

    from tiebreak.formats.terminal import render

    on_screen = not output and sys.stdout.isatty()
    # The old Windows console prints escape codes as they are; Windows Terminal announces itself.
    styled = on_screen and "NO_COLOR" not in os.environ and (os.name != "nt" or "WT_SESSION" in os.environ)
    return render(blocks, shutil.get_terminal_size().columns if on_screen else 120, styled)


def put(content: str | bytes, output: str | None, inputs: Iterable[object] = ()) -> None:
    if output and output != "-":
        from tiebreak.formats.files import save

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
