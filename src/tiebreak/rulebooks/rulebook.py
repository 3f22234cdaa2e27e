"""A rulebook is a frozen value: policies, scoring and default lists."""

from typing import Any, NamedTuple

from tiebreak.engine.policy import Policy
from tiebreak.event.results import Outcome
from tiebreak.event.scoring import CHESS, MATCH_POINTS, Scoring
from tiebreak.messages.figures import Number


class Matches(NamedTuple):
    """A league's own terms for a team match."""

    boards: int | None = None
    win_from: Number | None = None  # game points
    draw_from: Number | None = None


class House(NamedTuple):
    """What house rules state. It goes before whatever the event's file says."""

    text: str = ""
    tiebreaks: str | None = None
    scoring: Scoring | None = None
    points: tuple[tuple[Outcome, Number | str], ...] = ()  # a number, or "win", "draw" or "loss"
    policies: tuple[tuple[str, Any], ...] = ()
    round_down: bool | None = None
    sets_unplayed: bool = False
    table_points: tuple[tuple[Number, ...], ...] = ()  # by place, for tables of each list's length
    matches: Matches = Matches()

    def applied_to(self, policy: Policy) -> Policy:
        return policy._replace(**dict(self.policies))

    def with_points(self, scoring: Scoring) -> Scoring:
        return scoring.setting(
            {outcome: getattr(scoring, p) if isinstance(p, str) else p for outcome, p in self.points}
        )


class Rulebook(NamedTuple):
    name: str
    title: str
    family: str
    summary: str  # how it treats unplayed rounds
    evidence: str  # what was checked, and what rests on a secondary source
    policy: Policy
    swiss: str
    round_robin: str = ""  # this and the next: empty for the same as `swiss`
    teams: str = ""
    without_scores: str = ""  # the list where the games have places alone
    scoring: Scoring = CHESS
    match_scoring: Scoring = MATCH_POINTS
    bye: str = "loss"  # what a bye is worth where the file does not say
    late_join_draw: bool = False  # missing round 1 earns the points of a draw
    house: House = House()
    game: str = ""  # what an organiser would say is being played
    scores_are_points: bool = False  # what a game's line records is the points of that round
    nil_is_a_draw: bool = False  # 0-0, which in chess is a loss for both
    divides_a_win: bool = False  # among those who share first place at a table; otherwise each has a draw
    for_tables: bool = False  # of three or more
    cut_recounts: bool = False  # those who went equally far in a top cut are ranked again, with its games

    @property
    def for_card_games(self) -> bool:
        """Whether a round is a match of several games."""
        return self.family in ("mtg", "pokemon")

    @property
    def for_table_games(self) -> bool:
        return self.family == "tabletop"

    @property
    def values_byes(self) -> bool:
        """Whether the rules themselves say what a bye is worth."""
        return self.bye != "loss"

    def default_list(self, round_robin: bool, teams: bool) -> str:
        return (self.teams if teams else self.round_robin if round_robin else "") or self.swiss
