"""What a file's totals reveal that its cells leave unsaid."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from tiebreak.event.cards import NOBODY, Cards, Entry
from tiebreak.event.games import Games
from tiebreak.event.players import Player
from tiebreak.event.results import Outcome, Result
from tiebreak.event.scoring import CHESS, FOOTBALL, MATCH_POINTS, PROFILES, Scoring
from tiebreak.event.section import Section
from tiebreak.event.totals import disagreements, scores
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, note, warning

Totals = Sequence[Number | None]
_OTHER_SCORINGS = (FOOTBALL, MATCH_POINTS, Scoring(3, 2, 1), PROFILES["win-loss"])
# A scoring is taken from the totals only if it leaves no more of them unexplained than a few slips and byes would.
_MOST_UNEXPLAINED = 1 / 4


def scoring_shown(cards: Cards, totals: Totals) -> tuple[Scoring | None, list[Notice]]:
    """Another scoring than 1-½-0, where that is plainly what the totals follow."""
    given = sum(1 for total in totals if total)
    if 2 * len(disagreements(cards, CHESS, totals)) <= given:
        return None, []
    unexplained = {scoring: len(_unexplained(cards, scoring, totals)) for scoring in (CHESS, *_OTHER_SCORINGS)}
    best = min(unexplained, key=unexplained.__getitem__)
    if not given or best == CHESS or unexplained[best] > _MOST_UNEXPLAINED * given:
        return None, []
    return best, [note("scoring-from-totals", scoring=str(best)).set_by("scoring")]


def _unexplained(cards: Cards, scoring: Scoring, totals: Totals) -> list[int]:
    """The players whose totals no value of their open byes would explain."""
    open_byes = cards.has(Outcome.UNVALUED_BYE).sum(axis=1).tolist()
    return [
        player
        for player, counted in disagreements(cards, scoring, totals).items()
        if not _splits((totals[player] or 0) - counted, open_byes[player], scoring)
    ]


def with_match_points(event: Section, totals: Totals) -> Section:
    """Where the totals of a team table are match points, they show the scoring and the byes, and are checked."""
    if not totals:
        return event
    scoring = min((MATCH_POINTS, FOOTBALL, CHESS), key=lambda each: len(disagreements(event.cards, each, totals)))
    cards, notices = settle_byes(event.cards, scoring, event.players, totals)
    wrong = disagreements(cards, scoring, totals)
    if 2 * len(wrong) >= len(totals):
        return replace(event, notices=(*event.notices, warning("totals-not-match-points")))
    if scoring != MATCH_POINTS:
        notices.append(note("scoring-from-totals", scoring=str(scoring)).set_by("scoring"))
    if wrong:
        players = [{"player": event.players[at].label, "printed": totals[at], "counted": wrong[at]} for at in wrong]
        notices.append(warning("wrong-total", players=players))
    declared = event.declared._replace(scoring=scoring)
    return replace(event, games=Games.of(cards), declared=declared, notices=(*event.notices, *notices))


def settle_byes(
    cards: Cards, scoring: Scoring, players: Sequence[Player], totals: Totals
) -> tuple[Cards, list[Notice]]:
    """Value each bye that has no result from its player's total, where the total settles it."""
    unvalued = cards.has(Outcome.UNVALUED_BYE)
    if not totals or not unvalued.any():
        return cards, []
    known = scores(cards, scoring)
    changes: dict[tuple[int, int], Entry] = {}
    settled: list[Mapping[str, object]] = []
    assumed: list[Mapping[str, object]] = []
    for player in np.flatnonzero(unvalued.any(axis=1)).tolist():
        rounds, total = np.flatnonzero(unvalued[player]).tolist(), totals[player]
        splits = [] if total is None else _splits(total - known[player], len(rounds), scoring)
        if not splits:
            continue
        certain = len(splits) == 1 and len(set(splits[0])) == 1
        for round_, outcome in zip(rounds, splits[0], strict=True):
            changes[player, round_] = NOBODY, Result(outcome, games=cards.entry(player, round_)[1].games)
            bye = {"player": players[player].label, "points": scoring.worth(outcome), "round": round_ + 1}
            (settled if certain else assumed).append(bye)
    notices = [note("byes-from-totals", byes=settled)] if settled else []
    if assumed:
        notices.append(warning("byes-split", byes=assumed))
    return cards.changed(changes), notices


def _splits(points: Number, byes: int, scoring: Scoring) -> list[list[Outcome]]:
    """The ways for so many byes to make these points, those with most half-point byes first."""
    full, half = scoring.worth(Outcome.PAIRING_BYE), scoring.worth(Outcome.HALF_BYE)
    splits = []
    for halves in range(byes if half else 0, -1, -1):
        fulls, rest = divmod(points - halves * half, full) if full else (0, points - halves * half)
        if not rest and 0 <= fulls <= byes - halves:
            valued = [Outcome.HALF_BYE] * halves + [Outcome.PAIRING_BYE] * fulls
            splits.append(valued + [Outcome.ZERO_BYE] * (byes - len(valued)))
    return splits
