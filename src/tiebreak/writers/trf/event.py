"""Standings as TRF26, with the ranks and the tie-break list."""

from collections.abc import Iterator

from tiebreak.event.cards import Cards
from tiebreak.event.results import Outcome
from tiebreak.event.scoring import CHESS, Scoring
from tiebreak.event.totals import scores
from tiebreak.ranking.preparation import PreparedSection
from tiebreak.ranking.standings import Ranked
from tiebreak.writers.trf.header import header_lines
from tiebreak.writers.trf.lines import (
    abnormal_line,
    player_lines,
    scoring_lines,
    start_numbers,
    unknown_results,
)
from tiebreak.writers.trf.original import Original, original_of
from tiebreak.writers.trf.ratings import national_rating_lines, with_fide_ratings
from tiebreak.writers.trf.teams import team_lines


def as_trf(ranked: Ranked) -> bytes:
    prepared = ranked.prepared
    teams, cards = prepared.section.teams, _cards_to_write(prepared)
    original = original_of(prepared.section)
    body = team_lines(ranked, teams, cards, original) if teams else _individual_lines(ranked, cards, original)
    people = teams.members.players if teams and teams.members else prepared.section.players
    national = list(national_rating_lines(prepared.section, people, original))
    header = [line for line in header_lines(prepared, cards, original.records) if not (national and line[:3] == "172")]
    lines = [*header, *national, *body]
    # A player's line keeps its last spaces, which stand for a game with no result yet.
    trimmed = (line if line.startswith("001") else line.rstrip() for line in lines)
    return "".join(line + "\r\n" for line in trimmed).encode("utf-8", "replace")


def _cards_to_write(prepared: PreparedSection) -> Cards:
    """A later round is kept if it is paired or has byes, unless the table was asked for as it stood earlier."""
    cards, counted = prepared.section.cards, prepared.cards.rounds
    later_entries = cards.last_round_paired > counted or cards.results_entered > cards.through(counted).results_entered
    if later_entries and not prepared.options.get("after_round"):
        return prepared.all_cards()
    return prepared.cards


def _individual_lines(ranked: Ranked, cards: Cards, original: Original) -> Iterator[str]:
    section, scoring = ranked.prepared.section, ranked.prepared.scoring
    numbers = start_numbers(section.players)
    unknown = unknown_results(section.players, cards, original)
    yield from scoring_lines(scoring, next(iter(unknown.values()), None))
    players = with_fide_ratings(section, section.players, original)
    excluded = set(section.excluded)
    ranks = [None if at in excluded else place for at, place in enumerate(ranked.place.tolist())]
    yield from player_lines(players, cards, scores(cards, scoring), ranks, original)
    stated = _as_record_162_states(scoring)
    worth_otherwise = cards.column(lambda result: scoring.points(result) != stated.worth(result.outcome))
    for player, round_ in zip(*worth_otherwise.nonzero(), strict=True):
        if (player, round_) not in unknown:
            _, result = cards.entry(player, round_)
            yield abnormal_line(result.outcome, None, scoring.points(result), round_ + 1, numbers[player])
    for adjustment in section.adjustments:
        yield abnormal_line(None, None, adjustment.points, adjustment.round, numbers[adjustment.player])


def _as_record_162_states(scoring: Scoring) -> Scoring:
    """The record has a value for each of four results, and one for every kind of absence."""
    results = (Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.PAIRING_BYE)
    absences = (Outcome.ZERO_BYE, Outcome.ABSENT, Outcome.FORFEIT_LOSS)
    stated = CHESS.setting({outcome: scoring.worth(outcome) for outcome in results})
    return stated.setting(dict.fromkeys(absences, scoring.worth(Outcome.ZERO_BYE)))
