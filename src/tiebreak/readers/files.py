"""Reading and writing files safely."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tiebreak.model import limits
from tiebreak.model.errors import InputError, LimitError, TiebreakError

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


def save(path: str | os.PathLike[str], data: bytes, inputs: tuple[str, ...] = ()) -> None:
    """Write beside the file and then swap, so that a failure leaves an existing file whole."""
    import tempfile

    try:
        target = Path(path)
        if target.exists() and any(Path(each).is_file() and target.samefile(each) for each in inputs):
            raise TiebreakError(f"{path} is an input file, and will not be overwritten. Choose another name.", "output")
        if target.exists() and not target.is_file():  # a device or a pipe, which cannot be swapped
            target.write_bytes(data)
            return
        target = target.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tiebreak-") as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except (OSError, ValueError) as error:
        raise TiebreakError(f"{path} cannot be written: {cause(error)}. Nothing was changed.", "output") from None


def cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
