"""Opening a file, and naming it in errors."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tiebreak.model import limits
from tiebreak.model.errors import InputError, LimitError

Source = str | os.PathLike[str] | bytes | BinaryIO


class UnopenedFileError(InputError):
    """A file that is missing or locked, so that nothing is known of its content."""


def name_of(source: Source) -> str:
    return os.fspath(source) if isinstance(source, str | os.PathLike) else ""


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Start the message of any error in the input with the file's name."""
    try:
        yield
    except (InputError, LimitError) as error:
        if source:
            error.source = source
            error.args = (f"{source}, {error}" if error.place else f"{source}: {error}",)
        raise


def load(source: Source) -> bytes:
    try:
        if isinstance(source, str | os.PathLike):
            with Path(source).open("rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
        else:
            data = source if isinstance(source, bytes) else source.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise UnopenedFileError(f"The file cannot be read: {cause(error)}. Check the name and the folder.") from None
    if len(data) > limits.FILE_BYTES:
        raise LimitError(f"The file is larger than the limit of {limits.FILE_BYTES // 1_000_000} MB.")
    return data


def cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
