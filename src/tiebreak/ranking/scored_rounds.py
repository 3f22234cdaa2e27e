"""What a round is worth where that depends on its score, or on the place at a table."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np

from tiebreak.engine.steps import Needs, Step
from tiebreak.event.cards import Cards
from tiebreak.event.games import Games
from tiebreak.event.numbers import exact
from tiebreak.event.results import PLAYED, MatchScore, Outcome, Placing, Result
from tiebreak.event.scoring import Scoring
from tiebreak.event.section import Section
from tiebreak.event.tables import placing_of
from tiebreak.messages.errors import misuse
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, note, question
from tiebreak.rulebooks.rulebook import Matches, Rulebook

_AGREED_DRAW = MatchScore(0, 0, 3)  # as Magic's rules record one


def with_nil_as_a_draw(section: Section, book: Rulebook) -> Section:
    """Where results are written as scores, 0-0 is one of them."""
    if not book.nil_is_a_draw or section.teams or not section.has_scores:
        return section
    cards = section.cards
    lost = cards.column(lambda result: result.outcome == Outcome.LOSS and not (result.games or result.placing))
    both = np.argwhere(lost & lost[cards.opponent, np.arange(cards.rounds)]).tolist()
    if not both:
        return section
    drawn = Result(Outcome.DRAW, games=_AGREED_DRAW if book.for_card_games else MatchScore(0, 0))
    cards = cards.changed({(at, round_): (int(cards.opponent[at, round_]), drawn) for at, round_ in both})
    others = (each for each in section.notices if each.code != "awarded-result")
    return replace(section, games=Games.of(cards), notices=(*others, note("nil-is-a-draw", games=len(both) // 2)))


def with_the_leagues_matches(section: Section, terms: Matches) -> Section:
    """Each team's result follows from its own game points, so a match may have a draw and a loss."""
    if terms == Matches():
        return section
    if not section.teams:
        raise misuse(question("matches-need-teams").set_by("teams", "true"))

    def judged(result: Result) -> Result:
        if not terms.win_from or not result.games or result.outcome not in PLAYED:
            return result
        made = result.games.won
        draws = made >= terms.draw_from if terms.draw_from else made == result.games.lost
        outcome = Outcome.WIN if made >= terms.win_from else Outcome.DRAW if draws else Outcome.LOSS
        return result._replace(outcome=outcome, points=None)

    teams = section.teams._replace(boards=terms.boards or section.teams.boards)
    notices = tuple(each for each in section.notices if not (terms.boards and each.code == "boards-assumed"))
    return replace(section, games=Games.of(section.cards.mapped(judged)), teams=teams, notices=notices)


def with_their_points(section: Section, cards: Cards, scoring: Scoring, book: Rulebook) -> tuple[Cards, Scoring]:
    """Also the scoring that says what a whole win is then worth, as for a bye."""
    if book.scores_are_points and not section.teams:
        return _scores_as_points(cards, scoring)
    lists = book.house.table_points
    if lists:
        first, *lower = max(lists, key=len)
        scoring = Scoring(first, exact(Fraction(first + sum(lower[:1]), 2)), sum(lower[-1:]), scoring.special)
    elif not book.divides_a_win or cards.most_seats == 2:
        return cards, scoring

    def by_place(result: Result) -> Result:
        placing = placing_of(result)
        if not placing or not (lists or result.placing):
            return result
        return result._replace(points=_points_for(placing, lists or [(scoring.win, *[scoring.loss] * placing.seats)]))

    return cards.mapped(by_place), scoring


def _points_for(placing: Placing, lists: Sequence[Sequence[Number]]) -> Number:
    """Those who share a place divide the points of the places that they cover."""
    points = next((each for each in lists if len(each) == placing.seats), max(lists, key=len))
    covered = points[placing.place - 1 : placing.place - 1 + placing.shared_by]
    return exact(Fraction(sum(covered), placing.shared_by))


def _scores_as_points(cards: Cards, scoring: Scoring) -> tuple[Cards, Scoring]:
    """Scores that never reach a win's points, such as 2-0 and 1-1, count games."""
    most = max((each.score or 0 for each in cards.results if each.outcome in PLAYED), default=0)
    for_a_game = scoring.win if most < scoring.win else 1
    whole = max(most * for_a_game, scoring.win)

    def valued(result: Result) -> Result:
        if result.score is None or result.outcome == Outcome.PENDING:
            return result
        if result.outcome == Outcome.UNVALUED_BYE:
            result = result._replace(outcome=Outcome.PAIRING_BYE)
        return result._replace(points=(result.score or 0) * for_a_game)

    return cards.mapped(valued), scoring._replace(win=whole)


def about_missing_scores(section: Section, cards: Cards, steps: Sequence[Step], book: Rulebook) -> list[Notice]:
    """A game with a winner and no score would otherwise count as 0-0."""
    codes = [step.code for step in steps if Needs.SCORES in step.tiebreak.needs]
    if not (codes or book.scores_are_points) or not section.has_scores:
        return []
    lacking = cards.column(lambda result: result.outcome in (Outcome.WIN, Outcome.DRAW) and result.score is None)
    tables = tables_named(section, cards, np.argwhere(lacking).tolist())
    return [question("scores-missing", tables=tables)] if tables else []


def tables_named(section: Section, cards: Cards, seats: Sequence[Sequence[int]]) -> list[dict[str, object]]:
    """The table of each (player, round) once, as a phrase."""
    tables = sorted({(round_, *sorted([at, *cards.others(at, round_)])) for at, round_ in seats})
    return [
        {"phrase": "table-of", "round": round_ + 1, "players": [section.players[at].called for at in seated]}
        for round_, *seated in tables
    ]
