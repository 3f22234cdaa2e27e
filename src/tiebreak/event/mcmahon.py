"""McMahon start scores, which tables do not print, from the final scores, which they do."""

from collections.abc import Sequence
from dataclasses import replace
from math import floor

from tiebreak.event.cards import NOBODY, Cards
from tiebreak.event.games import Games
from tiebreak.event.numbers import exact
from tiebreak.event.results import Outcome, Result
from tiebreak.event.scoring import CHESS
from tiebreak.event.section import Section
from tiebreak.event.totals import scores
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, note


def with_start_scores(section: Section, printed: Sequence[Number]) -> Section:
    """Where the points have halves and the printed scores none, scores are rounded down."""
    cards = _without_dropped_halves(section.cards, printed)
    made = scores(cards, CHESS)
    down = any(points % 1 for points in made) and not any(figure % 1 for figure in printed)
    starts = [exact(figure - (floor(points) if down else points)) for figure, points in zip(printed, made, strict=True)]
    return replace(
        section,
        games=Games.of(cards),
        players=tuple(
            player._replace(start_score=start) for player, start in zip(section.players, starts, strict=True)
        ),
        declared=section.declared._replace(round_down=down),
    )


def _without_dropped_halves(cards: Cards, printed: Sequence[Number]) -> Cards:
    """OpenGotha drops an odd half from missed rounds, but keeps that of a tied game. Start scores are whole."""
    if not any(figure % 1 for figure in printed):
        return cards
    missed = cards.has(Outcome.HALF_BYE)
    odd = [player for player, count in enumerate(missed.sum(axis=1).tolist()) if count % 2]
    made = scores(cards, CHESS)
    if not odd or not all((printed[player] - made[player]) % 1 for player in odd):
        return cards
    worthless = (NOBODY, Result(Outcome.HALF_BYE, points=0))
    return cards.changed({(player, int(missed[player].nonzero()[0][-1])): worthless for player in odd})


def about_rounding(read: Section, recovered: Section) -> list[Notice]:
    """What `with_start_scores` found about halves."""
    if recovered.declared.round_down:
        return [note("rounded-down")]
    return [] if recovered.cards is read.cards else [note("missed-rounds-rounded-down")]
