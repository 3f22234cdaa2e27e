"""Writing a file safely."""

import os
from pathlib import Path

from tiebreak.model.errors import TiebreakError
from tiebreak.readers.files import cause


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
