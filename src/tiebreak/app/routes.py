"""Every address of the app. A new command is a form in `forms`, and a line here."""

from collections.abc import Callable
from enum import Enum, auto
from http import HTTPStatus
from typing import NamedTuple, TypeVar

from tiebreak.app import calculators, forms, pages, tournament
from tiebreak.app.combined import ClubsForm, SeriesForm
from tiebreak.app.controls import on_tournament_page
from tiebreak.app.exchange import Request, Response, as_json
from tiebreak.app.prize_giving import PrizesForm
from tiebreak.app.refusals import Refused, refusal
from tiebreak.app.rules import rules_page
from tiebreak.app.saving import SaveForm
from tiebreak.app.views import (
    audit,
    categories,
    clubs,
    compare,
    crosstable,
    deciding,
    fund_editor,
    opening,
    prizes,
    reading,
    series,
    standings,
    whatif,
)
from tiebreak.app.views import decision_dialogs as choices
from tiebreak.app.views import decision_list as decisions
from tiebreak.messages.errors import TiebreakError

F = TypeVar("F", bound=forms.Form)


class Work(Enum):
    """How long an answer can take, so that a host can keep one kind from holding up another."""

    QUICK = auto()
    READING = auto()
    FORECAST = auto()


class Route(NamedTuple):
    method: str
    path: str  # its last part may be {name}, which stands for any
    answer: Callable[[Request], Response]
    work: Work = Work.QUICK
    command: type[forms.Command] | None = None  # the fields of a route in the public API


def _get(path: str, answer: Callable[[Request], Response]) -> Route:
    return Route("GET", path, answer)


def _api(name: str, form: type[forms.Command], work: Work = Work.READING) -> Route:
    """Returns what the command of that name prints with --format json."""
    return Route("POST", f"/api/{name}", lambda request: form.of(request).answer(), work, form)


def _from_page(form: type[F], request: Request) -> F:
    """The page sends its whole event, and a view takes the fields it needs."""
    unused = SaveForm.model_fields.keys() - form.model_fields.keys()
    fields = [field for field in request.fields if field[0] not in unused]
    return form.of(request._replace(fields=fields), on_tournament_page)


def _view(name: str, form: type[F], draw: Callable[[F], tournament.View], work: Work = Work.READING) -> Route:
    """Returns a part of the tournament page."""
    return Route("POST", f"/view/{name}", lambda request: as_json(draw(_from_page(form, request))), work)


def _file(name: str, form: type[forms.Command], work: Work = Work.READING) -> Route:
    """Returns what a tab shows, as a download."""
    return Route("POST", f"/view/{name}/file", lambda request: _from_page(form, request).answer(), work)


ROUTES = (
    _api("standings", forms.StandingsForm),
    _api("inspect", forms.InspectForm),
    _api("save", SaveForm),
    _api("explain", forms.ExplainForm),
    _api("prizes", PrizesForm),
    _api("audit", forms.AuditForm),
    _api("compare", forms.CompareForm),
    _api("whatif", forms.WhatifForm, Work.FORECAST),
    _api("clubs", ClubsForm),
    _api("series", SeriesForm),
    _api("progressive", forms.ProgressiveForm, Work.QUICK),
    _api("cumulative", forms.ProgressiveForm, Work.QUICK),
    _api("buchholz", forms.BuchholzForm, Work.QUICK),
    _api("rules", forms.RulesForm, Work.QUICK),
    _view("open", opening.OpenForm, opening.open_file),
    _view("about", forms.RankingForm, tournament.about),
    _view("standings", forms.RankingForm, standings.standings),
    _view("crosstable", forms.RankingForm, crosstable.crosstable),
    _view("reading", forms.RankingForm, reading.reading),
    _view("text", forms.FileForm, reading.text),
    _view("chart", forms.RankingForm, standings.chart),
    _view("audit", audit.AuditView, audit.audit),
    _view("compare", compare.CompareView, compare.compare),
    _view("explain", standings.ExplainView, standings.explain),
    _view("whatif", whatif.WhatifView, whatif.whatif, Work.FORECAST),
    _view("decisions", decisions.DecisionsForm, decisions.decisions),
    _view("choices", choices.ChoicesForm, choices.choices),
    _view("decide", deciding.DecideForm, deciding.decide),
    _view("fund", fund_editor.FundForm, fund_editor.fund_editor, Work.QUICK),
    _view("prizes", prizes.PrizesView, prizes.prizes),
    _view("categories", categories.CategoriesView, categories.categories),
    _view("clubs", clubs.ClubsView, clubs.clubs),
    _view("series", series.SeriesView, series.series),
    _file("standings", forms.StandingsForm),
    _file("explain", standings.ExplainView),
    _file("audit", audit.AuditView),
    _file("compare", compare.CompareView),
    _file("whatif", whatif.WhatifView, Work.FORECAST),
    _file("prizes", prizes.PrizesView),
    _file("categories", categories.CategoriesView),
    _file("clubs", clubs.ClubsView),
    _file("series", series.SeriesView),
    _get("/", pages.tournament),
    _get("/tournament", pages.tournament),
    _get("/rules", rules_page),
    _get("/progressive", calculators.progressive_page),
    _get("/cumulative", calculators.progressive_page),
    _get("/buchholz", calculators.buchholz_page),
    _get("/view/progressive", calculators.progressive_result),
    _get("/view/cumulative", calculators.progressive_result),
    _get("/view/buchholz", calculators.buchholz_result),
    _get("/examples/{name}", pages.example),
    _get("/static/{name}", pages.static),
)


def respond(request: Request) -> Response:
    """Answer any request; bad input gets a refusal, not an exception."""
    try:
        return _route(request).answer(request)
    except TiebreakError as error:
        return refusal(request, error)


def _route(request: Request) -> Route:
    folder = request.path.rpartition("/")[0]
    here = {route.method: route for route in ROUTES if route.path in (request.path, folder + "/{name}")}
    if request.method in here:
        return here[request.method]
    status = HTTPStatus.METHOD_NOT_ALLOWED if here else HTTPStatus.NOT_FOUND
    raise Refused(status, status.phrase)
