"""The records that individual and team files share."""

import re
from collections.abc import Iterator, Sequence

from tiebreak.model.cards import NOBODY, Cards
from tiebreak.model.errors import OptionError
from tiebreak.model.numbers import Number, fixed, show
from tiebreak.model.results import Colour, Outcome, Result
from tiebreak.model.scoring import CHESS, Scoring
from tiebreak.model.tournament import Player
from tiebreak.readers.text import tidy

CODES = {
    Outcome.WIN: "1",
    Outcome.DRAW: "=",
    Outcome.LOSS: "0",
    Outcome.FORFEIT_WIN: "+",
    Outcome.FORFEIT_LOSS: "-",
    Outcome.PAIRING_BYE: "U",
    Outcome.FULL_BYE: "F",
    Outcome.HALF_BYE: "H",
    Outcome.ZERO_BYE: "Z",
    Outcome.ABSENT: "Z",
    Outcome.PENDING: " ",
    Outcome.UNVALUED_BYE: "Z",
}
NAME_WIDTH = 33
_CODES_IN_299 = CODES | {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}
_NUMBER_DIGITS = 4
_HIGHEST_NUMBER = 10**_NUMBER_DIGITS - 1
_POINTS_WIDTH = 4
_SEXES = {"m": "m", "f": "w"}
# What does not fit these fields is left out: cut short, it would name another country or another player.
_FEDERATION = re.compile("[A-Z]{3}")
_FIDE_ID = re.compile("[0-9]{1,11}")


def start_numbers(players: Sequence[Player]) -> list[int]:
    """The ids if they are numbers, else the pairing numbers, else the order of the players."""
    if len(players) > _HIGHEST_NUMBER:
        raise OptionError(f"TRF has room for {_HIGHEST_NUMBER:,} players. Choose another format.", "format")
    ids = [int(player.id) if player.id.isdecimal() and len(player.id) <= _NUMBER_DIGITS else 0 for player in players]
    pairing_numbers = [player.number or 0 for player in players]
    for numbers in (ids, pairing_numbers):
        distinct = len(set(numbers)) == len(numbers)
        if distinct and min(numbers) >= 1 and max(numbers) <= _HIGHEST_NUMBER:
            return numbers
    return list(range(1, len(players) + 1))


def points_field(points: Number, width: int = _POINTS_WIDTH) -> str:
    """One decimal, two where they are needed, and none where there is no room."""
    in_tenths = (points * 10).denominator == 1
    spelt = fixed(points, 1) if in_tenths else show(points, 2)
    if len(spelt) > width:
        spelt = fixed(points, 0)
    return spelt[:width].rjust(width)


def player_lines(
    players: Sequence[Player], cards: Cards, totals: Sequence[Number], ranks: Sequence[int | None]
) -> Iterator[str]:
    """The 001 records, in order of start number."""
    numbers = start_numbers(players)
    for at in sorted(range(len(players)), key=numbers.__getitem__):
        number, rank = numbers[at], ranks[at] or ""
        rounds = "".join(
            _round_field(number, None if opponent == NOBODY else numbers[opponent], result)
            for opponent, result in cards.card(at)
        )
        yield f"001 {number:4} {_details(players[at])} {points_field(totals[at])} {rank:4}{rounds}"


def _details(player: Player) -> str:
    """Columns 10 to 79."""
    sex = _SEXES.get(player.sex, " ")
    title, name = tidy(player.title), tidy(player.name)
    rating = player.rating or ""
    federation = player.federation if _FEDERATION.fullmatch(player.federation) else ""
    fide_id = player.fide_id if _FIDE_ID.fullmatch(player.fide_id) else ""
    born = f"{player.birth_date:%Y/%m/%d}" if player.birth_date else str(player.born or "")
    return f"{sex}{title:>3.3} {name:{NAME_WIDTH}.{NAME_WIDTH}} {rating:4} {federation:3} {fide_id:>11} {born:10.10}"


def _round_field(number: int, opponent: int | None, result: Result) -> str:
    code = CODES[result.outcome]
    if opponent is None:
        return f"  0000 - {code}"
    # TRF wants a colour for every pairing; where the source has none, the lower number is given White.
    has_white = result.colour == Colour.WHITE if result.colour else number < opponent
    return f"  {opponent:4} {'w' if has_white else 'b'} {code}"


def scoring_lines(scoring: Scoring) -> Iterator[str]:
    """Record 162, unless the scoring is the usual one."""
    if scoring == CHESS:
        return
    values = {
        "W": scoring.win,
        "D": scoring.draw,
        "L": scoring.loss,
        "A": scoring.worth(Outcome.ZERO_BYE),
        "P": scoring.worth(Outcome.PAIRING_BYE),
    }
    yield "162  " + "    ".join(symbol + points_field(points) for symbol, points in values.items())


def abnormal_line(
    outcome: Outcome | None, match_points: Number | None, game_points: Number, round_: int, number: int
) -> str:
    """Record 299: what one result is worth or, with no outcome, a bonus or penalty."""
    code = " " if outcome is None else _CODES_IN_299[outcome]
    match_field = " " * _POINTS_WIDTH if match_points is None else points_field(match_points)
    return f"299 {code}  {match_field}  {points_field(game_points)}  {round_:03} {number:4}"
