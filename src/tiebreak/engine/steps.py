"""A tie-break as it is declared, and a step: that tie-break with its modifiers and policy."""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from tiebreak.engine.context import Context
from tiebreak.engine.policy import Policy
from tiebreak.engine.terms import Calculation
from tiebreak.engine.ties import Ties
from tiebreak.event.section import MP

ValueRule = Callable[[Context, "Step"], Calculation]
GroupRule = Callable[[Context, "Step", Ties], Ties]  # returns those who are still level


class Needs(Flag):
    """What a tie-break reads beyond opponents and points."""

    NOTHING = 0
    RATINGS = auto()  # everyone's
    SOME_RATINGS = auto()
    COLOURS = auto()
    ROUND_ORDER = auto()
    NUMBERS = auto()
    TEAMS = auto()
    GAME_SCORES = auto()
    BOARDS = auto()
    SWISS = auto()
    SCORES = auto()  # the game's own, such as 412-388


class Tiebreak(NamedTuple):
    code: str
    name: str
    family: str
    article: str
    meaning: str
    value: ValueRule | None = None
    group: GroupRule | None = None
    options: str = ""  # the modifiers it takes, a letter each
    team_scores: tuple[str, ...] = ()  # which of :MP and :GP it takes
    lower_first: bool = False
    needs: Needs = Needs.NOTHING
    reach: int = 0  # whose results it reads: 0 the player's, 1 also opponents', 2 also theirs
    aliases: tuple[str, ...] = ()
    at_tables: bool = False  # it has a meaning where three or more play one game


class Step(NamedTuple):
    tiebreak: Tiebreak
    code: str
    policy: Policy
    score: str = MP
    low: int = 0
    high: int = 0
    forfeits: bool = False  # /P
    fore: bool = False  # /F
    reverse: bool = False  # /R
    limit: int = 0  # /L, in half points
    divisor: int = 0  # /K
    unrated: int | None = None  # the stand-in rating
    rated_only: bool = False  # games against the unrated are left out, in a column that is only shown
    order: tuple[int, ...] = ()  # a play-off or a draw of lots: each player's key, lowest first

    @property
    def lower_first(self) -> bool:
        return self.tiebreak.lower_first != self.reverse

    def calculate(self, context: Context) -> Calculation:
        rule = self.tiebreak.value
        assert rule, "a group rule gives an order, not a value"
        return context.remember(self, lambda: rule(context, self))
