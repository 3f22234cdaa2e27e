"""The progressive, or cumulative, score: the sum of the running scores."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.cuts import cut
from tiebreak.engine.exact import Values
from tiebreak.engine.policy import Policy, Unplayed
from tiebreak.engine.steps import Needs, Step
from tiebreak.engine.terms import Calculation, Extra, Terms, Why, add_up, total
from tiebreak.event.cards import Array
from tiebreak.event.results import WON_BYES, Outcome
from tiebreak.messages.words import say
from tiebreak.tiebreaks.family import EITHER_SCORE, FIDE

_DEDUCTED = say("deducted for unplayed rounds")


class Progress(NamedTuple):
    running: Array
    counted: Array
    deducted: Array


def running_totals(points: Array) -> Array:
    """`cumsum` over the rounds, which NumPy is slow at on a middle axis."""
    running = points.copy(order="K")
    for round_ in range(1, points.shape[1]):
        running[:, round_] += running[:, round_ - 1]
    return running


def nominal_halves(outcome: Outcome) -> int:
    """What `subtract-fixed` deducts, in half points."""
    return 2 if outcome in (Outcome.FORFEIT_WIN, *WON_BYES) else int(outcome == Outcome.HALF_BYE)


def progress(points: Array, unplayed: Array, nominal: Callable[[], Array], policy: Policy) -> Progress:
    """Running scores under a policy, for tournaments and score sheets alike. `nominal` gives the fixed deduction."""
    effect = policy.progressive_unplayed
    counted = (np.arange(points.shape[1]) + 1 >= policy.progressive_from_round)[None, :, None]
    if policy.progressive_reset:
        points = points * counted
    if effect == Unplayed.ZERO:
        points = points * ~unplayed
    if effect == Unplayed.EXCLUDE:
        counted = counted & ~unplayed
    if effect == Unplayed.SUBTRACT:
        deducted = points * unplayed
    elif effect == Unplayed.SUBTRACT_FIXED:
        deducted = nominal() * counted if policy.progressive_reset else nominal()
    else:
        deducted = np.zeros_like(unplayed, points.dtype)
    return Progress(running_totals(points), counted, deducted)


@FIDE.value(
    "PS",
    say("Progressive score"),
    "7.5",
    say("the sum of the running score after each round"),
    options="CMH",
    team_scores=EITHER_SCORE,
    needs=Needs.ROUND_ORDER,
    aliases=("progressive", "cumulative"),
    at_tables=True,
)
def progressive(context: Context, step: Step) -> Calculation:
    ledger, policy = context.ledger, step.policy
    unplayed = ~(context.played | context.pending)

    def nominal() -> Array:
        return context.fixed(ledger.table(lambda result: nominal_halves(result.outcome) * ledger.scale // 2))

    running, counted, deducted = progress(context.points(step.score), unplayed, nominal, policy)
    running = context.rounded(running + context.own(ledger.start))

    def why() -> list[Why]:
        first, zero = policy.progressive_from_round, policy.progressive_unplayed == Unplayed.ZERO
        facts = {"first": Values.constant(first)}
        return [
            Why(say("rounds before round {first} are left out"), context.round_number < first, facts=facts),
            Why(say("the running score after an unplayed round is left out"), ~counted),
            Why(say("the running score, to which an unplayed round adds nothing"), unplayed & zero),
            Why(say("the running score after this round")),
        ]

    terms = cut(Terms(running, ledger.scale, counted, why), step.low, step.high)
    if not deducted.any():
        return total(terms)
    return total(terms, Extra(_DEDUCTED, Values(-add_up(deducted, unplayed), ledger.scale)))
