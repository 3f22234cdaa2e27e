"""A rulebook is a frozen value: policies, scoring and default lists."""

from typing import NamedTuple

from tiebreak.engine.policy import Policy
from tiebreak.model.scoring import CHESS, MATCH_POINTS, Scoring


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

    def default_list(self, round_robin: bool, teams: bool) -> str:
        return (self.teams if teams else self.round_robin if round_robin else "") or self.swiss
