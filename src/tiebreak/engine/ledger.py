"""A tournament compiled to integer arrays, with points scaled to a common denominator."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from math import lcm
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from tiebreak.engine.exact import fitting
from tiebreak.event.cards import NOBODY, Array, Cards
from tiebreak.event.players import Player
from tiebreak.event.results import Outcome, Result
from tiebreak.event.scoring import Scoring
from tiebreak.event.section import GP, MP, Adjustment, Section, Teams
from tiebreak.messages.figures import Number


class Score(NamedTuple):
    """One way of keeping score, in units of 1/scale: points, or a team's match or game points."""

    points: Array  # by position in the cards' results
    win: int
    draw: int
    bonus: Array  # [player]; penalties are negative


class Entrants:
    """Facts about the players, as [player]. Most lists of tie-breaks read few, so each is gathered when asked for."""

    def __init__(self, players: Sequence[Player]) -> None:
        self._players = players

    @cached_property
    def rating(self) -> Array:
        """0 for unrated."""
        return np.array([player.rating or 0 for player in self._players], np.int32)

    @cached_property
    def number(self) -> Array:
        stated = np.fromiter([player.number or 0 for player in self._players], np.int_)
        return np.where(stated, stated, np.arange(1, len(stated) + 1))

    @cached_property
    def late(self) -> Array:
        return np.array([player.late for player in self._players], bool)


class Ledger(NamedTuple):
    cards: Cards
    scale: int
    dtype: np.dtype[Any]  # holds any sum of scores, or of products of a score and a round's points
    scores: Mapping[str, Score]
    primary: str
    round_robin: bool
    final_round: int  # the last scheduled round, which may not be among the cards
    round_down: bool
    start: Array  # [player]
    entrants: Entrants
    board_points: Array  # [result, board]
    drawn: int  # the position of a played draw in the cards' results
    excluded: Array  # [player]

    @property
    def players(self) -> int:
        return len(self.cards.opponent)

    @property
    def rounds(self) -> int:
        return self.cards.rounds

    @property
    def number(self) -> Array:
        """[player]: the pairing number."""
        return self.entrants.number

    @property
    def secondary(self) -> str:
        return GP if self.primary == MP else MP

    def table(self, read: Callable[[Result], object]) -> Array:
        """A small whole number about each result, for `Context.per_round` and `Context.total`."""
        values: list[Any] = [read(result) for result in self.cards.results]
        return np.array(values, fitting(max(map(abs, values)) * max(self.rounds, 1)))

    def with_last_round_drawn(self) -> "Ledger":
        result = self.cards.result.copy()
        result[self.cards.opponent[:, -1] != NOBODY, -1] = self.drawn
        return self._replace(cards=self.cards._replace(result=result))


def compile_ledger(
    section: Section, cards: Cards, scoring: Scoring, *, round_robin: bool, final_round: int, round_down: bool
) -> Ledger:
    """`cards` are the event's, cut to the rounds that count."""
    teams, players = section.teams, section.players
    results = (*cards.results, Result(Outcome.DRAW))
    worth = _worth(results, scoring, teams)
    boards = [_board_points(result, teams) if teams else [] for result in results]
    adjustments = [each for each in section.adjustments if each.round <= cards.rounds]
    starts = _start_scores(players)
    scale, dtype = _units(results, [*worth.values(), *boards], starts.values(), adjustments, cards.rounds)

    def scaled(numbers: Iterable[Number]) -> Array:
        return np.array([_in_units(number, scale) for number in numbers], dtype)

    def by_player(amounts: Iterable[tuple[int, Number]]) -> Array:
        column = np.zeros(len(players), dtype)
        for position, amount in amounts:
            column[position] += _in_units(amount, scale)
        return column

    scores = {}
    for name, (*points, win, draw) in worth.items():
        bonus = by_player((each.player, each.points if name == MP else each.game_points) for each in adjustments)
        scores[name] = Score(scaled(points), _in_units(win, scale), _in_units(draw, scale), bonus)
    return Ledger(
        cards=cards._replace(results=results),
        scale=scale,
        dtype=dtype,
        scores=scores,
        primary=teams.primary if teams else MP,
        round_robin=round_robin,
        final_round=final_round,
        round_down=round_down,
        start=by_player(starts.items()),
        entrants=Entrants(players),
        board_points=np.array([scaled(row) for row in boards], dtype),
        drawn=len(results) - 1,
        excluded=_marked(section.excluded, len(players)),
    )


def _in_units(points: Number, scale: int) -> int:
    return points.numerator * scale // points.denominator


def _start_scores(players: Sequence[Player]) -> dict[int, Number]:
    """By position. Few events have any."""
    if not any(map(attrgetter("start_score"), players)):
        return {}
    return {position: player.start_score for position, player in enumerate(players) if player.start_score}


def _marked(positions: list[int], players: int) -> Array:
    marks = np.zeros(players, bool)
    marks[positions] = True
    return marks


def _worth(results: Collection[Result], scoring: Scoring, teams: Teams | None) -> dict[str, list[Number]]:
    """For each way of keeping score: the points of each result, then those of a win and of a draw."""
    worth = {MP: [*map(scoring.points, results), scoring.win, scoring.draw]}
    if teams:
        match = [teams.boards * points for points in (teams.board_scoring.win, teams.board_scoring.draw)]
        worth[GP] = [*map(teams.game_points, results), *match]
    return worth


def _units(
    results: Iterable[Result],
    tables: Iterable[list[Number]],
    starts: Collection[Number],
    adjustments: Collection[Adjustment],
    rounds: int,
) -> tuple[int, np.dtype[Any]]:
    """The scale that makes all these points and half a point whole, and the narrowest type that is safe for them."""
    per_round = [points for table in tables for points in table]
    extras = [*starts, *(points for each in adjustments for points in (each.points, each.game_points))]
    scale = lcm(2, *{number.denominator for number in (*per_round, *extras)})
    sizes = [abs(_in_units(number, scale)) for number in extras]
    # A player has one start score, but could have every adjustment.
    outside = sum(sizes) if adjustments else max(sizes, default=0)
    outside += scale * max(result.handicap for result in results)
    most = max(scale, *(abs(_in_units(points, scale)) for points in per_round))
    return scale, fitting(_overflow_bound(most, outside, max(rounds, 1)))


def _overflow_bound(most: int, outside: int, rounds: int) -> int:
    """The largest magnitude that a rule reaches in the ledger's own type, in units of 1/scale.

    `most` is the most that a round is worth, and at least a point; `outside` the most from outside the rounds.

    - A player's score is at most `most * rounds + outside`.
    - A virtual opponent has the player's points before the round, a win less the points of the round, and a draw in
      each later round. The second is two rounds' worth where a loss costs points, so that is one round more. One
      further round is spare.
    - A term is such a score times the points of a round (Sonneborn-Berger), or one such score for each round (an
      opponent's Buchholz, or their progressive score).
    - A value has one term for each round.

    Anything larger goes through `times` or `add_up`, which widen the type themselves.
    """
    score = most * (rounds + 2) + outside
    term = score * max(most, rounds)
    return term * rounds


def _board_points(result: Result, teams: Teams) -> list[Number]:
    # C.07 12: a pairing-allocated bye is a win on every board, whatever game points it earned.
    if not result.boards or result.outcome == Outcome.PENDING:
        return [teams.board_worth(result.outcome)] * teams.boards
    return [points or 0 for points in result.boards] + [0] * (teams.boards - len(result.boards))
