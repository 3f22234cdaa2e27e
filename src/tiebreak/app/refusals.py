"""The one place where errors become responses."""

from http import HTTPStatus

from tiebreak.app.controls import on_tournament_page
from tiebreak.app.exchange import Request, Response, as_json, as_page
from tiebreak.app.rendering import render
from tiebreak.model.errors import LimitError, TiebreakError
from tiebreak.reports.notices import worded


class Refused(TiebreakError):
    """A request that fails for a reason other than its input, such as an unknown address or a busy host."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def refusal(request: Request, error: TiebreakError) -> Response:
    status, message = _status(error), _message(request, error)
    if request.method == "GET" and request.wants_page:
        return as_page(render("refusal", page="", hall=request.hall, message=message), status)
    return as_json({"error": message} | ({"field": error.field} if error.field else {}), status)


def _message(request: Request, error: TiebreakError) -> str:
    """On the tournament page, a refusal that is a question names the control that answers it."""
    if error.notice and request.path.startswith("/view/"):
        return worded(error.notice, on_tournament_page)
    return str(error)


def _status(error: TiebreakError) -> int:
    if isinstance(error, Refused):
        return error.status
    if isinstance(error, LimitError):
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    return HTTPStatus.UNPROCESSABLE_ENTITY
