"""The small decisions on which rulebooks differ. Rules ask a policy, never a year."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from tiebreak.event.results import MatchScore
from tiebreak.messages.figures import Number


class OpponentScore(StrEnum):
    """How a player's unplayed rounds count in the score that their opponents use."""

    ACTUAL = "actual"
    TRAILING_DRAWS = "trailing-draws"  # C.07 16.3
    ALL_DRAWS = "all-draws"


class OwnUnplayed(StrEnum):
    """The score of the opponent that a player did not have."""

    CAPPED_DUMMY = "capped-dummy"  # C.07 16.4 from 2026
    DUMMY = "dummy"
    VIRTUAL = "virtual"
    VIRTUAL_FOR_BYES = "virtual-for-byes"
    START_SCORE = "start-score"
    ZERO = "zero"


class Unplayed(StrEnum):
    """The effect of an unplayed round on a progressive score."""

    COUNT = "count"
    SUBTRACT = "subtract"
    SUBTRACT_FIXED = "subtract-fixed"
    ZERO = "zero"
    EXCLUDE = "exclude"


class Policy(NamedTuple):
    opponent_score: OpponentScore = OpponentScore.ACTUAL
    own_unplayed: OwnUnplayed = OwnUnplayed.ZERO
    unplayed_article: str = ""  # cited in explanations where the categories of C.07 16 do not apply
    cut_voluntary_first: bool = False
    forfeits_are_games: bool = False
    in_play_as_draws: bool = False  # in Sonneborn-Berger and Lichess's performance, though not in the score
    adjust_sonneborn_berger: bool = True
    plain_round_robins: bool = False  # C.07 15.2: no adjustments or dummies, and forfeits are games
    round_robin_forfeit_exceptions: bool = False  # C.07 15.2 from 2026
    buchholz_in_round_robins: bool = True
    progressive_unplayed: Unplayed | None = None  # None: as each code defines it
    progressive_from_round: int = 1
    progressive_reset: bool = False
    percentage_floor: Number = Fraction(33, 100)
    floor_own_games: bool = True
    opponents_once: bool = False  # in a mean over the opponents, one who was met again is not counted again
    opponents_for_a_bye: int = 0  # each on the floor
    bye_score: MatchScore = MatchScore(0, 0)  # of a bye or a forfeit whose score is not recorded
    spread_cap: Number | None = None
    highest_score: Number | None = None  # that counts
    full_table: int = 0  # the total of a smaller table is scaled up to so many seats
