"""Printed totals against the results that should add up to them."""

from collections.abc import Mapping, Sequence
from math import lcm

import numpy as np

from tiebreak.event.cards import Cards
from tiebreak.event.numbers import exact
from tiebreak.event.results import WON_BYES, Outcome
from tiebreak.event.scoring import Scoring
from tiebreak.event.section import Section
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, warning

WRONG_TOTAL = "wrong-total"


def scores(cards: Cards, scoring: Scoring) -> list[Number]:
    """The plain sum of each card."""
    worth = [scoring.points(result) for result in cards.results]
    scale = lcm(*(points.denominator for points in worth))
    scaled = [int(points * scale) for points in worth]
    table = np.array(scaled, np.int64 if max(map(abs, scaled)) < 1 << 50 else object)
    sums = table.take(cards.result).sum(axis=1).tolist()
    known = {each: exact(each, scale) for each in set(sums)}
    return [known[each] for each in sums]


def disagreements(cards: Cards, scoring: Scoring, totals: Sequence[Number | None]) -> dict[int, Number]:
    """The sum of each card whose printed total differs from it.

    Programs differ on whether a total already holds a bye of the next round, so either way is accepted.
    """
    counted = scores(cards.through(cards.last_round_with_results), scoring)
    if list(totals) == counted:
        return {}
    entered = scores(cards, scoring)
    return {
        player: counted[player]
        for player, total in enumerate(totals)
        if total is not None and total not in (counted[player], entered[player])
    }


def members_in_doubt(members: Section, scoring: Scoring) -> dict[int, Number]:
    """The same for the players of a team event, whose totals may or may not hold their team's byes."""
    byes_left_out = scoring.setting(dict.fromkeys((*WON_BYES, Outcome.HALF_BYE), 0))
    either = disagreements(members.cards, byes_left_out, members.published.totals)
    wrong = disagreements(members.cards, scoring, members.published.totals)
    return {player: total for player, total in wrong.items() if player in either}


def wrong_total(section: Section, wrong: Mapping[int, Number]) -> Notice:
    """Each of these sums beside its printed total."""
    players = [
        {"player": section.players[player].label, "printed": section.published.totals[player], "counted": counted}
        for player, counted in wrong.items()
    ]
    return warning(WRONG_TOTAL, players=players)
