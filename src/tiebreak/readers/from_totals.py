"""What a file's totals reveal that its cells leave unsaid."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tiebreak.model.cards import NOBODY, Cards, Entry
from tiebreak.model.numbers import Number, listed, show
from tiebreak.model.results import Outcome, Result
from tiebreak.model.scoring import CHESS, FOOTBALL, MATCH_POINTS, PROFILES, Scoring
from tiebreak.model.totals import disagreements, scores
from tiebreak.model.tournament import Player, Tournament

Totals = Sequence[Number | None]


def scoring_shown(cards: Cards, totals: Totals, warnings: list[str]) -> Scoring | None:
    """Another scoring than 1-½-0, where that is plainly what the totals follow."""
    given = sum(1 for total in totals if total)
    if 2 * len(disagreements(cards, CHESS, totals)) <= given:
        return None
    others = (FOOTBALL, MATCH_POINTS, Scoring(3, 2, 1), PROFILES["win-loss"])
    best = min(others, key=lambda scoring: len(disagreements(cards, scoring, totals)))
    if not given or 4 * len(disagreements(cards, best, totals)) > given:
        return None
    warnings.append(f"The file states no scoring, but its totals follow {best}, which is used; --scoring overrides.")
    return best


def with_match_points(event: Tournament, totals: Totals, warnings: list[str]) -> Tournament:
    """Where the totals of a team table are match points, they show the scoring and the byes, and are checked."""
    if not totals:
        return event
    scoring = min((MATCH_POINTS, FOOTBALL, CHESS), key=lambda each: len(disagreements(event.cards, each, totals)))
    notes: list[str] = []
    cards = settle_byes(event.cards, scoring, event.players, totals, notes)
    wrong = disagreements(cards, scoring, totals)
    if 2 * len(wrong) >= len(totals):
        warnings.append("The printed totals are not the match points of any usual scoring, and are not used.")
        return event
    if scoring != MATCH_POINTS:
        notes.append(f"The totals follow {scoring} for a match, which is used; --scoring overrides.")
    if wrong:
        notes.append(f"A total disagrees with the results, which are used: {event.labels(wrong)}.")
    warnings += notes
    return replace(event, cards=cards, declared=event.declared._replace(scoring=scoring))


def settle_byes(
    cards: Cards, scoring: Scoring, players: Sequence[Player], totals: Totals, warnings: list[str]
) -> Cards:
    """Value each bye that has no result from its player's total, where the total settles it."""
    unvalued = cards.has(Outcome.UNVALUED_BYE)
    if not totals or not unvalued.any():
        return cards
    known = scores(cards, scoring)
    changes: dict[tuple[int, int], Entry] = {}
    settled: list[str] = []
    assumed: list[str] = []
    for player in np.flatnonzero(unvalued.any(axis=1)).tolist():
        rounds, total = np.flatnonzero(unvalued[player]).tolist(), totals[player]
        splits = [] if total is None else _splits(total - known[player], len(rounds), scoring)
        if splits:
            for r, outcome in zip(rounds, splits[0], strict=True):
                changes[player, r] = NOBODY, Result(outcome, games=cards.entry(player, r)[1].games)
            values = [f"{show(scoring.worth(o))} in round {r + 1}" for r, o in zip(rounds, splits[0], strict=True)]
            certain = len(splits) == 1 and len(set(splits[0])) == 1
            (settled if certain else assumed).append(f"{players[player].label}, {listed(values, 5)}")
    if settled:
        more = f"; and {len(settled) - 20} more" if len(settled) > 20 else ""
        warnings.append(f"Byes with no result take their value from the total: {'; '.join(settled[:20])}{more}.")
    warnings += [
        f"The total gives the sum of several byes but not the value of each. Assumed: {each}. "
        "Enter the results if they were otherwise, as tie-breaks can depend on it."
        for each in assumed
    ]
    return cards.changed(changes)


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
