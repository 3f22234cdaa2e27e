"""The calculator pages. The address holds the whole form, so a link reproduces a calculation."""

from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

import tiebreak
from tiebreak.analysis.calculators import presets
from tiebreak.app.controls import on_calculator_page
from tiebreak.app.exchange import Query, Request, Response, as_json, as_page
from tiebreak.app.rendering import render
from tiebreak.model.numbers import parse_count
from tiebreak.model.scoring import PROFILES
from tiebreak.reports import calculators as reports

LINK_VERSION = "1"
_MOST_PLAYERS = 50  # rows on the page; an address with more was not made by it
_COUNTS = ("cut_low", "cut_high", "from_round", "rounds")
_SHARED = ("bye", "half_bye", "cut_low", "cut_high")


class Worked(NamedTuple):
    html: str = ""
    error: str = ""
    field: str = ""


def _options(query: Query, *names: str) -> dict[str, Any]:
    if query.get("v", LINK_VERSION) != LINK_VERSION:
        raise tiebreak.InputError("This link was made by a newer version of tiebreak. Upgrade to open it.")
    options: dict[str, Any] = {name: query[name].strip() for name in (*_SHARED, *names) if query.get(name, "").strip()}
    for name in options.keys() & _COUNTS:
        options[name] = parse_count(options[name])
        if options[name] is None:
            raise tiebreak.OptionError("Enter a whole number.", name)
    scoring = query.get("scoring") or None
    return options | {"scoring": query.get("points", "") if scoring == "other" else scoring}


def _players(query: Query) -> list[tuple[str, ...]]:
    return list(zip_longest(*map(query.getlist, ("name", "results", "opponents")), fillvalue=""))[:_MOST_PLAYERS]


def _progressive(query: Query) -> str:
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
    return render(
        "progressive_result",
        named=on_calculator_page,
        result=result,
        report=reports.progressive_report(result),
        ranking=reports.progressive_ranking(result),
        working=reports.progressive_working(result),
    )


def _buchholz(query: Query) -> str:
    result = tiebreak.buchholz(**_options(query, "scores", "dummy", "results", "score", "rounds"))
    return render(
        "buchholz_result",
        named=on_calculator_page,
        result=result,
        report=reports.buchholz_report(result),
        working=reports.buchholz_working(result),
    )


def _worked(calculate: Callable[[Query], str], query: Query) -> Worked:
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
    request: Request, name: str, calculate: Callable[[Query], str], known: Mapping[str, presets.Preset]
) -> Response:
    links = {key: _link(preset.arguments) for key, preset in known.items()}
    query = Query(request.fields)
    if not query or "preset" in query:
        query = Query(parse_qsl(links.get(query.get("preset", ""), next(iter(links.values()))), keep_blank_values=True))
    page = render(
        "buchholz" if name == "buchholz" else "progressive",
        page=name,
        hall=request.hall,
        query=query,
        players=_players(query) or [("", "", "")],
        worked=_worked(calculate, query),
        presets=known,
        links=links,
        profiles=PROFILES,
        library=tiebreak,
    )
    return as_page(page)


def progressive_page(request: Request) -> Response:
    return _page(request, request.path.strip("/"), _progressive, presets.PROGRESSIVE)


def buchholz_page(request: Request) -> Response:
    return _page(request, "buchholz", _buchholz, presets.BUCHHOLZ)


def progressive_result(request: Request) -> Response:
    return as_json(_worked(_progressive, Query(request.fields))._asdict())


def buchholz_result(request: Request) -> Response:
    return as_json(_worked(_buchholz, Query(request.fields))._asdict())
