"""How each value of an event stands in a saved file. A key that is left out has its default."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from enum import Enum
from fractions import Fraction
from typing import Annotated, Any, Literal, NotRequired, Required, TypeVar

from pydantic import AfterValidator, Field, Strict
from typing_extensions import TypedDict  # pydantic cannot read the standard one before Python 3.12

from tiebreak.event.decisions import Decision, PlayOffOrder
from tiebreak.event.numbers import exact
from tiebreak.event.players import Player
from tiebreak.event.published import PrintedColumn, Published
from tiebreak.event.results import Colour, MatchScore, Outcome, Placing, Result
from tiebreak.event.scoring import Scoring
from tiebreak.event.section import Adjustment, Declared, ListedStep, Resolved
from tiebreak.messages import limits
from tiebreak.messages.figures import Number
from tiebreak.messages.words import without_controls

_DIGITS = rf"[0-9]{{1,{limits.DIGITS}}}"
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")  # JSON can spell one, but no file can hold it


def as_saved(value: Any) -> Any:
    """As JSON has it."""
    if isinstance(value, Enum):
        return value.name.lower()
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Fraction) and value.denominator == 1:
        return int(value)
    if isinstance(value, Fraction | date):
        return str(value)
    if hasattr(value, "_fields"):
        defaults, named = value._field_defaults, zip(value._fields, value, strict=True)
        return {name: as_saved(each) for name, each in named if name not in defaults or each != defaults[name]}
    if isinstance(value, Mapping):
        return {name: as_saved(each) for name, each in value.items()}
    return list(map(as_saved, sorted(value) if isinstance(value, set | frozenset) else value))


def _whole(lowest: int, highest: int) -> Any:
    return Field(ge=lowest, le=highest)


def _whole_text(text: str) -> str:
    if _HALF_A_CHARACTER.search(text):
        raise ValueError
    return text


def _number(value: int | str) -> Number:
    return exact(Fraction(value))


def _as(record: Callable[..., object]) -> AfterValidator:
    return AfterValidator(lambda fields: record(**fields))


T = TypeVar("T")
Several = Annotated[list[T], AfterValidator(tuple)]
Words = Annotated[str, AfterValidator(without_controls)]
LongText = Annotated[str, AfterValidator(_whole_text)]
Count = Annotated[int, _whole(0, 10**9)]
RoundNumber = Annotated[int, _whole(0, limits.ROUNDS)]
Boards = Annotated[int, _whole(0, limits.BOARDS)]
Day = Annotated[str, AfterValidator(date.fromisoformat)]
Exact = Annotated[
    Annotated[int, _whole(-(10**limits.DIGITS), 10**limits.DIGITS)]
    | Annotated[str, Field(pattern=rf"^-?{_DIGITS}/[1-9][0-9]{{0,{limits.DIGITS}}}$")],
    AfterValidator(_number),
]
ScoreName = Literal["MP", "GP"]
SystemName = Literal["swiss", "round-robin"]


def _member(kind: type[Enum]) -> AfterValidator:
    def member(name: str) -> Enum:
        if name.upper() not in kind.__members__:
            raise ValueError
        return kind[name.upper()]

    return AfterValidator(member)


SavedOutcome = Annotated[str, _member(Outcome)]


class SavedDetails(TypedDict, total=False):
    id: Words
    name: Words
    rating: Annotated[int, _whole(0, limits.RATING)] | None
    number: Count | None
    start_score: Exact
    late: bool
    title: Words
    federation: Words
    fide_id: Words
    sex: Words
    born: Annotated[int, _whole(-(10**limits.DIGITS), 10**limits.DIGITS)] | None
    birth_date: Day | None
    club: Words
    group: Words
    team: Words
    board: Count | None
    first_round: RoundNumber | None
    last_round: RoundNumber | None


class _MatchScore(TypedDict):
    won: Exact
    lost: Exact
    drawn: NotRequired[Count]


class _Placing(TypedDict, total=False):
    seats: Required[Annotated[int, _whole(3, limits.SEATS)]]
    place: Annotated[int, _whole(0, limits.SEATS)]
    shared_by: Annotated[int, _whole(1, limits.SEATS)]
    score: Exact


class _Result(TypedDict, total=False):
    outcome: Required[SavedOutcome]
    colour: Annotated[str, _member(Colour)]
    points: Exact
    games: Annotated[_MatchScore, _as(MatchScore)]
    boards: Several[Exact | None]
    handicap: Annotated[int, _whole(-100, 100)]
    placing: Annotated[_Placing, _as(Placing)]


class _Scoring(TypedDict):
    win: Exact
    draw: Exact
    loss: Exact
    special: NotRequired[Several[Annotated[tuple[SavedOutcome, Exact], Strict(False)]]]


SavedPlayer = Annotated[SavedDetails, AfterValidator(lambda fields: Player(**{"id": "", **fields}))]
SavedResult = Annotated[_Result, _as(Result)]
SavedScoring = Annotated[_Scoring, _as(Scoring)]


class _Declared(TypedDict, total=False):
    system: SystemName
    rounds: RoundNumber
    scoring: SavedScoring
    tiebreaks: Several[Words]
    rules: Words
    cycles: Annotated[int, _whole(1, limits.ROUNDS)]
    looks_like: Words
    has_us_chess_ids: bool
    house_rules: LongText
    round_down: bool
    bye: Words
    lists_absences: bool
    is_provisional: bool


class _Column(TypedDict):
    label: Words
    legend: Words
    texts: Several[Words]


class _Published(TypedDict, total=False):
    totals: Several[Exact | None]
    ranks: Several[Count | None]
    columns: Several[Annotated[_Column, _as(PrintedColumn)]]
    totals_confirmed: bool
    mcmahon_scores: Several[Exact]
    round_points: Several[Annotated[Several[Exact | None], Field(max_length=limits.ROUNDS)]]
    ranks_are_headed: bool
    columns_are_scores: bool
    rating_heading: Words | None


class _Adjustment(TypedDict):
    player: Count
    round: Count
    points: Exact
    game_points: NotRequired[Exact]


class _Decision(TypedDict, total=False):
    kind: Required[Literal["correct", "penalty", "exclude"]]
    of_teams: Required[bool]
    player: Required[Words]
    opponent: Words
    round: Count
    was: Words
    now: Words
    points: Words
    score: Words
    reason: Words


class _PlayOff(TypedDict):
    players: Several[Words]
    round: RoundNumber
    is_in_the_source: NotRequired[bool]


class _Step(TypedDict, total=False):
    code: Required[Words]
    column: Words
    lower_first: bool


class _Resolved(TypedDict):
    rules: Words
    system: SystemName
    tiebreaks: Annotated[Several[Annotated[_Step, _as(ListedStep)]], Field(max_length=limits.TIEBREAKS + 1)]
    assumed: Several[Words]
    results: Count
    start_date: NotRequired[Day]


SavedDeclared = Annotated[_Declared, _as(Declared)]
SavedPublished = Annotated[_Published, _as(Published)]
SavedAdjustment = Annotated[_Adjustment, _as(Adjustment)]
SavedDecision = Annotated[_Decision, _as(Decision)]
SavedPlayOff = Annotated[_PlayOff, _as(PlayOffOrder)]
SavedResolved = Annotated[_Resolved, _as(Resolved)]
