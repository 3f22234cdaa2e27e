"""The check that printed totals add up. It also finds them where no heading says which column they are in."""

from collections.abc import Sequence

from tiebreak.event.cards import Cards
from tiebreak.event.results import Outcome
from tiebreak.event.scoring import FOOTBALL, MATCH_POINTS, Scoring
from tiebreak.event.totals import scores
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.plans import Attempt, Plan
from tiebreak.reading.tables.labels import KEYS
from tiebreak.reading.tables.looks import figure_of
from tiebreak.reading.tables.table import SAMPLE


def cell_of(line: Sequence[GridRow], at: int | None) -> str:
    """A player's cell in a column, on whichever of their rows it is."""
    return line[0].at(at) or line[-1].at(at)


def most_add_up(agreeing: int, plan: Plan) -> bool:
    """Clearly more than half of the totals, so that it is no chance in a small table."""
    return 2 * agreeing > min(len(plan.lines), SAMPLE) + 1


def with_totals(attempt: Attempt) -> tuple[int | None, Attempt]:
    """The column of the totals, and the attempt with how far they bear it out."""
    assert attempt.cards
    plan = attempt.plan
    at, agreeing = total_column(plan, attempt.cards, attempt.scoring)
    is_headed = at is not None and plan.table.label(at).has("total") and most_add_up(agreeing, plan)
    return at, attempt._replace(agreeing=agreeing, adds_up_as_headed=is_headed)


def total_column(plan: Plan, cards: Cards, scoring: Scoring) -> tuple[int | None, int]:
    """The column that best matches the sums of the cards, and for how many of the first players it does."""
    lines = plan.lines[:SAMPLE]
    open_byes = cards.has(Outcome.UNVALUED_BYE).sum(axis=1).tolist()
    sums = {each: scores(cards, each) for each in dict.fromkeys((scoring, FOOTBALL, MATCH_POINTS))}

    def agreeing(at: int, under: Scoring) -> int:
        printed = [figure_of(cell_of(line, at)) for line in lines]
        return sum(
            total is not None and counted <= total <= counted + byes * under.win
            for total, counted, byes in zip(printed, sums[under], open_byes, strict=False)
        )

    headed, others = _possible_totals(plan)
    by_heading = {at: max(agreeing(at, under) for under in sums) for at in headed}
    by_sums = {at: count for at in others if most_add_up(count := agreeing(at, scoring), plan)}
    if not by_sums and not by_heading:  # under another scoring, all must add up
        by_sums = {at: len(lines) for at in others for under in sums if agreeing(at, under) == len(lines) > 2}
    # A heading is overruled only where its column plainly is something else, and another column adds up.
    candidates = by_heading if 2 * max(by_heading.values(), default=0) > len(lines) else by_sums or by_heading
    best = max(candidates, key=candidates.__getitem__, default=None)
    return best, 0 if best is None else candidates[best]


def _possible_totals(plan: Plan) -> tuple[list[int], list[int]]:
    """The columns that are headed as totals, and all that could hold them; only the user's, if one is given."""
    table, used = plan.table, plan.used
    headed = [at for at in table.headed("total") if at not in used]
    if given := [at for at in headed if table.label(at).given]:
        return given, []
    free = [at for at in table.columns if at not in used and at > plan.first_at]
    return headed, [at for at in free if not table.label(at).has(*KEYS, "rating", "games_lost")]
