"""The hall screen: one file's standings, for a projector and for phones."""

from hashlib import sha256
from threading import Lock
from typing import NamedTuple

import tiebreak
from tiebreak.app.exchange import Query, Request, Response, as_page
from tiebreak.app.rendering import render
from tiebreak.app.routes import Route
from tiebreak.app.tournament import table_values
from tiebreak.reports.explanation import explanation_report
from tiebreak.server.following import FollowedFile, Snapshot

_LONGEST_ID = 200  # finding the nearest name to a longer text would take a visitor's share of the server


class Screen(NamedTuple):
    snapshot: Snapshot
    page: Response
    table: Response  # the part of the page that changes


class Hall:
    """Draws the screen once for each state of the file, however many are reading it."""

    def __init__(self, file: FollowedFile) -> None:
        self._file = file
        self._lock = Lock()
        self._screen: Screen | None = None

    def routes(self) -> list[Route]:
        return [
            Route("GET", "/", lambda _: self._current().page),
            Route("GET", "/hall", lambda _: self._current().page),
            Route("GET", "/hall/table", lambda _: self._current().table),
            Route("GET", "/hall/player", self._player),
        ]

    def _current(self) -> Screen:
        snapshot = self._file.refresh()
        with self._lock:
            if self._screen is None or self._screen.snapshot is not snapshot:
                self._screen = _drawn(snapshot)
            return self._screen

    def _player(self, request: Request) -> Response:
        query = Query(request.fields)
        if "id" not in query:
            raise tiebreak.OptionError("The field 'id' is required.", "id")
        explanation = tiebreak.explain(self._file.refresh().event, query["id"][:_LONGEST_ID], **self._file.options)
        return as_page(render("hall_player", page="player", hall=True, report=explanation_report(explanation), level=1))


def _drawn(snapshot: Snapshot) -> Screen:
    part = render("hall_table", snapshot=snapshot, **table_values(snapshot.table))
    tag = f'"{sha256(part.encode("utf-8", "replace")).hexdigest()}"'
    page = render("hall", page="hall", hall=True, name=snapshot.table.basis.event, part=part, tag=tag)
    return Screen(snapshot, *(as_page(html)._replace(headers={"ETag": tag}) for html in (page, part)))
