"""A tie-break at work in a small invented event. The engine does the sums, so no rule has a second copy here."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from tiebreak.engine.steps import Needs
from tiebreak.event.building import Pairing, from_pairings, with_colours
from tiebreak.event.notation.sides import Sides
from tiebreak.event.notation.worded import parse_result
from tiebreak.event.numbers import HALF
from tiebreak.event.players import Player
from tiebreak.event.section import Section
from tiebreak.event.settings import Options
from tiebreak.messages.errors import OptionError
from tiebreak.messages.figures import Number, show
from tiebreak.ranking.defaults import prepare
from tiebreak.ranking.explain import Explanation, explain
from tiebreak.ranking.standings import Ranked
from tiebreak.rulebooks import lookup
from tiebreak.tiebreaks.descriptors import Descriptor

_RATINGS = {"Ana": 1810, "Ben": 1760, "Cleo": 1690, "Dev": 1640, "Eva": 1570, "Finn": 1520, "Gus": 1450, "Hana": 1380}
_TEAMS = ("Ashford", "Birchgate", "Cedar", "Dunmore", "Elmstead", "Firwood")
_POINTS: dict[str, Number] = {"1": 1, "½": HALF, "0": 0}
# A line is a round. A game gives the two initials and what the first scored, which for a team is board by board.
_GAMES = """
AF1 ED0 BG0 HC1
GH0 DA1 FC0 BE½
DH1 CG0 AE½ FB0
GD1 HB0 CA½ EF0
GA1 DB1 HF0 CE1
"""
_MATCHES = """
BD1110 AE001½ FC1101
EF1½10 BA111½ CD0½1½
EB0000 DF10½0 CA0100
FB½110 EC½110 AD1½½1
"""
_CARD_RESULTS = {"1": ("2-0", "2-1"), "½": ("1-1", "1-1"), "0": ("1-2", "0-2")}


class Example(NamedTuple):
    explanation: Explanation  # of two who are level on points, the higher first
    step: int  # the tie-break's position among their accounts


def example(item: Descriptor) -> Example | None:
    """None where the modifiers leave nothing to work out."""
    tiebreak = item.tiebreak
    book = next((book for book in lookup.RULEBOOKS.values() if book.family == tiebreak.family), None)
    if item.score or tiebreak.needs & Needs.TEAMS:
        section = _event(_MATCHES, [Player(name) for name in _TEAMS], _by_boards, teams=True)
    else:
        players = [Player(name, rating=rating, number=at) for at, (name, rating) in enumerate(_RATINGS.items(), 1)]
        sides = _best_of_three if book and book.for_card_games else _by_points
        section = _event(_GAMES, players, _with_discs if tiebreak.needs & Needs.SCORES else sides, teams=False)
    options: Options = {"rules": book, "tiebreaks": [item.code], "system": "swiss"}
    try:
        ranked = Ranked(prepare(section, options))
    except OptionError:
        return None
    step, rows = len(ranked.columns) - 1, ranked.rows()
    first, last = ranked.prepared.basis.tiebreaks[0], ranked.prepared.basis.tiebreaks[step]
    level = [(above, below) for above, below in pairwise(rows) if above.values[first] == below.values[first]]
    above, below = next((pair for pair in pairwise(rows) if pair[0].decided_by == last), level[0])
    return Example(explain(ranked, above.id, below.id), step)


def _event(rounds: str, players: list[Player], sides: Callable[[str, int], Sides], teams: bool) -> Section:
    names = {player.id[0]: player.id for player in players}
    pairings = [
        Pairing("", round_, names[game[0]], names[game[1]], sides(game[2:], board))
        for round_, line in enumerate(rounds.strip().splitlines(), 1)
        for board, game in enumerate(line.split())
    ]
    return from_pairings(pairings, players, teams=teams)


def _by_points(signs: str, _: int) -> Sides:
    won = sum(_POINTS[sign] for sign in signs)
    return with_colours(parse_result(f"{show(won)}-{show(len(signs) - won)}"))


def _best_of_three(sign: str, table: int) -> Sides:
    return parse_result(_CARD_RESULTS[sign][table % 2])


def _with_discs(sign: str, table: int) -> Sides:
    own = 32 + int((2 * _POINTS[sign] - 1) * (3 + 4 * table))
    return parse_result(f"{own}-{64 - own}")


def _by_boards(signs: str, table: int) -> Sides:
    first, second = _by_points(signs, table)
    boards = tuple(_POINTS[sign] for sign in signs)
    return first._replace(boards=boards), second._replace(boards=tuple(1 - points for points in boards))
