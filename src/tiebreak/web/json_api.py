"""POST /api/<command> returns what that command prints with --format json."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

import tiebreak
from tiebreak.analysis.reference import reference
from tiebreak.model.errors import choose
from tiebreak.web import forms
from tiebreak.web.limits import Workers
from tiebreak.writers.exports import EXTENSIONS


class Refusal(BaseModel):
    error: str
    field: str | None = None


_REFUSALS: dict[int | str, dict[str, Any]] = {
    413: {"model": Refusal, "description": "Past a limit"},
    422: {"model": Refusal, "description": "Bad input"},
    429: {"model": Refusal, "description": "Too many requests are waiting"},
}
_MULTIPART = Form(media_type="multipart/form-data")

router = APIRouter(prefix="/api", responses=_REFUSALS, default_response_class=JSONResponse)


def readers(request: Request) -> Workers:
    workers: Workers = request.app.state.readers
    return workers


def forecasters(request: Request) -> Workers:
    workers: Workers = request.app.state.forecasters
    return workers


@router.post("/standings")
async def standings(request: Request, form: Annotated[forms.StandingsForm, _MULTIPART]) -> Response:
    """Rank a tournament."""
    format_ = choose(form.format, EXTENSIONS, "format")
    data = await readers(request).run(
        lambda: tiebreak.export(tiebreak.standings(form.read(), **form.options()), format_)
    )
    if format_ == "json":
        return Response(data, media_type="application/json")
    attachment = {"Content-Disposition": f'attachment; filename="standings.{EXTENSIONS[format_]}"'}
    return Response(data, media_type="application/octet-stream", headers=attachment)


@router.post("/explain")
async def explain(request: Request, form: Annotated[forms.ExplainForm, _MULTIPART]) -> Response:
    """Explain a player's numbers, or why one is ahead of another."""
    return await readers(request).run(
        lambda: JSONResponse(tiebreak.explain(form.read(), form.player, form.other, **form.options()).as_json())
    )


@router.post("/audit")
async def audit(request: Request, form: Annotated[forms.RankingForm, _MULTIPART]) -> Response:
    """Check a published table."""
    return await readers(request).run(lambda: JSONResponse(tiebreak.audit(form.read(), **form.options()).as_json()))


@router.post("/compare")
async def compare(request: Request, form: Annotated[forms.CompareForm, _MULTIPART]) -> Response:
    """Show who moves under other rulebooks or lists."""
    return await readers(request).run(lambda: JSONResponse(tiebreak.compare(form.read(), **form.options()).as_json()))


@router.post("/whatif")
async def whatif(request: Request, form: Annotated[forms.WhatifForm, _MULTIPART]) -> Response:
    """Forecast the places from the games still open."""
    return JSONResponse((await forecasters(request).run_while_wanted(request, form.forecast)).as_json())


@router.post("/cumulative", name="cumulative")
@router.post("/progressive")
def progressive(form: Annotated[forms.ProgressiveForm, Form()]) -> Response:
    """The progressive, or cumulative, score of typed results."""
    return JSONResponse(tiebreak.progressive(form.sheet, **form.model_dump(exclude={"sheet", "format"})).as_json())


@router.post("/buchholz")
def buchholz(form: Annotated[forms.BuchholzForm, Form()]) -> Response:
    """Full, cut and median Buchholz from the opponents' scores."""
    return JSONResponse(tiebreak.buchholz(**form.model_dump(exclude={"format"})).as_json())


@router.post("/rules")
def rules(form: Annotated[forms.RulesForm, Form()]) -> Response:
    """List the rulebooks and codes, or describe one."""
    # Not tiebreak.rules, which would take a name that ends in .toml as a file on this machine.
    return JSONResponse(reference(form.name).as_json())
