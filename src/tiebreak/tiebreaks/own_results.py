"""The score, and tie-breaks on a player's own results (C.07 7)."""

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.exact import Values, pick
from tiebreak.engine.steps import Needs, Step
from tiebreak.engine.terms import ALWAYS, PLAIN_SUM, Calculation, Extra, Terms, Why, total
from tiebreak.event.cards import Array
from tiebreak.event.results import MISSED, WON_BYES, Colour, Outcome
from tiebreak.event.section import MP
from tiebreak.tiebreaks.family import EITHER_SCORE, FIDE, PROGRAMS
from tiebreak.tiebreaks.unplayed import plain_round_robin, voluntarily_unplayed


@FIDE.value(
    "PTS",
    "Points",
    "",
    "the score from all rounds",
    team_scores=EITHER_SCORE,
    aliases=("MMS", "McMahon score"),
    at_tables=True,
)
def points(context: Context, step: Step) -> Calculation:
    ledger = context.ledger
    bonus = context.own(ledger.scores[step.score].bonus)
    values = Values(context.score(step.score) + bonus, ledger.scale)
    if context.width > 1:
        return Calculation(values)  # a batch is never explained, so its rounds are not laid out
    terms = Terms(context.points(step.score), ledger.scale, ALWAYS, lambda: [Why("the points from this round")])
    extras = (
        Extra("start score", Values(context.own(ledger.start), ledger.scale)),
        Extra("bonus and penalty points", Values(bonus, ledger.scale)),
    )
    method = Why("the sum, rounded down") if ledger.round_down else PLAIN_SUM
    return Calculation(values, terms, method, extras, adds_up=not ledger.round_down)


def tally(hit: Array, yes: str, no: str, *special: Why) -> Calculation:
    """The number of rounds in which something happened."""
    return total(Terms(hit.view(np.int8), 1, ALWAYS, lambda: [*special, Why(yes, hit), Why(no)]))


def won(context: Context) -> Array:
    """Rounds won against an opponent, by play or by forfeit."""
    wins = context.ledger.table(lambda result: result.outcome in (Outcome.WIN, Outcome.FORFEIT_WIN))
    return context.per_round(wins.astype(bool))


def _black(context: Context) -> Array:
    return context.fixed(context.ledger.table(lambda result: result.colour == Colour.BLACK).astype(bool))


def _games_where(context: Context, step: Step, hit: Array, yes: str, no: str) -> Calculation:
    """Count games over the board. In a round robin forfeits are games too, but from 2026 not for the loser (15.2)."""
    games = context.played
    if plain_round_robin(context, step):
        games = context.paired & ~context.pending
        if step.policy.round_robin_forfeit_exceptions:
            games = games & ~context.has(Outcome.FORFEIT_LOSS)
    forfeit = Why("in a round robin this forfeit counts as a game", hit & games & ~context.played, "15.2")
    return tally(hit & games, yes, no, forfeit, Why("not a game played over the board", ~games))


@FIDE.value(
    "WIN",
    "Wins",
    "7.1",
    "the rounds that earned the points of a win, played or not",
    team_scores=(MP,),
    aliases=("number of wins",),
    at_tables=True,
)
def wins(context: Context, step: Step) -> Calculation:
    full = context.points(step.score) == context.ledger.scores[step.score].win
    return tally(full, "earned the points of a win", "earned less than a win")


@PROGRAMS.value(
    "WINB",
    "Wins without forfeits",
    "",
    "the games won and the full-point byes; some Swiss-Manager tables print it",
)
def wins_without_forfeits(context: Context, step: Step) -> Calculation:
    counted = context.ledger.table(lambda result: result.outcome in (Outcome.WIN, *WON_BYES))
    return tally(context.per_round(counted.astype(bool)), "a game won, or a full-point bye", "neither")


@PROGRAMS.value(
    "WINF",
    "Wins without byes",
    "",
    "the games won, over the board or by forfeit; some Swiss-Manager tables print it",
)
def wins_without_byes(context: Context, step: Step) -> Calculation:
    return tally(won(context), "won against an opponent", "not won against an opponent")


@FIDE.value(
    "WON",
    "Games won",
    "7.2",
    "the games won over the board",
    team_scores=(MP,),
    aliases=("number of games won",),
    at_tables=True,
)
def games_won(context: Context, step: Step) -> Calculation:
    return _games_where(context, step, won(context), "won over the board", "not a win")


@FIDE.value(
    "BPG",
    "Games with Black",
    "7.3",
    "the games played over the board with Black",
    needs=Needs.COLOURS,
    aliases=("Most Blacks",),
)
def games_with_black(context: Context, step: Step) -> Calculation:
    return _games_where(context, step, _black(context), "played with Black", "not played with Black")


@FIDE.value("BWG", "Wins with Black", "7.4", "the games won over the board with Black", needs=Needs.COLOURS)
def wins_with_black(context: Context, step: Step) -> Calculation:
    return _games_where(context, step, _black(context) & won(context), "won with Black", "not a win with Black")


@FIDE.value(
    "REP",
    "Rounds elected to play",
    "7.6",
    "the rounds less half-point byes, zero-point byes and forfeit losses",
    aliases=("GE",),
    at_tables=True,
)
def rounds_elected(context: Context, step: Step) -> Calculation:
    return tally(~voluntarily_unplayed(context), "was available to play", "chose not to play")


@FIDE.value("STD", "Standard points", "7.7", "1, ½ or 0 a round for scoring more, the same or less than the opponent")
def standard_points(context: Context, step: Step) -> Calculation:
    ledger, own = context.ledger, context.points(step.score)
    theirs = pick(context.everyone.points(step.score), context.opponent, np.arange(ledger.rounds))
    # 7.7 could give both sides of a double forfeit ½; as an unplayed round it is compared with a draw.
    against = np.where(context.played, theirs, ledger.scores[step.score].draw)
    facts = {"own": Values(own, ledger.scale), "against": Values(against, ledger.scale)}
    reasons = [
        Why("scored {own} to the opponent's {against}", context.played, facts=facts),
        Why("no result yet", context.pending),
        Why("unplayed, so its {own} is compared with the {against} of a draw", facts=facts),
    ]
    stayed_away = context.has(Outcome.FORFEIT_LOSS, *MISSED) & (own <= 0)  # even where a draw is worth nothing
    halves = ((own > against).astype(np.int8) + (own >= against)) * ~stayed_away
    return total(Terms(halves, 2, ~context.pending, lambda: reasons))


@FIDE.value(
    "TPN",
    "Pairing number",
    "7.8",
    "the pairing number",
    options="R",
    lower_first=True,
    needs=Needs.NUMBERS,
    at_tables=True,
)
def pairing_number(context: Context, step: Step) -> Calculation:
    return Calculation(Values(context.own(context.ledger.number)), method=Why("the pairing number"))
