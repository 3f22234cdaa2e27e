"""Ranking standings alone: by the table's own points and order, or by what can be worked out with no games."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tiebreak.engine.steps import Needs, Step
from tiebreak.event.inspection import PROVED
from tiebreak.event.numbers import parse_number
from tiebreak.event.section import SWISS, Section
from tiebreak.messages.errors import OptionError, whole_number
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, note, question
from tiebreak.ranking import criteria
from tiebreak.ranking import play_offs as remaining
from tiebreak.ranking.basis import Basis, Criterion
from tiebreak.ranking.decided import about_decisions, decided
from tiebreak.ranking.options import Options
from tiebreak.ranking.preparation import PreparedSection, require_somebody_to_rank
from tiebreak.ranking.printed_list.entries import NO_LIST, step_by_figures
from tiebreak.rulebooks.rulebook import Rulebook

ORDER = "ORDER"  # the step that ranks by the table's own places
NEED_NO_GAMES = ("PTS", "PS", "CUM", "RTNG", "TPN")
_ABOUT_GAMES = {
    "correct": "Correcting a result",
    "scoring": "Another scoring",
    "bye": "The value of a bye",
    "withdrawn": "Taking out a player's games",
}
_LARGEST_FIGURE = 10**9  # of a printed numerator or denominator, so that their products fit 64 bits


def prepare_alone(section: Section, book: Rulebook, rules_ground: str, options: Options) -> PreparedSection:
    for setting, purpose in _ABOUT_GAMES.items():
        if options.get(setting):
            section.require_games(purpose, setting)
    section = decided(section, options)
    require_somebody_to_rank(section)
    rounds = _rounds_counted(section, options.get("after_round"))
    section, options, about_playoffs = remaining.playoffs_of_round(section, options, rounds)
    is_stated = criteria.is_list_given(book, options)
    if is_stated or rounds < section.rounds:
        steps, listed, notices = _by_a_list(section, book, options if is_stated else options | {"tiebreaks": "PTS"})
    else:
        steps, listed, notices = _as_listed(section, book, options)
    basis = Basis(
        event=section.name,
        rules=book.name,
        system=options.get("system") or SWISS,
        teams=False,
        rounds=rounds,
        scoring=str(book.scoring),
        criteria=tuple(listed),
        assumed={"rules": rules_ground} if rules_ground else {},
        provisional=rounds < section.rounds,
        notices=(),
        has_games=False,
        confirmed=section.record.confirmed,
        playoffs=remaining.playoff_names(section, options),
    ).with_notices([*section.notices, *notices, *about_decisions(section), *about_playoffs])
    cards = section.cards.through(rounds) if rounds else section.cards
    return PreparedSection(section, book, cards, book.scoring, steps, basis, options)


def _rounds_counted(section: Section, after_round: int | None) -> int:
    if after_round is None:
        return section.rounds
    if not section.rounds_known:
        section.require_games("Ranking after an earlier round", "after_round")
    return whole_number(after_round, "after_round", 1, section.rounds)


def _by_a_list(section: Section, book: Rulebook, options: Options) -> tuple[list[Step], list[Criterion], list[Notice]]:
    chosen = criteria.chosen_list(section, book, False, options, NO_LIST, False)
    for step in chosen.steps[: len(chosen.steps) - len(remaining.final_steps(section, options))]:
        if step.tiebreak.code not in NEED_NO_GAMES:
            section.require_games(f"The tie-break {step.code}", "tiebreaks")
        if step.tiebreak.code in ("PS", "CUM") and not section.rounds_known:
            raise OptionError(
                f"{step.code} needs each round's points, and this file has only the final standings. "
                "Add a column for each round, headed R1, R2 and so on, that adds up to the total.",
                "tiebreaks",
            )
    by_rounds = any(step.tiebreak.needs & Needs.ROUND_ORDER for step in chosen.steps)
    told = note("standings-alone-by-rounds" if by_rounds else "standings-alone-by-list")
    return chosen.steps, list(chosen.criteria), [told, *chosen.notices]


def _as_listed(section: Section, book: Rulebook, options: Options) -> tuple[list[Step], list[Criterion], list[Notice]]:
    """The points, the printed columns that bear the order out, and then that order; a play-off or lots come last."""
    chosen = criteria.chosen_list(section, book, False, options | {"tiebreaks": "PTS"}, NO_LIST, False)
    players, published = section.players, section.published
    places = [rank or len(players) + max(filter(None, published.ranks)) for rank in published.ranks]
    places = places or list(range(1, len(players) + 1))
    points = [total or 0 for total in published.totals]
    order = sorted(range(len(players)), key=lambda at: (-points[at], places[at]))
    level = [(above, below) for above, below in pairwise(order) if points[above] == points[below]]
    meaning = "the place that the table gives" if published.ranks else "the order of the table's rows"
    own = [*_printed_steps(section, places, level), _step(ORDER, "Table's order", meaning, places, lower_first=True)]
    listed = [Criterion.of_step(step) for step in own]
    notices = _about_the_order(section, places, points, has_ties=bool(level))
    return (
        [chosen.steps[0], *own, *chosen.steps[1:]],
        [chosen.criteria[0], *listed, *chosen.criteria[1:]],
        notices,
    )


def _printed_steps(section: Section, places: list[int], level: list[tuple[int, int]]) -> list[Step]:
    """A column is used if it puts nobody against the table's order, and parts none who share a place."""
    steps, codes = [], {"PTS", ORDER, "PLAYOFF", "LOTS"}
    for column in section.published.columns:
        figures = [figure for text in column.texts if (figure := parse_number(text)) is not None]
        if len(figures) < len(places) or column.label in codes:
            continue
        if any(max(abs(figure.numerator), figure.denominator) > _LARGEST_FIGURE for figure in figures):
            continue
        parted = [(above, below) for above, below in level if figures[above] != figures[below]]
        if all(figures[above] > figures[below] and places[above] < places[below] for above, below in parted):
            steps.append(_step(column.label, f"Column {column.label}", "the figure that the table prints", figures))
            codes.add(column.label)
            level = [(above, below) for above, below in level if figures[above] == figures[below]]
    return steps


def _step(code: str, name: str, meaning: str, figures: Sequence[Number], lower_first: bool = False) -> Step:
    numerators = np.array([figure.numerator for figure in figures], np.int64)
    denominators = np.array([figure.denominator for figure in figures], np.int64)
    return step_by_figures(code, name, meaning, (numerators, denominators), lower_first)


def _about_the_order(section: Section, places: list[int], points: list[Number], has_ties: bool) -> list[Notice]:
    players, ranks = section.players, section.published.ranks
    notices = [note("standings-alone" if ranks else "standings-alone-in-row-order")]
    listed = sorted(range(len(players)), key=lambda at: (places[at], -points[at]))
    for above, below in pairwise(listed):
        if points[above] < points[below] or (places[above] == places[below] and points[above] != points[below]):
            facts = {"first": players[above].name, "first_points": points[above]}
            notices.append(
                question("order-against-points", **facts, second=players[below].name, second_points=points[below])
            )
            break
    if None in ranks:
        notices.append(
            question("no-place", players=[p.name for p, rank in zip(players, ranks, strict=True) if not rank])
        )
    # A score sheet is kept in any order, and its numbers may be no places, so nothing shows that ties were broken.
    says_places = any(each.role == "rank" and each.how != PROVED for each in section.inspection.columns)
    if section.rounds_known and has_ties and not says_places:
        notices.append(question("score-sheet-ties").set_by("tiebreaks", "PS"))
    return notices
