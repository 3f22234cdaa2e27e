"""The options that every question about a tournament takes."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TypedDict

from tiebreak.messages import limits
from tiebreak.rulebooks.rulebook import Rulebook

Rules = str | PathLike[str] | Mapping[str, object] | Rulebook
Tiebreaks = str | Sequence[str]
Only = str | Sequence[str] | Mapping[str, object]  # a category's conditions, such as "sex=f"

LARGEST_SEED = 10**limits.DIGITS - 1


class EventOptions(TypedDict, total=False):
    """What a file may leave unsaid. None, like leaving a key out, means the default."""

    system: str | None
    after_round: int | None
    scoring: str | None
    unrated: int | None
    bye: str | None
    withdrawn: Sequence[str] | None
    playoff: Sequence[str] | None
    lots: int | None
    primary: str | None
    correct: Sequence[str] | None  # the arbiter's decisions, as typed: "12:7@3=0-1"
    penalty: Sequence[str] | None  # "12=1"
    exclude: Sequence[str] | None  # "12"


class Options(EventOptions, total=False):
    rules: Rules | None
    tiebreaks: Tiebreaks | None
