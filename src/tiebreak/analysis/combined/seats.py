"""Who counts for a club: first those who fill its reserved seats, then the best of the rest."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tiebreak.analysis.combined.table import Finish
from tiebreak.model.tournament import Player


class Seat(NamedTuple):
    condition: str  # as it was given, such as sex=f
    admits: Callable[[Player], bool]


class Lineup(NamedTuple):
    counted: list[Finish]  # in rank order, as are the reserves
    reserves: list[Finish]
    seats: dict[int, str]  # by a player's position, the reserved seat that they fill
    unfilled: list[str]


def lineup(players: Sequence[Finish], size: int, reserved: Sequence[Seat]) -> Lineup:
    holders: dict[int, Finish] = {}

    def seated(finish: Finish, tried: set[int]) -> bool:
        """A holder moves to another seat if that makes room, so that no seat is empty that could be filled."""
        for at, seat in enumerate(reserved):
            if at not in tried and seat.admits(finish.player):
                tried.add(at)
                if at not in holders or seated(holders[at], tried):
                    holders[at] = finish
                    return True
        return False

    for finish in players:
        if len(holders) < len(reserved):
            seated(finish, set())
    seats = {finish.position: reserved[at].condition for at, finish in holders.items()}
    others = [finish for finish in players if finish.position not in seats]
    free = size - len(reserved)
    chosen = {*seats, *(finish.position for finish in others[:free])}
    unfilled = [seat.condition for at, seat in enumerate(reserved) if at not in holders]
    return Lineup([finish for finish in players if finish.position in chosen], others[free:], seats, unfilled)
