"""The application: its routes, its headers, and the one place where errors become responses."""

import mimetypes
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tiebreak.model.errors import LimitError, TiebreakError, quoted
from tiebreak.web import calculators, json_api, tournament
from tiebreak.web.following import FollowedFile
from tiebreak.web.hall import Hall, hall_router
from tiebreak.web.limits import BoundedBodies, Workers
from tiebreak.web.rendering import render

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_FAULTS = {"missing": "is required", "extra_forbidden": "is not a field of this command"}


class SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self.app(scope, receive, with_headers)


def _refusal(request: Request, error: Exception) -> Response:
    field = None
    if isinstance(error, TiebreakError):
        status, message, field = 413 if isinstance(error, LimitError) else 422, str(error), error.field
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        field = str([*first["loc"], "form"][1])
        problem = "must be an uploaded file" if "UploadFile" in first["msg"] else f"is not valid: {first['msg']}"
        status, message = 422, f"The field {quoted(field)} {_FAULTS.get(first['type'], problem)}."
    else:
        assert isinstance(error, HTTPException)
        status, message = error.status_code, error.detail
        if status == 400:  # the form parser's word for a broken body, and for one past its limits
            status = 413 if "maximum" in message.lower() else 422
    if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(render("refusal", page="", hall=bool(request.app.state.hall), message=message), status)
    return JSONResponse({"error": message} | ({"field": field} if field else {}), status)


def create_app(followed: FollowedFile | None = None) -> FastAPI:
    # The interactive documentation pages load scripts from the internet, so only the description is served.
    app = FastAPI(title="tiebreak", version=version("tiebreak"), docs_url=None, redoc_url=None)
    app.state.hall = followed and Hall(followed)
    app.state.readers, app.state.forecasters = Workers(3), Workers(2)
    app.add_middleware(BoundedBodies)
    app.add_middleware(SafeHeaders)
    for kind in (TiebreakError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refusal)
    if followed:
        app.include_router(hall_router(app.state.hall))
    else:
        app.add_api_route("/", tournament.tournament_page, include_in_schema=False)
    for module in (json_api, calculators, tournament):
        app.include_router(module.router)
    # Windows takes these from the registry, where they are often wrong, and a browser then refuses the file.
    for extension, kind_of_file in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind_of_file, extension)
    app.mount("/static", StaticFiles(packages=[("tiebreak.web", "static")]))
    return app
