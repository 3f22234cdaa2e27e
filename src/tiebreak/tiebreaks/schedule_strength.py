"""Means over everyone whom a player met, at tables of any size (Netrunner, Commander)."""

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.exact import Values, fitting, magnitude, times
from tiebreak.engine.steps import Step
from tiebreak.engine.terms import Calculation, Terms, Why, count, mean
from tiebreak.event.cards import NOBODY, Array
from tiebreak.event.results import MISSED, WON_BYES, Outcome
from tiebreak.messages import limits
from tiebreak.messages.figures import Number
from tiebreak.tiebreaks.buchholz import for_everyone
from tiebreak.tiebreaks.family import TABLE_GAMES
from tiebreak.tiebreaks.magic import match_win, meetings


def _over_the_tables(context: Context, step: Step, theirs: Values, for_a_bye: Number, what: str) -> Calculation:
    """The mean of everyone's value. A round's term is the sum over its table."""
    numerator, unit = theirs.over_one_denominator()
    numerator, unit = times(numerator, for_a_bye.denominator), unit * for_a_bye.denominator
    stand_ins = context.has(*WON_BYES) * step.policy.opponents_for_a_bye
    value, opponents = times(stand_ins, int(for_a_bye * unit)), stand_ins
    by_player = numerator.reshape(len(numerator), -1).astype(fitting(magnitude(numerator) * limits.SEATS))
    met: Array
    for others, met in zip(context.others, meetings(context, step), strict=True):
        value, opponents = value + by_player[others] * met, opponents + met
    counted = opponents > 0

    def why() -> list[Why]:
        facts = {"opponents": Values(opponents)}
        return [
            Why("a bye counts as {opponents} opponents on the floor", stand_ins > 0, facts=facts),
            Why(f"the opponent's {what}", opponents == 1),
            Why(f"the {what} of {{opponents}} opponents, added up", counted, facts=facts),
            Why("no result yet", context.pending),
            Why("no opponent who was not met before", (context.opponent != NOBODY)[:, :, None]),
            Why("no opponent, so no term"),
        ]

    return mean(Terms(value, unit, counted, why), opponents)


def _points_a_round(context: Context, step: Step) -> Calculation:
    rounds = count(~context.has(*MISSED, Outcome.PENDING))
    return Calculation(Values(context.score(step.score), times(np.maximum(rounds, 1), context.ledger.scale)))


@TABLE_GAMES.value(
    "SOS",
    "Strength of schedule",
    "",
    "the mean of the opponents' points a round",
    reach=1,
    at_tables=True,
)
def strength_of_schedule(context: Context, step: Step) -> Calculation:
    return _over_the_tables(context, step, for_everyone(context, step, _points_a_round), 0, "points a round")


@TABLE_GAMES.value(
    "ESOS",
    "Extended strength of schedule",
    "",
    "the mean of the opponents' strength of schedule",
    reach=2,
    at_tables=True,
    aliases=("extended SOS", "xSOS"),
)
def extended_strength_of_schedule(context: Context, step: Step) -> Calculation:
    theirs = for_everyone(context, step, strength_of_schedule)
    return _over_the_tables(context, step, theirs, 0, "strength of schedule")


@TABLE_GAMES.value(
    "OMW",
    "Opponents' win percentage",
    "",
    "the mean of the opponents' points as a share of those possible, each held above the floor",
    reach=1,
    at_tables=True,
)
def opponents_win_percentage(context: Context, step: Step) -> Calculation:
    theirs = for_everyone(context, step, match_win)
    return _over_the_tables(context, step, theirs, 100 * step.policy.percentage_floor, "win percentage")
