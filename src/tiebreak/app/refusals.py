"""The one place where errors become responses."""

from http import HTTPStatus

from tiebreak.app.exchange import Request, Response, as_json, as_page
from tiebreak.app.rendering import render
from tiebreak.model.errors import LimitError, TiebreakError


class Refused(TiebreakError):
    """A request that fails for a reason other than its input, such as an unknown address or a busy host."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def refusal(request: Request, error: TiebreakError) -> Response:
    status = _status(error)
    if request.method == "GET" and request.wants_page:
        return as_page(render("refusal", page="", hall=request.hall, message=str(error)), status)
    return as_json({"error": str(error)} | ({"field": error.field} if error.field else {}), status)


def _status(error: TiebreakError) -> int:
    if isinstance(error, Refused):
        return error.status
    if isinstance(error, LimitError):
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    return HTTPStatus.UNPROCESSABLE_ENTITY
