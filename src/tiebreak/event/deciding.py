"""A section as the arbiter's decisions leave it."""

from dataclasses import replace

from tiebreak.event.corrected_results import corrected
from tiebreak.event.decisions import EXCLUDE, PENALTY, Decision, PlayOffOrder
from tiebreak.event.edits import Correct, Decided, Penalise, PlayOff, Withdraw, entrants_in
from tiebreak.event.keys import Positions
from tiebreak.event.numbers import parse_number
from tiebreak.event.section import GP, Adjustment, Section
from tiebreak.messages.figures import Number, show

_DECIMALS = 4  # of a penalty: as many as a table shows


def decided(section: Section, edit: Decided, positions: Positions, source: Section) -> Section:
    """`source` is the section before any decision. An exported TRF may have recorded some of its own."""
    if isinstance(edit, Correct):
        return _with_correction(section, edit)
    players = [section.players[positions[key]] for key in entrants_in(edit)]
    if isinstance(edit, Penalise):
        return _with_penalty(section, edit, players[0].id, source)
    if isinstance(edit, Withdraw):
        return replace(section, withdrawn=(*section.withdrawn, players[0].id))
    if isinstance(edit, PlayOff):
        order = PlayOffOrder(tuple(player.id for player in players), edit.round)
        return replace(section, play_offs=(*without_play_offs_of(section, order), order))
    excluded = Decision(EXCLUDE, bool(section.teams), players[0].id)
    return section if excluded in section.decisions else replace(section, decisions=(*section.decisions, excluded))


def without_play_offs_of(section: Section, order: PlayOffOrder) -> tuple[PlayOffOrder, ...]:
    """Those that did not settle the same round for one of its players."""
    others = (each for each in section.play_offs if each.round != order.round or not {*each.players} & {*order.players})
    return tuple(others)


def game_of(decision: Decision) -> object:
    return decision.kind, decision.of_teams, frozenset((decision.player, decision.opponent)), decision.round


def _with_correction(section: Section, edit: Correct) -> Section:
    section, decision = corrected(section, edit)
    others = tuple(each for each in section.decisions if game_of(each) != game_of(decision))
    if decision.was == decision.now and others != section.decisions:
        return section  # the source records this very correction
    return replace(section, decisions=(*others, decision))


def _with_penalty(section: Section, edit: Penalise, id_: str, source: Section) -> Section:
    """A player's penalties add up, and replace any that the source records for that player."""
    penalty = Decision(PENALTY, bool(section.teams), id_, points=show(edit.points, _DECIMALS), score=edit.score)
    penalty = penalty._replace(reason=edit.reason)
    adjustments, decisions = list(section.adjustments), []
    for each in section.decisions:
        is_lifted = each[:3] == penalty[:3] and any(each is recorded for recorded in source.decisions)
        if not is_lifted:
            decisions.append(each)
        elif _adjustment(section, each) in adjustments:
            adjustments.remove(_adjustment(section, each))
    if edit.points:
        adjustments.append(_adjustment(section, penalty))
        decisions.append(penalty)
    return replace(section, adjustments=tuple(adjustments), decisions=tuple(decisions))


def penalty_points(penalty: Decision) -> Number:
    return parse_number(penalty.points) or 0


def _adjustment(section: Section, penalty: Decision) -> Adjustment:
    player, change = section.find(penalty.player), -penalty_points(penalty)
    return Adjustment(player, 0, 0, change) if penalty.score == GP else Adjustment(player, 0, change)
