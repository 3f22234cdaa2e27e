"""Following a file while a pairing program keeps saving it."""

import os
import threading
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import tiebreak
from tiebreak.readers import READING
from tiebreak.readers.files import UnopenedFileError, load, naming

SHRUNK_SECONDS = 20.0  # no save takes this long, so a file that stays shorter was meant to be


class Snapshot(NamedTuple):
    event: tiebreak.Tournament
    table: tiebreak.Standings
    read_at: str
    notice: str = ""


class FollowedFile:
    """Holds the last table that was good. The file is only ever read."""

    def __init__(self, path: str | os.PathLike[str], options: Mapping[str, Any]) -> None:
        self._path = Path(path)
        self._reading = {key: value for key, value in options.items() if key in READING}
        self.options: dict[str, Any] = {key: value for key, value in options.items() if key not in READING}
        self._lock = threading.Lock()
        self._seen = self._stamp()
        self._shrunk: tuple[float, Snapshot] | None = None
        self.snapshot = self._read()

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except (OSError, ValueError):
            return None
        return status.st_mtime_ns, status.st_size

    def _read(self) -> Snapshot:
        with naming(self._path.name):  # visitors see messages, so they name no folder
            data = load(self._path)
        event = tiebreak.read(data, name=self._path.name, **self._reading)
        return Snapshot(event, tiebreak.standings(event, **self.options), time.strftime("%H:%M"))

    def refresh(self) -> Snapshot:
        """While one caller reads the file, the others get the table as it was."""
        if self._lock.acquire(blocking=False):
            try:
                self._follow()
            finally:
                self._lock.release()
        return self.snapshot

    def _follow(self) -> None:
        stamp = self._stamp()
        if stamp != self._seen:
            self._shrunk = None
            try:
                fresh = self._read()
            except tiebreak.TiebreakError as error:
                # Windows locks a file while it is written, so a failure to open it is tried again.
                self._seen = None if isinstance(error, UnopenedFileError) and stamp else stamp
                self._keep(f"The file cannot be used at the moment; it may be half-written. {error}")
                return
            self._seen = stamp
            if _size(fresh) >= _size(self.snapshot):
                self.snapshot = fresh
                return
            # A list of games that is cut off between two lines is still a valid list, only a shorter one.
            self._shrunk = (time.monotonic(), fresh)
            self._keep("The file has fewer results than before, so it may be half-written.")
        if self._shrunk and time.monotonic() - self._shrunk[0] >= SHRUNK_SECONDS:
            self.snapshot, self._shrunk = self._shrunk[1], None

    def _keep(self, cause: str) -> None:
        notice = f"Showing the last good table, from {self.snapshot.read_at}. {cause}"
        if notice != self.snapshot.notice:
            self.snapshot = self.snapshot._replace(notice=notice)


def _size(snapshot: Snapshot) -> int:
    return snapshot.event.cards.results_entered
