"""What an event was read from. It is kept apart: nothing after reading asks how a file was read."""

from collections.abc import Mapping
from typing import Any, NamedTuple

UNNAMED_LIST = "The list of players"


class SourceFile(NamedTuple):
    name: str
    content: bytes


class Origin(NamedTuple):
    """Empty for an event that was built with no file."""

    files: tuple[SourceFile, ...] = ()
    players: tuple[SourceFile, ...] = ()
    reading: Mapping[str, Any] = {}  # the other options of `read`
    paths: tuple[str, ...] = ()  # the files that were opened, which saving must not overwrite; never stored
