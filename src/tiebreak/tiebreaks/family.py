"""A tie-break is declared once, beside its function. The parser, the help and the reference derive from that."""

from collections.abc import Callable
from typing import TypedDict, Unpack

from tiebreak.engine.steps import GroupRule, Needs, Tiebreak, ValueRule
from tiebreak.event.section import GP, MP

EITHER_SCORE = (MP, GP)
DECLARED: list[Tiebreak] = []


class Details(TypedDict, total=False):
    options: str
    team_scores: tuple[str, ...]
    lower_first: bool
    needs: Needs
    reach: int
    aliases: tuple[str, ...]
    at_tables: bool


class Family:
    """The tie-breaks that one body of rules defines."""

    def __init__(self, name: str) -> None:
        self.name = name

    def value(
        self, code: str, name: str, article: str, meaning: str, **details: Unpack[Details]
    ) -> Callable[[ValueRule], ValueRule]:
        """Declare a rule that gives each player a number."""

        def declare(rule: ValueRule) -> ValueRule:
            DECLARED.append(Tiebreak(code, name, self.name, article, meaning, value=rule, **details))
            return rule

        return declare

    def group(
        self, code: str, name: str, article: str, meaning: str, **details: Unpack[Details]
    ) -> Callable[[GroupRule], GroupRule]:
        """Declare a rule that orders players who are still tied."""

        def declare(rule: GroupRule) -> GroupRule:
            DECLARED.append(Tiebreak(code, name, self.name, article, meaning, group=rule, **details))
            return rule

        return declare


FIDE = Family("fide")
TABLE_GAMES = Family("tabletop")
PROGRAMS = Family("programs")  # what leagues and pairing programs use, and no rulebook defines
