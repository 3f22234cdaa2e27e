"""The hall screen: one file's standings, for a projector and for phones."""

from hashlib import sha256
from threading import Lock

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

import tiebreak
from tiebreak.reports.explanation import explanation_report
from tiebreak.web.following import FollowedFile, Snapshot
from tiebreak.web.rendering import render
from tiebreak.web.tournament import table_values


class Hall:
    """Draws the screen once for each state of the file, however many are reading it."""

    def __init__(self, file: FollowedFile) -> None:
        self.file = file
        self._lock = Lock()
        self._snapshot: Snapshot | None = None
        self._drawn = ("", "", "")

    def drawn(self) -> tuple[str, str, str]:
        """The page, the part of it that changes, and that part's tag."""
        snapshot = self.file.refresh()
        with self._lock:
            if snapshot is not self._snapshot:
                part = render("hall_table", snapshot=snapshot, **table_values(snapshot.table))
                tag = f'"{sha256(part.encode()).hexdigest()[:24]}"'
                page = render("hall", page="hall", hall=True, name=snapshot.table.basis.event, part=part, tag=tag)
                self._snapshot, self._drawn = snapshot, (page, part, tag)
            return self._drawn


def hall_router(hall: Hall) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    @router.get("/hall")
    def page() -> Response:
        return HTMLResponse(hall.drawn()[0])

    @router.get("/hall/table")
    def table(request: Request) -> Response:
        _, part, tag = hall.drawn()
        unchanged = request.headers.get("if-none-match") == tag
        return HTMLResponse("" if unchanged else part, 304 if unchanged else 200, {"ETag": tag})

    @router.get("/hall/player")
    def player(id: str) -> Response:
        explanation = tiebreak.explain(hall.file.refresh().event, id[:200], **hall.file.options)
        report = explanation_report(explanation)[2:]
        return HTMLResponse(
            render("hall_player", page="player", hall=True, explanation=explanation, report=report, level=1)
        )

    return router
