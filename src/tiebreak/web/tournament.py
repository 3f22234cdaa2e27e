"""The tournament page. The browser keeps the file and sends it with each request, so the server keeps nothing."""

from collections.abc import Callable
from importlib.resources import files
from typing import Annotated, Any

from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

import tiebreak
from tiebreak.model.limits import FILE_BYTES
from tiebreak.reports import standings as wall
from tiebreak.reports.audit import audit_report, comparison_report
from tiebreak.reports.crosstable import crosstable
from tiebreak.reports.explanation import explanation_report
from tiebreak.reports.forecast import forecast_report
from tiebreak.reports.reference import reference_report
from tiebreak.web import charts, forms
from tiebreak.web.json_api import forecasters, readers
from tiebreak.web.rendering import render
from tiebreak.writers.exports import EXTENSIONS

router = APIRouter(include_in_schema=False)

EXAMPLES = {
    "open.trf": ("Swiss with byes", "A TRF file, decided on tie-break"),
    "last-round.trf": ("Last round to play", "Paired but unplayed, for a forecast"),
    "published.csv": ("Published crosstable", "Unlabelled columns and a slip, for an audit"),
    "teams.csv": ("Team league", "A list of match scores"),
}


class ExplainView(forms.ExplainForm):
    code: str | None = None


@router.get("/tournament")
def tournament_page(request: Request) -> Response:
    hall, reference = bool(request.app.state.hall), tiebreak.rules()
    return HTMLResponse(
        render(
            "tournament",
            page="tournament",
            hall=hall,
            reference=reference,
            examples=EXAMPLES,
            formats=EXTENSIONS,
            most_bytes=FILE_BYTES,
        )
    )


@router.get("/rules")
def rules_page(request: Request) -> Response:
    report = reference_report(tiebreak.rules(), in_full=True)
    return HTMLResponse(render("rules", page="rules", hall=bool(request.app.state.hall), report=report))


@router.get("/examples/{name}")
def example(name: str) -> Response:
    if name not in EXAMPLES:
        raise HTTPException(404, "There is no such example.")
    return Response(files("tiebreak").joinpath("examples", name).read_bytes(), media_type="text/plain")


def table_values(table: tiebreak.Standings) -> dict[str, Any]:
    """What the templates need to draw standings."""
    return {
        "table": table,
        "columns": wall.value_columns(table),
        "subject": wall.subject(table.basis),
        "notes": wall.footnotes(table),
    }


async def _view(
    request: Request, form: forms.RankingForm, draw: Callable[[tiebreak.Tournament, tiebreak.Standings], str]
) -> Response:
    """A view, with what the page's controls need to know about the event."""

    def answer() -> Response:
        event = form.read()
        table = tiebreak.standings(event, **form.options())
        basis = table.basis
        about = {
            "name": basis.event or event.source,
            "rules": basis.rules,
            "tiebreaks": [code.partition("#")[0] for code in basis.tiebreaks if code not in ("PLAYOFF", "LOTS")],
            "round": basis.rounds,
            "played": event.rounds_played if event.rounds_known else 0,
        }
        return JSONResponse({"html": draw(event, table), "about": about})

    return await readers(request).run(answer)


@router.post("/view/about")
async def about_view(request: Request, form: Annotated[forms.RankingForm, Form()]) -> Response:
    return await _view(request, form, lambda *_: "")


@router.post("/view/standings")
async def standings_view(request: Request, form: Annotated[forms.RankingForm, Form()]) -> Response:
    def draw(event: tiebreak.Tournament, table: tiebreak.Standings) -> str:
        options = form.options()
        history: dict[str, list[int]] = {row.id: [] for row in table[: charts.MOST_LINES]}
        for round_ in range(1, table.basis.rounds + 1) if event.rounds_known else ():
            options["after_round"] = round_
            for row in tiebreak.standings(event, **options):
                if row.id in history:
                    history[row.id].append(row.rank)
        return render(
            "standings", history=[(row.name, history[row.id]) for row in table[: len(history)]], **table_values(table)
        )

    return await _view(request, form, draw)


@router.post("/view/crosstable")
async def crosstable_view(request: Request, form: Annotated[forms.RankingForm, Form()]) -> Response:
    return await _view(
        request,
        form,
        lambda _, table: render("report", heading="Crosstable", basis=table.basis, report=crosstable(table)),
    )


@router.post("/view/audit")
async def audit_view(request: Request, form: Annotated[forms.RankingForm, Form()]) -> Response:
    def draw(event: tiebreak.Tournament, _: tiebreak.Standings) -> str:
        audit = tiebreak.audit(event, **form.options() | {"after_round": None})
        return render("report", heading="Audit", basis=audit.basis, report=audit_report(audit)[2:])

    return await _view(request, form, draw)


@router.post("/view/compare")
async def compare_view(request: Request, form: Annotated[forms.CompareForm, Form()]) -> Response:
    def draw() -> str:
        return render(
            "report",
            heading="Comparison",
            basis=None,
            report=comparison_report(tiebreak.compare(form.read(), **form.options()))[1:],
        )

    return JSONResponse({"html": await readers(request).run(draw)})


@router.post("/view/explain")
async def explain_view(request: Request, form: Annotated[ExplainView, Form()]) -> Response:
    def draw() -> str:
        explanation = tiebreak.explain(form.read(), form.player, form.other, **form.options())
        return render(
            "explanation", explanation=explanation, report=explanation_report(explanation, form.code)[2:], level=2
        )

    return JSONResponse({"html": await readers(request).run(draw)})


@router.post("/view/whatif")
async def whatif_view(request: Request, form: Annotated[forms.WhatifForm, Form()]) -> Response:
    def draw(progress: Callable[[int, int], None]) -> dict[str, str]:
        forecast = form.forecast(progress)
        table = forecast.standings
        rank = {row.id: row.rank for row in table}
        boards = sorted(forecast.boards, key=lambda b: (b.round, sorted((rank[b.first], rank[b.second]))))
        return {
            "html": render("forecast", forecast=forecast, report=forecast_report(forecast)[2:], **table_values(table)),
            "boards": render("boards", boards=boards, table=table),
        }

    return JSONResponse(await forecasters(request).run_while_wanted(request, draw))
