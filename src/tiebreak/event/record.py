"""What an event was read from, and what was said about it: all that a saved event holds."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tiebreak.messages.notices import confirmed_by

FORMAT = "tiebreak saved event"
EXTENSION = ".tiebreak"


UNNAMED_LIST = "The list of players"


class PlayerList(NamedTuple):
    content: bytes
    name: str = UNNAMED_LIST  # for messages; never stored


class Record(NamedTuple):
    name: str = ""
    content: bytes = b""  # empty for an event that was built with no file
    players: tuple[PlayerList, ...] = ()
    reading: Mapping[str, Any] = {}  # the other options of `read`
    paths: tuple[str, ...] = ()  # the files that were opened, which saving must not overwrite; never stored
    # Only a saved event brings these.
    options: Mapping[str, Any] = {}  # "rules" is a Rulebook here, so that it is never taken for a path
    fund: str | None = None

    @property
    def confirmed(self) -> frozenset[str]:
        return confirmed_by(self.reading.get("means", ()))


def is_saved_event(data: bytes, name: str = "") -> bool:
    """The name counts too, so that a file whose start is lost is called damaged, and not read as some table."""
    is_json = data[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
    return name.lower().endswith(EXTENSION) or (is_json and f'"{FORMAT}"'.encode() in data)
