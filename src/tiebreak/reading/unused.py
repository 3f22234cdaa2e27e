"""The check that every cell that looks like a result was used. It is what catches a dropped second cycle."""

from tiebreak.event.notation.vocabulary import is_summary
from tiebreak.messages.notices import question
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.plans import Attempt, Plan
from tiebreak.reading.tables.labels import KEYS
from tiebreak.reading.tables.looks import looks_like_a_game, looks_like_a_mark, looks_like_a_result
from tiebreak.reading.tables.table import SAMPLE, Table

_TOTALS_THAT_PROVE = 3  # two could add up by chance
_MOST_QUESTIONS = 3  # of a kind; more would bury the others
_NEVER_RESULTS = (*KEYS, "figure", "rating", "total", "group", "club", "other", "sex", "title")


def with_unused_results(attempt: Attempt) -> Attempt:
    """For a table with a row for each player. Lists check their own rows as they are read."""
    plan = attempt.plan
    if attempt.cards is None:
        return attempt
    every_total_adds_up = attempt.agreeing == min(len(plan.lines), SAMPLE) >= _TOTALS_THAT_PROVE
    return _with_rows(attempt if every_total_adds_up else _with_columns(attempt))


def _with_columns(attempt: Attempt) -> Attempt:
    plan, used = attempt.plan, attempt.plan.used
    notices, unused = [], 0
    for at in plan.table.columns:
        label = plan.table.label(at)
        is_something_else = label.has(*_NEVER_RESULTS) and len(label.text) > 1
        if at in used or at < plan.first_at or is_something_else:
            continue
        beside_the_grid = plan.dialect is None and (at - 1 in used or at + 1 in used or label.is_bare_number)
        if results := _results_in_column(plan, at, beside_the_grid):
            unused += results
            heading = plan.table.heading(at)
            answers = [f"ignore={heading}", *([f"round={heading}"] if plan.dialect else [])]
            notices.append(question("column-unused", heading=heading, cells=results).set_by("column", *answers))
    return attempt._replace(unused=unused // 2, notices=[*attempt.notices, *notices[:_MOST_QUESTIONS]])


def _results_in_column(plan: Plan, at: int, beside_the_grid: bool) -> int:
    """None are counted unless most of its cells look like results. Bare marks do so only beside a grid."""
    texts = [text for line in plan.lines[:SAMPLE] for row in line if (text := row.at(at))]
    only_marks = beside_the_grid and all(map(looks_like_a_mark, texts))
    results = len(texts) if only_marks else sum(map(looks_like_a_result, texts))
    return results if results > 1 and 2 * results > len(texts) else 0


def _with_rows(attempt: Attempt) -> Attempt:
    plan = attempt.plan
    read = {row.number for line in plan.lines for row in line}
    spans = [at for span in plan.spans for at in span]

    def results(row: GridRow) -> int:
        texts = [text for at in spans if (text := row.at(at))]
        fits_a_grid = len(texts) > 1 and all(looks_like_a_mark(text) or looks_like_a_game(text) for text in texts)
        if plan.dialect is None and fits_a_grid:
            return len(texts)
        return sum(map(looks_like_a_result, row.cells))

    left = [row for row in plan.table.rows if row.number not in read and not is_summary(row.filled[0]) and results(row)]
    if not left:
        return attempt
    unused = attempt.unused + sum(map(results, left)) // 2
    return attempt._replace(unused=max(unused, 1))


def holds_results(table: Table) -> bool:
    return sum(looks_like_a_result(cell) for row in table.rows[:SAMPLE] for cell in row.cells) > 1
