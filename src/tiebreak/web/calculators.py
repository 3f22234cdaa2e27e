"""The calculator pages. The address holds the whole form, so a link reproduces a calculation."""

from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import Any, NamedTuple
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.datastructures import QueryParams

import tiebreak
from tiebreak.analysis.calculators import presets
from tiebreak.model.numbers import parse_count
from tiebreak.model.scoring import PROFILES
from tiebreak.reports.calculators import buchholz_report, progressive_report
from tiebreak.web.rendering import render

router = APIRouter(include_in_schema=False)

LINK_VERSION = "1"
_COUNTS = ("cut_low", "cut_high", "from_round", "rounds")
_SHARED = ("bye", "half_bye", "cut_low", "cut_high")


class Worked(NamedTuple):
    html: str = ""
    error: str = ""
    field: str = ""


def _options(query: QueryParams, *names: str) -> dict[str, Any]:
    if query.get("v", LINK_VERSION) != LINK_VERSION:
        raise tiebreak.InputError("This link was made by a newer version of tiebreak. Upgrade to open it.")
    options: dict[str, Any] = {name: query[name].strip() for name in (*_SHARED, *names) if query.get(name, "").strip()}
    for name in options.keys() & _COUNTS:
        options[name] = parse_count(options[name])
        if options[name] is None:
            raise tiebreak.OptionError("Enter a whole number.", name)
    scoring = query.get("scoring") or None
    return options | {"scoring": query.get("points", "") if scoring == "other" else scoring}


def _players(query: QueryParams) -> list[tuple[str, ...]]:
    return list(zip_longest(*map(query.getlist, ("name", "results", "opponents")), fillvalue=""))[:50]


def _progressive(query: QueryParams) -> str:
    filled = [
        (at, name, results, faced) for at, (name, results, faced) in enumerate(_players(query)) if results.strip()
    ]
    if not filled:
        raise tiebreak.InputError("Enter the results, such as W W D L W.", "results.0")
    try:
        result = tiebreak.progressive(
            [f"{name.strip() or f'Player {at + 1}'}: {results.replace(':', '?')}" for at, name, results, _ in filled],
            opponents=[row[3] for row in filled],
            reset="reset" in query,
            **_options(query, "unplayed", "from_round"),
        )
    except tiebreak.TiebreakError as error:
        kind, _, position = (error.field or "").partition(".")
        if position:  # rows that are still empty were left out, so positions differ
            error.field = f"{kind.replace('sheet', 'results')}.{filled[int(position)][0]}"
        raise
    return render("progressive_result", result=result, report=progressive_report(result))


def _buchholz(query: QueryParams) -> str:
    result = tiebreak.buchholz(**_options(query, "scores", "dummy", "results", "score", "rounds"))
    return render("buchholz_result", result=result, report=buchholz_report(result))


def _worked(calculate: Callable[[QueryParams], str], query: QueryParams) -> Worked:
    try:
        return Worked(calculate(query))
    except tiebreak.TiebreakError as error:
        return Worked("", str(error), error.field or "")


def _link(arguments: Mapping[str, Any]) -> str:
    """A preset as the form would send it."""
    pairs: list[tuple[str, object]] = [("v", LINK_VERSION)]
    for sheet, opponents in zip_longest(arguments.get("sheets", ()), arguments.get("opponents", ()), fillvalue=""):
        name, _, results = sheet.partition(": ")
        pairs += [("name", name), ("results", results), ("opponents", opponents)]
    return urlencode(pairs + [(key, value) for key, value in arguments.items() if key not in ("sheets", "opponents")])


def _page(
    request: Request, name: str, calculate: Callable[[QueryParams], str], known: Mapping[str, presets.Preset]
) -> Response:
    links = {key: _link(preset.arguments) for key, preset in known.items()}
    query = request.query_params
    if not query or "preset" in query:
        query = QueryParams(links.get(query.get("preset", ""), next(iter(links.values()))))
    page = render(
        "buchholz" if name == "buchholz" else "progressive",
        page=name,
        hall=bool(request.app.state.hall),
        query=query,
        players=_players(query) or [("", "", "")],
        worked=_worked(calculate, query),
        presets=known,
        links=links,
        profiles=PROFILES,
        library=tiebreak,
    )
    return HTMLResponse(page)


@router.get("/progressive")
@router.get("/cumulative")
def progressive_page(request: Request) -> Response:
    return _page(request, request.url.path.strip("/"), _progressive, presets.PROGRESSIVE)


@router.get("/buchholz")
def buchholz_page(request: Request) -> Response:
    return _page(request, "buchholz", _buchholz, presets.BUCHHOLZ)


@router.get("/view/progressive")
def progressive_result(request: Request) -> Response:
    return JSONResponse(_worked(_progressive, request.query_params)._asdict())


@router.get("/view/buchholz")
def buchholz_result(request: Request) -> Response:
    return JSONResponse(_worked(_buchholz, request.query_params)._asdict())
