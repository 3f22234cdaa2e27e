"""Standings as TRF26, with the ranks and the tie-break list."""

from collections.abc import Iterator, Sequence
from typing import Any

from tiebreak.analysis.setup import Setup, final_round
from tiebreak.analysis.standings import Ranked
from tiebreak.formats.text import tidy
from tiebreak.formats.trf.settings_comment import comment
from tiebreak.model.cards import NOBODY, Cards
from tiebreak.model.errors import OptionError
from tiebreak.model.numbers import Number, fixed, show
from tiebreak.model.results import Colour, Outcome, Result
from tiebreak.model.scoring import CHESS, Scoring
from tiebreak.model.totals import scores
from tiebreak.model.tournament import SWISS, Player
from tiebreak.rulebooks import fide

CODES = dict(zip(Outcome, "1=0+-UFHZZ Z", strict=True))
_NAME_WIDTH = 33


def start_numbers(players: Sequence[Player]) -> list[int]:
    """The ids if they are numbers, else the pairing numbers, else the order of the players."""
    if len(players) > 9999:
        raise OptionError("TRF has room for 9,999 players. Choose another format.", "format")
    for numbers in (
        [p.number or 0 for p in players],
        [int(p.id) if p.id.isdecimal() and len(p.id) < 5 else 0 for p in players],
    )[::-1]:
        if len(set(numbers)) == len(numbers) and 0 < min(numbers) <= max(numbers) <= 9999:
            return numbers
    return list(range(1, len(players) + 1))


def points_field(points: Number, width: int = 4) -> str:
    spelt = fixed(points, 1) if points * 10 % 1 == 0 else show(points, 2)
    return (spelt if len(spelt) <= width else fixed(points, 0))[:width].rjust(width)


def player_lines(
    players: Sequence[Player], cards: Cards, totals: Sequence[Number], ranks: Sequence[int | None]
) -> Iterator[str]:
    numbers = start_numbers(players)
    for at in sorted(range(len(players)), key=numbers.__getitem__):
        player, cells = players[at], []
        for opponent, result in cards.card(at):
            # TRF wants a colour for every pairing; where the source has none, the lower number is given White.
            colour = result.colour or (Colour.WHITE if numbers[at] < numbers[opponent] else Colour.BLACK)
            paired = f"{numbers[opponent]:4} {'-wb'[colour]}" if opponent != NOBODY else "0000 -"
            cells.append(f"  {paired} {CODES[result.outcome]}")
        yield (
            f"001 {numbers[at]:4}  {tidy(player.title):>3.3} {tidy(player.name):33.33} {player.rating or '':4} "
            f"{tidy(player.federation):3.3}{'':24}{points_field(totals[at])} {ranks[at] or '':4}{''.join(cells)}"
        )


def scoring_lines(scoring: Scoring) -> Iterator[str]:
    values = {"W": scoring.win, "D": scoring.draw, "L": scoring.loss, "A": scoring.worth(Outcome.ZERO_BYE)}
    values["P"] = scoring.worth(Outcome.PAIRING_BYE)
    if scoring != CHESS:
        yield "162  " + "    ".join(symbol + points_field(points) for symbol, points in values.items())


def abnormal_line(code: str, match: Number | None, game: Number | None, round_: int, who: Sequence[int]) -> str:
    points = "  ".join(" " * 4 if each is None else points_field(each) for each in (match, game))
    return f"299 {code}  {points}  {round_:03} {' '.join(f'{number:4}' for number in who)}".rstrip()


def _individual(ranked: Ranked, cards: Cards) -> Iterator[str]:
    setup = ranked.setup
    players, scoring = setup.event.players, setup.scoring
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
        code = {"1": "W", "=": "D", "0": "L"}.get(CODES[result.outcome], CODES[result.outcome])
        yield abnormal_line(code, None, scoring.points(result), round_ + 1, [numbers[at]])
    for each in setup.event.adjustments:
        yield abnormal_line(" ", None, each.points, each.round, [numbers[each.player]])


def _list_record(setup: Setup) -> str:
    """The list for other programs, which take the edition from the date and know nothing of the comment."""
    due = fide.in_force(setup.event.start_date)
    newest = setup.book.policy == fide.FIDE_2026.policy
    edition = (
        f"/V{2026 if newest else 2024}"
        if setup.book in fide.EDITIONS.values() and newest != (due is fide.FIDE_2026)
        else ""
    )
    codes = []
    for step in setup.steps:
        stand_in = (
            f"/U{step.unrated}" if step.unrated and "U" in step.tiebreak.options and "/U" not in step.code else ""
        )
        code = step.code.partition("#")[0]
        codes += [code + stand_in + edition * ("/V" not in code and step.tiebreak.code != "PTS")] * (not step.order)
    return "212 " + ",".join(codes)


def _saved_settings(setup: Setup) -> dict[str, Any]:
    event, options = setup.event, setup.options
    numbers = start_numbers(event.players)
    width = _NAME_WIDTH - bool(event.teams)
    return {
        "rules": setup.book.name,
        "tiebreaks": [step.code.partition("#")[0] for step in setup.steps if not step.order],
        "unrated": options.get("unrated") or event.declared.unrated,
        "rounds": final_round(event),
        "rounds_known": None if event.rounds_known else False,
        "names": {str(n): p.name for n, p in zip(numbers, event.players, strict=True) if len(p.name) > width},
    }


def as_trf(ranked: Ranked) -> bytes:
    setup = ranked.setup
    event, swiss = setup.event, setup.basis.system == SWISS
    # A later round is kept if it is paired, unless the table was asked for as it stood earlier.
    later = event.cards.last_round_paired > setup.cards.rounds and not setup.options.get("after_round")
    cards = setup.all_cards() if later else setup.cards
    lines = [
        f"012 {tidy(event.name)}",
        *([f"042 {event.start_date:%Y/%m/%d}"] if event.start_date else []),
        f"062 {len(event.players)}",
        f"092 Individual: {'Swiss-System' if swiss else 'Round-Robin'}",
        # gacrux turns scheduled rounds that are missing into zero-point byes, so only the comment has those.
        *([f"142 {cards.rounds}"] if cards.rounds >= final_round(event) else []),
        "182 tiebreak",
        f"192 CUSTOM_{'SWISS' if swiss else 'ROUNDROBIN'}",
        _list_record(setup),
        comment(_saved_settings(setup)),
        *_individual(ranked, cards),
    ]
    return "".join(line.rstrip() + "\r\n" if not line.startswith("001") else line + "\r\n" for line in lines).encode(
        "utf-8", "replace"
    )
