"""A forecast's routes, in words."""

from collections.abc import Sequence

from tiebreak.analysis.whatif.outlook import OPEN, Forecast, Prospect
from tiebreak.model.numbers import listed
from tiebreak.reports.document import Block, Text

_MOST_NAMED = 10  # more names than this are no longer one line


def unsettled(forecast: Forecast) -> list[Prospect]:
    """Those with no known way in and no proof that there is none, apart from the player who was asked about."""
    if forecast.exact or not any(each.route_in or each.route_out for each in forecast.players):
        return []
    asked = forecast.focus and forecast.focus.player.id
    return [
        each
        for each in forecast.players
        if each.status == OPEN and each.route_in is None and not each.chance and each.id != asked
    ]


def _when(until: int | None) -> str:
    """`until` is the round that the forecast ends with, where more may follow."""
    return f" after round {until}" if until else ""


def unsettled_line(players: Sequence[Prospect], until: int | None) -> list[Block]:
    if not players:
        return []
    found = f"the search found no way in{_when(until)}, and no proof that there is none"
    return [Text(f"Not settled: {found}, for {listed((each.name for each in players), _MOST_NAMED)}.")]


def ways(player: Prospect, until: int | None) -> list[Block]:
    blocks: list[Block] = []
    for way, route, words in (
        ("in", player.route_in, player.route_in_words),
        ("out", player.route_out, player.route_out_words),
    ):
        if words:
            blocks.append(Text(f"One way {way}{_when(until)}: {words}."))
        elif route is None and player.status == OPEN and (player.route_in or player.route_out):
            blocks.append(Text(f"No way {way}{_when(until)} was found, but none is ruled out."))
    return blocks
