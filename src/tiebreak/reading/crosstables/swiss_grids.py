"""A Swiss that is kept in a grid. Its empty cells are pairs that never met, and not games still to be played."""

from collections import Counter
from statistics import mean

from tiebreak.event.cards import Cards
from tiebreak.event.results import Outcome, Result
from tiebreak.event.scoring import Scoring
from tiebreak.event.section import SWISS
from tiebreak.event.swiss_rounds import decided_games, in_swiss_rounds
from tiebreak.event.totals import scores
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import note, question
from tiebreak.reading.crosstables.totals import cell_of
from tiebreak.reading.plans import Attempt
from tiebreak.reading.tables.looks import figure_of

_FEWEST_ROUNDS = 3  # before that, nothing tells one system from the other
_FEWEST_PLAYERS = 10  # fewer play all-play-all, and their pairings can look like a Swiss by chance
_MOST = 2 / 3  # of the players
# Opponents in a Swiss end closer in points than players who never met. In a round robin they do not.
_CLOSER = 2 / 3


def as_swiss(attempt: Attempt, stated_system: str | None) -> Attempt | None:
    """The grid as a Swiss with nothing outstanding; None for a round robin, finished or not."""
    cards, size = attempt.cards, len(attempt.plan.lines)
    assert cards
    if not cards.has(Outcome.PENDING).any():
        return None
    if cards.rounds > size:  # some pair met twice
        doubt = question("swiss-with-rematches")
        return attempt._replace(notices=[*attempt.notices, doubt]) if stated_system == SWISS else None
    games = decided_games(cards)
    if any(me not in games[other] for me, own in enumerate(games) for other in own):
        return None
    rounds = max(map(len, games))
    if stated_system not in (None, SWISS) or not rounds:
        return None
    met, points = [set(own) for own in games], scores(cards, attempt.scoring)
    if stated_system == SWISS:
        notices = []
    elif not _stops_early_and_evenly(met, cards):
        return None
    elif _prints_buchholz(attempt, met, points):
        notices = [note("swiss-in-a-grid", rounds=rounds).set_by("system")]
    elif not _is_paired_by_score(games, points, attempt.scoring):
        return None
    elif size < _FEWEST_PLAYERS:
        doubt = question("system-grid-may-be-swiss", rounds=rounds).set_by("system", SWISS, "round-robin")
        return attempt._replace(notices=[*attempt.notices, doubt])
    else:
        notices = [question("swiss-or-unfinished", rounds=rounds).set_by("system", SWISS, "round-robin")]
    return attempt._replace(cards=in_swiss_rounds(games), notices=[*attempt.notices, *notices])


def _stops_early_and_evenly(met: list[set[int]], cards: Cards) -> bool:
    """Most have the same few games, and these are not the first rounds of the Berger tables."""
    played = Counter(map(len, met))
    rounds = max(played)
    follows_berger = cards.last_round_with_results <= rounds + 1
    is_early = _FEWEST_ROUNDS <= rounds <= _MOST * (len(met) - 1)
    return is_early and played[rounds] + played[rounds - 1] >= _MOST * len(met) and not follows_berger


def _prints_buchholz(attempt: Attempt, met: list[set[int]], points: list[Number]) -> bool:
    """Under whatever heading, with or without the player's own points. A round robin has no use for it."""
    plan, used = attempt.plan, attempt.plan.used
    sums = [sum(points[other] for other in own) for own in met]
    with_own = [total + own for total, own in zip(sums, points, strict=True)]
    return any(
        sum(figure_of(cell_of(line, at)) == own for line, own in zip(plan.lines, each, strict=True)) > _MOST * len(met)
        for each in (sums, with_own)
        for at in plan.table.columns
        if at not in used
    )


def _is_paired_by_score(games: list[dict[int, Result]], points: list[Number], scoring: Scoring) -> bool:
    """The game between two players sets them apart, so it is left out."""
    gaps: dict[bool, list[float]] = {True: [], False: []}
    for me, own in enumerate(games):
        for other in range(me):
            gap = points[me] - points[other]
            if other in own:
                gap -= scoring.points(own[other]) - scoring.points(games[other][me])
            gaps[other in own].append(abs(float(gap)))
    return mean(gaps[True]) < _CLOSER * mean(gaps[False])
