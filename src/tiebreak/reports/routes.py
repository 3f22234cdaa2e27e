"""A forecast's routes and results in words, for events with games and for posted standings."""

from collections.abc import Sequence

from tiebreak.forecast.chances import OPEN, Board, Focus, Forecast, Prospect
from tiebreak.messages.figures import show_column
from tiebreak.messages.words import listed
from tiebreak.reports.document import Block, Column, Text

VERBS = {"win": "beats", "draw": "draws with", "loss": "loses to"}
_MOST_NAMED = 10  # more names than this are no longer one line


def assumed_result(board: Board) -> str:
    verb = VERBS.get(board.assumed or "", f"has a {board.assumed} against")
    return f"{board.first_name} {verb} {board.second_name}"


def outcomes_column(focus: Focus, board: Board) -> Column:
    """The ways in which the player's own game can end."""
    opponent = board.second_name if board.first == focus.player.id else board.first_name
    return f"Against {opponent}", "l", list(focus.after)


def score_column(forecast: Forecast, players: Sequence[Prospect]) -> Column:
    score = {row.id: next(iter(row.values.values())) for row in forecast.standings}
    spelt = show_column(score.values())
    return "Now", "r", [spelt[score[each.id]] for each in players]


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
