"""McMahon start scores, which tables do not print, from the final scores, which they do."""

from collections.abc import Sequence
from dataclasses import replace
from math import floor

from tiebreak.model.numbers import Number, exact
from tiebreak.model.scoring import CHESS
from tiebreak.model.totals import scores
from tiebreak.model.tournament import Tournament


def with_start_scores(event: Tournament, printed: Sequence[Number]) -> Tournament:
    """Where the points have halves and the printed scores none, scores are rounded down."""
    made = scores(event.cards, CHESS)
    down = any(points % 1 for points in made) and not any(figure % 1 for figure in printed)
    starts = [exact(figure - (floor(points) if down else points)) for figure, points in zip(printed, made, strict=True)]
    return replace(
        event,
        players=tuple(player._replace(start_score=start) for player, start in zip(event.players, starts, strict=True)),
        declared=event.declared._replace(round_down=down),
    )
