"""The records that individual and team files share."""

from collections.abc import Iterator, Sequence

from tiebreak.model.cards import NOBODY, Cards
from tiebreak.model.errors import OptionError
from tiebreak.model.numbers import Number, fixed, show
from tiebreak.model.results import Colour, Outcome
from tiebreak.model.scoring import CHESS, Scoring
from tiebreak.model.tournament import Player
from tiebreak.readers.text import tidy

CODES = dict(zip(Outcome, "1=0+-UFHZZ Z", strict=True))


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
    code = {"1": "W", "=": "D", "0": "L"}.get(code, code)
    return f"299 {code}  {points}  {round_:03} {' '.join(f'{number:4}' for number in who)}".rstrip()
