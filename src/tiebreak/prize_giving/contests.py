"""Who competes for each category's prizes, and in what order."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from tiebreak.club_teams.clubs import ClubRow
from tiebreak.event.cards import NOBODY
from tiebreak.event.players import Player
from tiebreak.event.results import PLAYED, Outcome
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, note
from tiebreak.prize_giving.awards import Unawarded, Won
from tiebreak.prize_giving.fund import PrizeCategory
from tiebreak.ranking.adding_up import PTS
from tiebreak.ranking.preparation import PreparedSection
from tiebreak.ranking.standings import Standings, evaluation
from tiebreak.tiebreaks.ratings import expected_percent


class Entrant(NamedTuple):
    """A row of the standings. Throughout this package a player is known by their position among these."""

    player: Player
    card: int  # the position among the event's players
    rank: int
    points: Number
    games: int | None = None  # played
    level: object = None  # what those have in common who share money, where that is not their points

    @property
    def name(self) -> str:
        return self.player.called


class Performance(NamedTuple):
    """From the games played against rated opponents, with a win as 1."""

    games: int
    scored: Number
    expected: Number

    @property
    def surplus(self) -> Number:
        return self.scored - self.expected


class Contest(NamedTuple):
    """A category and its eligible players, best first."""

    category: PrizeCategory
    order: list[int]
    group: dict[int, int]  # by player, counting up; those with one number are level and share money
    place: dict[int, int]  # by player, counting up; those with one number are level after every tie-break

    @property
    def name(self) -> str:
        return self.category.name

    @property
    def why_unawarded(self) -> Notice:
        return note("prize-all-have-one") if self.order else note("prize-nobody-eligible")


class Payment(NamedTuple):
    player: int
    won: Won
    reasons: list[Notice]


class Dealt(NamedTuple):
    """What came of some of the prizes."""

    payments: list[Payment]
    unawarded: list[Unawarded]
    notices: list[Notice]
    passed_over: dict[tuple[int, str], Notice]  # by player and category: why one in a paid tie had no share


def entrants_of(standings: Standings) -> list[Entrant]:
    players = evaluation(standings).prepared.section.players
    cards = {player.id: position for position, player in enumerate(players)}
    score = next(code for code in standings.basis.tiebreaks if code.startswith("PTS"))
    games, cut = evaluation(standings).prepared.games_played(), evaluation(standings).prepared.cut
    how_far = {at: run.losses for at, run in cut.runs.items()} if cut else {}
    return [
        Entrant(players[at], at, row.rank, row.values[score] or 0, games[at], how_far.get(at))
        for row in standings
        for at in [cards[row.id]]
    ]


def clubs_as_entrants(rows: Sequence[ClubRow]) -> list[Entrant]:
    """The first of a team's values is its score, which may be a sum of places."""
    return [
        Entrant(
            Player(row.name, row.name),
            at,
            row.rank,
            row.values[PTS] or 0,
            None,
            (bool(row.incomplete), next(iter(row.values.values()))),
        )
        for at, row in enumerate(rows)
    ]


def performances(prepared: PreparedSection, entrants: list[Entrant]) -> dict[int, Performance]:
    """Of each rated player who met a rated opponent."""
    cards = prepared.cards
    rating = np.array([player.rating or 0 for player in prepared.section.players])
    theirs = rating[cards.opponent]
    of_two = cards.column(lambda result: not result.placing)
    counted = cards.has(*PLAYED) & of_two & (cards.opponent != NOBODY) & (theirs > 0) & (rating[:, None] > 0)
    games, wins, draws = (
        each.sum(axis=1).tolist()
        for each in (counted, counted & cards.has(Outcome.WIN), counted & cards.has(Outcome.DRAW))
    )
    percent = np.where(counted, expected_percent(rating[:, None] - theirs), 0).sum(axis=1).tolist()
    return {
        who: Performance(games[card], wins[card] + Fraction(draws[card], 2), Fraction(percent[card], 100))
        for who, card in enumerate(entrant.card for entrant in entrants)
        if games[card]
    }


class Order(NamedTuple):
    """All the players who can be put in one order, with `group` and `place` as in a `Contest`."""

    players: list[int]
    group: dict[int, int]
    place: dict[int, int]


def by_rank(entrants: list[Entrant]) -> Order:
    group = _numbered({who: entrant.level or entrant.points for who, entrant in enumerate(entrants)})
    return Order(list(group), group, {who: entrant.rank for who, entrant in enumerate(entrants)})


def by_performance(entrants: list[Entrant], performed: dict[int, Performance]) -> Order:
    """The most points above the expected score first, and then the lower rating."""
    merit = {who: (-each.surplus, entrants[who].player.rating or 0) for who, each in performed.items()}
    players = sorted(merit, key=merit.__getitem__)
    group = _numbered({who: merit[who] for who in players})
    return Order(players, group, _numbered({who: (group[who], entrants[who].rank) for who in players}))


def _numbered(scores: dict[int, object]) -> dict[int, int]:
    """A number for each player, which goes up wherever the score changes."""
    numbers, number, last = {}, 0, None
    for who, score in scores.items():
        if score != last:
            number, last = number + 1, score
        numbers[who] = number
    return numbers
