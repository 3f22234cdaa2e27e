"""What the arbiter decided, as the event records it."""

from typing import NamedTuple

# Each kind has the name of the option that gives it.
CORRECT, PENALTY, EXCLUDE = "correct", "penalty", "exclude"
KINDS = (CORRECT, PENALTY, EXCLUDE)


class PlayOffOrder(NamedTuple):
    players: tuple[str, ...]  # ids, the winner first
    round: int  # the standings after it are the ones that it settles
    is_in_the_source: bool = False


class Decision(NamedTuple):
    kind: str
    of_teams: bool  # whether the ids are those of teams; a team event has decisions on its players' games too
    player: str  # an id
    opponent: str = ""  # this and the next three are a correction's; the results are from the player's side
    round: int = 0  # from 1
    was: str = ""
    now: str = ""
    points: str = ""  # taken off by a penalty, as a decimal
    score: str = ""  # which of a team's two scores they come off
    reason: str = ""  # for a penalty, in the arbiter's words
