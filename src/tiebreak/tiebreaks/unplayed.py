"""Byes, forfeits and absences: what an opponent is worth, and who stands in for a missing one (C.07 15 and 16)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.exact import Values, either
from tiebreak.engine.policy import OpponentScore, OwnUnplayed
from tiebreak.engine.steps import Step
from tiebreak.engine.terms import ALWAYS, NEVER, Why, add_up
from tiebreak.event.cards import Array
from tiebreak.event.results import FORFEITS, REQUESTED_BYES, WON_BYES, Outcome
from tiebreak.messages.words import say
from tiebreak.tiebreaks.progressive import running_totals

_NOTHING = say("an unplayed round has no opponent and adds nothing")
_START_SCORE = say("with no opponent, the player's own start score of {start} is used")
# Translators: the three figures add up to the virtual opponent's score.
_VIRTUAL = say(
    "an unplayed round counts as a game against a virtual opponent: the player's {before} before the round, {rest} "
    "from the round, and {later} for drawing the later rounds"
)


class Opposition(NamedTuple):
    """The score of each round's opponent, real or not: the base of Buchholz and Sonneborn-Berger."""

    base: Array
    counted: Array
    voluntary: Array
    why: Callable[[], Sequence[Why]]


def plain_round_robin(context: Context, step: Step) -> bool:
    return context.ledger.round_robin and step.policy.plain_round_robins


def games(context: Context, step: Step) -> Array:
    """Decided rounds that count as a game against the scheduled opponent."""
    if step.forfeits or step.policy.forfeits_are_games or plain_round_robin(context, step):
        return context.paired & ~context.pending
    return context.played


def voluntarily_unplayed(context: Context) -> Array:
    return context.has(*REQUESTED_BYES, Outcome.FORFEIT_LOSS)


def _trailing_byes(context: Context) -> Array:
    """Requested byes after which the player never made themselves available again (16.2.5)."""
    to_the_end = np.copy(voluntarily_unplayed(context))
    for round_ in reversed(range(context.ledger.rounds - 1)):  # several times quicker than np.logical_and.accumulate
        to_the_end[:, round_] &= to_the_end[:, round_ + 1]
    trailing: Array = context.has(*REQUESTED_BYES) & to_the_end
    return trailing


def adjusted_scores(context: Context, step: Step) -> Array:
    """What each player is worth to their opponents (16.3), for everyone."""
    everyone, policy = context.everyone, step.policy.opponent_score
    if policy == OpponentScore.ACTUAL or plain_round_robin(context, step):
        return everyone.score(step.score)

    def adjust() -> Array:
        score = everyone.ledger.scores[step.score]
        trailing = policy == OpponentScore.TRAILING_DRAWS
        as_draws = _trailing_byes(everyone) if trailing else ~(everyone.played | everyone.pending)
        change = add_up(score.draw - everyone.fixed(score.points), as_draws).astype(everyone.ledger.dtype)
        adjusted: Array = everyone.score(step.score) + change
        return adjusted

    return everyone.remember(("adjusted", step.score, policy), adjust)


def opposition(context: Context, step: Step) -> Opposition:
    key = ("opposition", step.score, step.policy, step.forfeits)
    return context.remember(key, lambda: _opposition(context, step))


def _opposition(context: Context, step: Step) -> Opposition:
    # The opponent of a pending game is known, whatever the result will be.
    real = games(context, step) | context.pending
    theirs = context.of_opponents(adjusted_scores(context, step))
    if plain_round_robin(context, step):

        def with_free_rounds() -> list[Why]:
            free = Why(say("a free round is not counted in a round robin"), ~real, "15.2")
            return [free, *_real_reasons(context, step, real, theirs)]

        return Opposition(theirs, real, NEVER, with_free_rounds)
    if real.all():
        return Opposition(theirs, ALWAYS, NEVER, lambda: _real_reasons(context, step, real, theirs))
    missing, why = _stand_in(context, step, theirs)
    voluntary = voluntarily_unplayed(context) & ~real if step.policy.cut_voluntary_first else NEVER
    base = either(real, theirs, missing)
    return Opposition(base, ALWAYS, voluntary, lambda: [*_real_reasons(context, step, real, theirs), *why()])


def _real_reasons(context: Context, step: Step, real: Array, theirs: Array) -> list[Why]:
    scale, policy = context.ledger.scale, step.policy
    actual = context.of_opponents(context.everyone.score(step.score))
    facts = {"actual": Values(actual, scale), "adjusted": Values(theirs, scale)}
    trailing = policy.opponent_score == OpponentScore.TRAILING_DRAWS
    if trailing:
        adjusted = say(
            "the opponent scored {actual}, adjusted to {adjusted} because the byes and absences that end their event "
            "count as draws"
        )
    else:
        adjusted = say(
            "the opponent scored {actual}, adjusted to {adjusted} because each of their unplayed rounds counts as a "
            "draw"
        )
    # Translators: {adjusted} may be a list, with a score for each of several rounds.
    forfeit = say("the forfeit counts as a game, so the opponent's score of {adjusted} is used")
    return [
        Why(adjusted, real & (actual != theirs), "16.3" if trailing else policy.unplayed_article, facts),
        Why(forfeit, real & context.has(*FORFEITS), "15.2" if plain_round_robin(context, step) else "", facts),
        # Translators: {actual} is the opponent's total in the event. It may be a list, for several rounds.
        Why(say("the opponent scored {actual}"), real, facts=facts),
    ]


def _stand_in(context: Context, step: Step, theirs: Array) -> tuple[Array, Callable[[], list[Why]]]:
    """The score of the opponent that a player did not have, by round."""
    ledger, kind, article = context.ledger, step.policy.own_unplayed, step.policy.unplayed_article
    nothing = Why(_NOTHING, article=article)
    if kind == OwnUnplayed.ZERO:
        return np.zeros((1, 1, 1), ledger.dtype), lambda: [nothing]
    if kind == OwnUnplayed.START_SCORE:
        start = context.own(ledger.start)
        return start, lambda: [Why(_START_SCORE, article=article, facts={"start": Values(start, ledger.scale)})]
    if kind in (OwnUnplayed.DUMMY, OwnUnplayed.CAPPED_DUMMY):
        return _dummy(context, step, theirs)
    virtual, why = _virtual_opponent(context, step)
    when = context.has(*WON_BYES) if kind == OwnUnplayed.VIRTUAL_FOR_BYES else ALWAYS
    return virtual * when, lambda: [why._replace(when=when), nothing]


def _dummy(context: Context, step: Step, theirs: Array) -> tuple[Array, Callable[[], list[Why]]]:
    ledger, own = context.ledger, context.score(step.score)
    dummy = own
    if step.policy.own_unplayed == OwnUnplayed.CAPPED_DUMMY:
        dummy = np.minimum(own, either(context.paired, theirs, ledger.scores[step.score].draw * ledger.rounds))

    def why() -> list[Why]:
        facts = {"own": Values(own, ledger.scale), "cap": Values(dummy, ledger.scale)}
        capped = dummy < own
        # Translators: a dummy is FIDE's imaginary opponent (C.07 16.4).
        whole = say("an unplayed round counts as a game against a dummy with the player's own score of {own}")
        # Translators: {cap} is the score of the opponent against whom the game was forfeited.
        by_opponent = say(
            "an unplayed round counts as a game against a dummy with the player's own score of {own}, capped at the "
            "scheduled opponent's {cap}"
        )
        by_draws = say(
            "an unplayed round counts as a game against a dummy with the player's own score of {own}, capped at "
            "{cap}, a draw for each round"
        )
        return [
            Why(by_opponent, capped & context.paired, "16.4.1", facts),
            Why(by_draws, capped, "16.4.2", facts),
            Why(whole, ALWAYS, "16.4", facts),
        ]

    return dummy, why


def _virtual_opponent(context: Context, step: Step) -> tuple[Array, Why]:
    """Someone level with the player before the round, who takes the rest of its points and draws from then on."""
    ledger, points = context.ledger, context.points(step.score)
    score = ledger.scores[step.score]
    parts = {
        "before": running_totals(points) - points,
        "rest": score.win - points,
        "later": (ledger.rounds - context.round_number).astype(ledger.dtype) * score.draw,
    }
    facts = {name: Values(part, ledger.scale) for name, part in parts.items()}
    virtual = parts["before"] + parts["rest"] + parts["later"]
    return virtual, Why(_VIRTUAL, article=step.policy.unplayed_article, facts=facts)
