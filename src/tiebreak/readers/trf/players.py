"""The 001 records: one player and their card a line."""

import re
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY, Cards
from tiebreak.model.errors import InputError, quoted
from tiebreak.model.numbers import Number, parse_count
from tiebreak.model.published import Published
from tiebreak.model.results import ABSENT, Colour, Outcome, Result
from tiebreak.model.tournament import Player
from tiebreak.readers.text import tidy
from tiebreak.readers.trf.records import Record, Records

AGAINST_AN_OPPONENT = {
    **dict.fromkeys("1W", Outcome.WIN),
    **dict.fromkeys("=D½", Outcome.DRAW),
    **dict.fromkeys("0L", Outcome.LOSS),
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
    " ": Outcome.PENDING,
    "*": Outcome.PENDING,
}
# Older files write byes as ordinary results against nobody.
ALONE = {
    **dict.fromkeys("U+1W", Outcome.PAIRING_BYE),
    "F": Outcome.FULL_BYE,
    **dict.fromkeys("H=D½", Outcome.HALF_BYE),
    **dict.fromkeys("Z-0L", Outcome.ZERO_BYE),
    " ": Outcome.UNVALUED_BYE,
}
_COLOURS = {"W": Colour.WHITE, "B": Colour.BLACK, "-": Colour.NONE, " ": Colour.NONE}
_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM", "WG": "WGM", "WM": "WIM", "WF": "WFM", "WC": "WCM"}
_FIRST_CELL, _CELL = 91, 10
_SHIFTS = sorted(range(-30, 31), key=abs)
# Columns 80-91, the points and the rank, show whether a line is in step.
_POINTS = r" [ 0-9-][ 0-9][.,][0-9]|[ 0-9-][ 0-9][.,][0-9]{2}|[0-9]{3}[.,][0-9]| [ 0-9]{3}[0-9]"
_IN_STEP = re.compile(rf"(?:{_POINTS}) [ 0-9]{{4}}  ")
_UNSCORED = re.compile(r" {6}[ 0-9]{4}  ")


class PlayerLines(NamedTuple):
    records: list[Record]
    players: tuple[Player, ...]
    cards: Cards
    published: Published
    position: dict[int, int]  # by start number

    def find(self, record: Record, text: str) -> int:
        number = record.whole(text, "the start number")
        if number not in self.position:
            raise record.fault(f"there is no player {number}")
        return self.position[number]


def read_players(records: Records, unknown: Number, teams: bool, warnings: list[str]) -> PlayerLines:
    """`unknown` is what a game of unknown result is worth."""
    lines = records["001"]
    if not lines:
        raise InputError("There are no players (001 lines). The file may be cut off; export it again.")
    players: list[Player] = []
    totals, ranks, tails = [], [], []
    position: dict[int, int] = {}
    points: dict[str, Number | None] = {"": None}
    for record in lines:
        number = record.whole(record.text[4:8], "the start number")
        if not number:
            raise record.fault("start numbers begin at 1")
        if number in position:
            raise record.fault(f"duplicate start number {number}, also on line {lines[position[number]].line}")
        position[number] = len(players)
        name, rest = _in_step(record)
        rating, total, rank = rest[1:5], rest[32:37].strip(), rest[38:42]
        if total not in points:
            points[total] = record.points(total)
        title = record.text[10:13].strip().upper()
        rated = None if rating.isspace() else record.whole(rating, f"the rating of player {number}") or None
        players.append(Player(str(number), name, rated, number, 0, False, _TITLES.get(title, title), rest[6:9].strip()))
        totals.append(points[total])
        ranks.append(parse_count(rank) or None)
        tails.append(rest[_FIRST_CELL - 47 :].rstrip())
    cards = _cards(lines, players, tails, unknown, teams, warnings)
    rises = ((above or 0) < (below or 0) for above, below in pairwise(totals))
    if ranks == list(range(1, len(lines) + 1)) and sum(rises) > max(1, len(lines) // 8):
        ranks = [None] * len(lines)  # Vega repeats the start number in the field for the rank
    return PlayerLines(lines, tuple(players), cards, Published(tuple(totals), tuple(ranks)), position)


def _in_step(record: Record) -> tuple[str, str]:
    """The name, and the line from column 48. A name that is too long, or was padded by bytes, shifts the rest."""
    text = record.text.ljust(140)
    for shift in _SHIFTS:
        anchored = _IN_STEP.match(text, 79 + shift) and (
            not shift or text[81 + shift : 83 + shift].strip(" 0123456789")
        )
        if anchored or (not shift and _UNSCORED.match(text, 79) and not re.search(r"[0-9][.,][0-9] ", text[60:])):
            return tidy(text[14 : 47 + shift]), text[47 + shift :]
    tab = " It contains tabs; replace them with spaces." if "\t" in text else ""
    raise record.fault(
        "this player line does not have the points in columns 81-84, the rank in 86-89 and round 1 from 92, "
        f"but {quoted(text[79:100].strip())}.{tab} Line it up with the others, or export the file again"
    )


def _result(ending: str, paired: bool, blank: bool, unknown: Number, teams: bool) -> Result | None:
    """The part of a cell after the opponent, such as ` w 1`; None if it is not one."""
    colour, code = ending[1].upper(), ending[3].upper()
    if colour not in _COLOURS or (ending[0] + ending[2] + ending[4:]).strip():
        return None
    if paired and code in ("?", "X"):
        return Result(Outcome.DRAW, _COLOURS[colour], unknown)
    if paired:
        return Result(AGAINST_AN_OPPONENT[code], _COLOURS[colour]) if code in AGAINST_AN_OPPONENT else None
    if code == " " and (teams or (blank and colour == " ")):
        return ABSENT
    if teams and code == "+":
        return Result(Outcome.FORFEIT_WIN, _COLOURS[colour])
    return Result(ALONE[code]) if code in ALONE else None


def _cards(
    lines: list[Record], players: list[Player], tails: list[str], unknown: Number, teams: bool, warnings: list[str]
) -> Cards:
    rounds = -(-max(map(len, tails)) // _CELL)
    limits.at_most(rounds, limits.ROUNDS, "rounds")
    text = "".join(tail.ljust(rounds * _CELL) for tail in tails)
    letters = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32).reshape(-1, _CELL)

    def fault(cell: int, problem: str) -> InputError:
        player, round_ = divmod(cell, rounds)
        return InputError(f"line {lines[player].line}, round {round_ + 1}: player {players[player].label} {problem}.")

    def unreadable(cell: int) -> InputError:
        return fault(
            cell,
            f"has the cell {quoted(text[cell * _CELL : (cell + 1) * _CELL].strip())}. Write the opponent, the colour "
            "(w, b or -) and the result in their columns: 1, =, 0, +, -, W, D or L, or with no opponent U, F, H or Z",
        )

    digits = letters[:, :4].astype(np.int32) - ord("0")
    spaces = letters[:, :4] == ord(" ")
    wrong = (~spaces & ((digits < 0) | (digits > 9))).any(axis=1) | (spaces[:, 1:] & ~spaces[:, :-1]).any(axis=1)
    if wrong.any():
        raise unreadable(int(wrong.argmax()))
    numbers = (digits * ~spaces * np.array([1000, 100, 10, 1], np.int32)).sum(axis=1)
    by_number = np.full(10_000, NOBODY, np.int32)
    by_number[[player.number or 0 for player in players]] = np.arange(len(players))
    opponent = by_number[numbers]

    # Cells differ mostly in the opponent, so the rest of each is packed into one integer and read once.
    endings = np.minimum(letters[:, 4:], 255).astype(np.int64) << np.arange(2, 50, 8)
    packed = endings.sum(axis=1) + 2 * (numbers > 0) + spaces.all(axis=1)
    _, firsts, result = np.unique(packed, return_index=True, return_inverse=True)
    results = []
    for cell in firsts.tolist():
        ending = text[cell * _CELL + 4 : (cell + 1) * _CELL]
        results.append(_result(ending, bool(numbers[cell]), bool(spaces[cell].all()), unknown, teams))
        if numbers[cell] and ending[3] in "?Xx":
            warnings.append(
                str(fault(cell, "has an unknown result, which TRF counts as a draw unless 162 says otherwise"))
            )
    if None in results:
        raise unreadable(min(cell for cell, found in zip(firsts.tolist(), results, strict=True) if found is None))
    if (missing := (numbers > 0) & (opponent == NOBODY)).any():
        cell = int(missing.argmax())
        cause = (
            "The file may be cut off"
            if numbers[cell] > np.flatnonzero(by_number != NOBODY).max()
            else "A line may be missing"
        )
        raise fault(cell, f"faces player {numbers[cell]}, who does not exist. {cause}, or the number mistyped")
    shape = (len(players), rounds)
    return Cards.frozen(
        opponent.reshape(shape), result.astype(np.int32).reshape(shape), [*filter(None, results), ABSENT]
    )
