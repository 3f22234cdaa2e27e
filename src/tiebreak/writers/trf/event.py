"""Standings as TRF26, with the ranks and the tie-break list."""

from collections.abc import Iterator
from typing import Any

from tiebreak.analysis.preparation import PreparedEvent
from tiebreak.analysis.remaining import lots_seed, playoff_orders
from tiebreak.analysis.schedule import final_round
from tiebreak.analysis.standings import Ranked
from tiebreak.model.cards import Cards
from tiebreak.model.results import Outcome
from tiebreak.model.scoring import CHESS, Scoring
from tiebreak.model.totals import scores
from tiebreak.model.tournament import SWISS
from tiebreak.readers.text import tidy
from tiebreak.readers.trf.settings_comment import comment
from tiebreak.rulebooks import fide
from tiebreak.writers.trf.lines import NAME_WIDTH, abnormal_line, player_lines, scoring_lines, start_numbers
from tiebreak.writers.trf.teams import TEAM_NAME_WIDTH, team_lines


def as_trf(ranked: Ranked) -> bytes:
    prepared = ranked.prepared
    teams, cards = prepared.event.teams, _cards_to_write(prepared)
    body = team_lines(ranked, teams, cards) if teams else _individual_lines(ranked, cards)
    lines = [*_header(prepared, cards), *body]
    # A player's line keeps its last spaces, which stand for a game with no result yet.
    trimmed = (line if line.startswith("001") else line.rstrip() for line in lines)
    return "".join(line + "\r\n" for line in trimmed).encode("utf-8", "replace")


def _cards_to_write(prepared: PreparedEvent) -> Cards:
    """A later round is kept if it is paired, unless the table was asked for as it stood earlier."""
    later_round_paired = prepared.event.cards.last_round_paired > prepared.cards.rounds
    if later_round_paired and not prepared.options.get("after_round"):
        return prepared.all_cards()
    return prepared.cards


def _header(prepared: PreparedEvent, cards: Cards) -> Iterator[str]:
    event, teams = prepared.event, prepared.event.teams
    individuals = teams.members if teams and teams.members else event
    swiss = prepared.basis.system == SWISS
    system_name, system_code = ("Swiss-System", "SWISS") if swiss else ("Round-Robin", "ROUNDROBIN")
    yield f"012 {tidy(event.name)}"
    if event.start_date:
        yield f"042 {event.start_date:%Y/%m/%d}"
    yield f"062 {len(individuals.players)}"
    yield f"092 Team: {system_name}" if teams else f"092 Individual: {system_name}"
    # gacrux turns scheduled rounds that are missing into zero-point byes, so only the comment has those.
    if cards.rounds >= final_round(event):
        yield f"142 {cards.rounds}"
    yield "182 tiebreak"
    yield f"192 CUSTOM_TEAM_{system_code}_{teams.primary}" if teams else f"192 CUSTOM_{system_code}"
    yield "212 " + ",".join(_codes_for_other_programs(prepared))
    yield comment(_saved_settings(prepared))


def _codes_for_other_programs(prepared: PreparedEvent) -> Iterator[str]:
    """They know nothing of the comment, so each code carries its own settings."""
    edition = _edition_modifier(prepared)
    for step in prepared.steps:
        if step.order:
            continue  # a play-off or a drawing of lots, which only the comment can hold
        code = step.code.partition("#")[0]
        if step.unrated and "U" in step.tiebreak.options and "/U" not in code:
            code += f"/U{step.unrated}"
        if "/V" not in code and step.tiebreak.code != "PTS":
            code += edition
        yield code


def _edition_modifier(prepared: PreparedEvent) -> str:
    """Other programs take the FIDE edition from the date, so it is named only where the date would mislead them."""
    if prepared.book not in fide.EDITIONS.values():
        return ""
    uses_2026 = prepared.book.policy == fide.FIDE_2026.policy
    dated_2026 = fide.in_force(prepared.event.start_date) is fide.FIDE_2026
    if uses_2026 == dated_2026:
        return ""
    return "/V2026" if uses_2026 else "/V2024"


def _saved_settings(prepared: PreparedEvent) -> dict[str, Any]:
    event, options = prepared.event, prepared.options
    numbers = start_numbers(event.players)
    name_width = TEAM_NAME_WIDTH if event.teams else NAME_WIDTH
    names = {str(number): player.name for number, player in zip(numbers, event.players, strict=True)}
    return {
        "rules": None if prepared.book.house.text else prepared.book.name,
        "house_rules": prepared.book.house.text or None,
        "playoff": [">".join(str(numbers[player]) for player in order) for order in playoff_orders(event, options)],
        "lots": lots_seed(event, options),
        "tiebreaks": [step.code.partition("#")[0] for step in prepared.steps if not step.order],
        "unrated": options.get("unrated") or event.declared.unrated,
        "rounds": final_round(event),
        "rounds_known": None if event.rounds_known else False,
        "names": {number: name for number, name in names.items() if len(name) > name_width},
    }


def _individual_lines(ranked: Ranked, cards: Cards) -> Iterator[str]:
    event, scoring = ranked.prepared.event, ranked.prepared.scoring
    numbers = start_numbers(event.players)
    yield from scoring_lines(scoring)
    yield from player_lines(event.players, cards, scores(cards, scoring), ranked.place.tolist())
    stated = _as_record_162_states(scoring)
    worth_otherwise = cards.column(lambda result: scoring.points(result) != stated.worth(result.outcome))
    for player, round_ in zip(*worth_otherwise.nonzero(), strict=True):
        _, result = cards.entry(player, round_)
        yield abnormal_line(result.outcome, None, scoring.points(result), round_ + 1, numbers[player])
    for adjustment in event.adjustments:
        yield abnormal_line(None, None, adjustment.points, adjustment.round, numbers[adjustment.player])


def _as_record_162_states(scoring: Scoring) -> Scoring:
    """The record has a value for each of four results, and one for every kind of absence."""
    results = (Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.PAIRING_BYE)
    absences = (Outcome.ZERO_BYE, Outcome.ABSENT, Outcome.FORFEIT_LOSS)
    stated = CHESS.setting({outcome: scoring.worth(outcome) for outcome in results})
    return stated.setting(dict.fromkeys(absences, scoring.worth(Outcome.ZERO_BYE)))
