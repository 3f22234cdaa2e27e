"""A rulebook is a frozen value: policies, scoring and default lists."""

from typing import Any, NamedTuple

from tiebreak.engine.policy import Policy
from tiebreak.event.results import Outcome
from tiebreak.event.scoring import CHESS, MATCH_POINTS, Scoring
from tiebreak.messages.figures import Number


class House(NamedTuple):
    """What house rules state. It goes before whatever the event's file says."""

    text: str = ""
    tiebreaks: str | None = None
    scoring: Scoring | None = None
    points: tuple[tuple[Outcome, Number | str], ...] = ()  # a number, or "win", "draw" or "loss"
    policies: tuple[tuple[str, Any], ...] = ()
    round_down: bool | None = None
    sets_unplayed: bool = False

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
    scoring: Scoring = CHESS
    match_scoring: Scoring = MATCH_POINTS
    bye: str = "loss"  # what a bye is worth where the file does not say
    late_join_draw: bool = False  # missing round 1 earns the points of a draw
    house: House = House()

    @property
    def for_card_games(self) -> bool:
        """Whether a round is a match of several games, and the rules themselves say what a bye is worth."""
        return self.family in ("mtg", "pokemon")

    def default_list(self, round_robin: bool, teams: bool) -> str:
        return (self.teams if teams else self.round_robin if round_robin else "") or self.swiss
