"""Standings as TRF26, with the ranks and the tie-break list."""

from collections.abc import Iterator
from typing import Any

from tiebreak.analysis.preparation import PreparedEvent
from tiebreak.analysis.remaining import lots_seed, playoff_orders
from tiebreak.analysis.schedule import final_round
from tiebreak.analysis.standings import Ranked
from tiebreak.model.cards import Cards
from tiebreak.model.results import Outcome, Result
from tiebreak.model.scoring import CHESS
from tiebreak.model.totals import scores
from tiebreak.model.tournament import SWISS
from tiebreak.readers.text import tidy
from tiebreak.readers.trf.settings_comment import comment
from tiebreak.rulebooks import fide
from tiebreak.writers.trf.lines import CODES, abnormal_line, player_lines, scoring_lines, start_numbers
from tiebreak.writers.trf.teams import team_lines

_NAME_WIDTH = 33


def _individual(ranked: Ranked, cards: Cards) -> Iterator[str]:
    prepared = ranked.prepared
    players, scoring = prepared.event.players, prepared.scoring
    numbers = start_numbers(players)
    as_written = CHESS.setting(
        {o: scoring.worth(o) for o in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.PAIRING_BYE)}
    )
    as_written = as_written.setting(
        dict.fromkeys((Outcome.ZERO_BYE, Outcome.ABSENT, Outcome.FORFEIT_LOSS), scoring.worth(Outcome.ZERO_BYE))
    )
    yield from scoring_lines(scoring)
    yield from player_lines(players, cards, scores(cards, scoring), ranked.place.tolist())
    unusual = cards.column(lambda result: scoring.points(result) != as_written.worth(result.outcome))
    for at, round_ in zip(*unusual.nonzero(), strict=True):
        result: Result = cards.entry(at, round_)[1]
        yield abnormal_line(CODES[result.outcome], None, scoring.points(result), round_ + 1, [numbers[at]])
    for each in prepared.event.adjustments:
        yield abnormal_line(" ", None, each.points, each.round, [numbers[each.player]])


def _list_record(prepared: PreparedEvent) -> str:
    """The list for other programs, which take the edition from the date and know nothing of the comment."""
    due = fide.in_force(prepared.event.start_date)
    newest = prepared.book.policy == fide.FIDE_2026.policy
    edition = (
        f"/V{2026 if newest else 2024}"
        if prepared.book in fide.EDITIONS.values() and newest != (due is fide.FIDE_2026)
        else ""
    )
    codes = []
    for step in prepared.steps:
        stand_in = (
            f"/U{step.unrated}" if step.unrated and "U" in step.tiebreak.options and "/U" not in step.code else ""
        )
        code = step.code.partition("#")[0]
        codes += [code + stand_in + edition * ("/V" not in code and step.tiebreak.code != "PTS")] * (not step.order)
    return "212 " + ",".join(codes)


def _saved_settings(prepared: PreparedEvent) -> dict[str, Any]:
    event, options = prepared.event, prepared.options
    numbers = start_numbers(event.players)
    width = _NAME_WIDTH - bool(event.teams)
    return {
        "rules": None if prepared.book.house.text else prepared.book.name,
        "house_rules": prepared.book.house.text or None,
        "playoff": [">".join(str(numbers[player]) for player in order) for order in playoff_orders(event, options)],
        "lots": lots_seed(event, options),
        "tiebreaks": [step.code.partition("#")[0] for step in prepared.steps if not step.order],
        "unrated": options.get("unrated") or event.declared.unrated,
        "rounds": final_round(event),
        "rounds_known": None if event.rounds_known else False,
        "names": {str(n): p.name for n, p in zip(numbers, event.players, strict=True) if len(p.name) > width},
    }


def as_trf(ranked: Ranked) -> bytes:
    prepared = ranked.prepared
    event, teams, swiss = prepared.event, prepared.event.teams, prepared.basis.system == SWISS
    # A later round is kept if it is paired, unless the table was asked for as it stood earlier.
    later = event.cards.last_round_paired > prepared.cards.rounds and not prepared.options.get("after_round")
    cards = prepared.all_cards() if later else prepared.cards
    lines = [
        f"012 {tidy(event.name)}",
        *([f"042 {event.start_date:%Y/%m/%d}"] if event.start_date else []),
        f"062 {len(((teams and teams.members) or event).players)}",
        f"092 {'Team' if teams else 'Individual'}: {'Swiss-System' if swiss else 'Round-Robin'}",
        # gacrux turns scheduled rounds that are missing into zero-point byes, so only the comment has those.
        *([f"142 {cards.rounds}"] if cards.rounds >= final_round(event) else []),
        "182 tiebreak",
        f"192 CUSTOM_{'TEAM_' * bool(teams)}{'SWISS' if swiss else 'ROUNDROBIN'}{'_' + teams.primary if teams else ''}",
        _list_record(prepared),
        comment(_saved_settings(prepared)),
        *(team_lines(ranked, teams, cards) if teams else _individual(ranked, cards)),
    ]
    return "".join(line.rstrip() + "\r\n" if not line.startswith("001") else line + "\r\n" for line in lines).encode(
        "utf-8", "replace"
    )
