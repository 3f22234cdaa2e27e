"""The shape of each command's JSON, for /openapi.json alone. A test checks real answers against them."""

from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, Field

T = TypeVar("T")
Values = dict[str, float | None]


class Answer(BaseModel):
    setting: str
    value: str


class Notice(BaseModel):
    code: str
    level: Literal["question", "warning", "note"]
    message: str
    setting: str | None
    place: str | None
    answers: list[Answer] = Field(description="Values of a setting that settle it.")


class Told(BaseModel):
    notices: list[Notice]
    warnings: list[str] = Field(description="The messages of the questions and the warnings.")


class Basis(Told):
    """What a result rests on."""

    event: str
    section: str = Field("", description="In an event of several sections.")
    rules: str
    system: str
    teams: bool = False
    category: str = ""
    rounds: int
    scoring: str
    tiebreaks: list[str]
    assumed: dict[str, str] = Field(description="Which of rules, system and tiebreaks nobody stated, with the ground.")
    provisional: bool


class Sections(Told, Generic[T]):
    """The answer for an event of several sections."""

    event: str
    sections: list[T]


class Named(BaseModel):
    id: str
    name: str


class Entrant(Named):
    rating: int | None
    values: Values = Field(description="By code, the score and each tie-break.")


class Row(Entrant):
    rank: int
    decided_by: str | None = Field(description="The code that puts this row above the next.")
    title: str | None
    federation: str | None
    fide_id: str | None
    sex: str | None
    born: int | None
    club: str | None
    group: str | None
    team: str | None
    board: int | None
    overall_rank: int | None
    swiss_rank: int | None = Field(description="The place in the whole event before any top cut.")


class Standings(Basis):
    label: str = Field("", description="In a comparison.")
    shown: list[str] = Field([])
    standings: list[Row]
    excluded: list[Entrant]


class Term(BaseModel):
    round: int | None
    opponent: str | None
    opponent_name: str | None
    result: str | None
    value: float | None
    cut: bool
    reason: str
    article: str


class MiniTable(BaseModel):
    title: str
    verdict: str
    rows: list[dict[str, Any]]


class Working(BaseModel):
    code: str
    name: str
    article: str
    value: float | None
    method: str
    terms: list[Term]
    tables: list[MiniTable]


class Explained(Named):
    rank: int | None
    tiebreaks: list[Working]


class Explanation(Basis):
    decided_by: str | None
    summary: str
    players: list[Explained]


class AuditedColumn(BaseModel):
    label: str
    code: str | None
    name: str | None
    rules: str | None
    matched: int | None
    of: int
    also_fits: list[str]
    note: str


class Difference(Named):
    column: str
    published: float | None
    computed: float | None
    explanation: str


class Move(Named):
    published: int
    corrected: int


class Audit(Basis):
    file: str
    ok: bool
    verdict: str
    checked: list[str]
    unchecked: list[str]
    also_fits: list[str]
    columns: list[AuditedColumn]
    differences: list[Difference]
    moves: list[Move]
    in_force: str | None
    moves_in_force: list[Move]
    notes: list[str]


class Compared(Named):
    ranks: list[int | None]
    moves: bool


class Comparison(Told):
    section: str = ""
    tables: list[Standings]
    players: list[Compared]


class Chance(Named):
    chance: float
    chance_low: float | None
    chance_high: float | None
    status: str
    best: int
    worst: int
    route_in: list[str] | None
    route_out: list[str] | None
    route_in_words: str
    route_out_words: str


class OpenGame(BaseModel):
    round: int
    first: str
    second: str
    first_name: str
    second_name: str
    assumed: str | None
    possible: list[str]
    chances: dict[str, float | None] = Field({}, description="The asked player's chance after each result.")


class Needs(Chance):
    game: OpenGame | None
    after: dict[str, Chance]
    boards: list[OpenGame]
    condition: str | None


class Forecast(Basis):
    top: int
    exact: bool
    scenarios: int
    open_games: int
    margin: float
    model: str
    seed: int | None
    assumptions: list[str]
    players: list[Chance]
    player: Needs | None
    intentional_draws: list[Any]
    games: list[OpenGame]


class Won(BaseModel):
    category: str
    place: int
    money: float
    item: str | None
    shared_by: int


class Enquiry(Named):
    rank: int | None
    explanation: str


class Award(Enquiry):
    section: str
    entrants: Literal["players", "teams", "clubs"]
    points: float
    money: float
    items: list[str]
    won: list[Won]


class Unawarded(BaseModel):
    section: str
    category: str
    prize: str
    money: float
    reason: str


class PrizeList(BaseModel):
    currency: str
    fund: float
    paid: float
    rounding: float
    awards: list[Award]
    unawarded: list[Unawarded]
    player: Enquiry | None


class Prizes(PrizeList, Basis):
    pass


class PrizesOfSections(PrizeList, Sections[Basis]):
    provisional: bool


class Member(Named):
    rank: int
    points: float
    seat: str | None


class AddedUp(BaseModel):
    rank: int | None
    name: str
    values: Values
    decided_by: str | None
    separation: str
    shared: bool


class Team(AddedUp):
    section: str
    incomplete: str
    counted: list[Member]
    reserves: list[Member]


class TeamsOfSection(BaseModel):
    name: str
    tiebreaks: list[str]
    unranked: list[str]
    individual: Basis
    standings: list[Team]


class Clubs(Told):
    best: int
    by: str
    minimum: int
    reserve: list[str]
    score: str
    ties: list[str]
    year: int | None
    provisional: bool
    standings: list[Team]
    sections: list[TeamsOfSection]


class Earned(BaseModel):
    points: float
    place: int
    score: float
    counted: bool


class SeriesRow(AddedUp):
    fide_id: str | None
    club: str | None
    played: int
    events: list[Earned | None]


class SeriesEvent(Basis):
    name: str


class Series(Told):
    points: list[float]
    outright: float | None
    sharing: str
    best: int | None
    minimum: int
    only: list[str]
    ties: list[str]
    year: int | None
    tiebreaks: list[str]
    provisional: bool
    events: list[SeriesEvent]
    standings: list[SeriesRow]
    unranked: list[SeriesRow]


class Column(BaseModel):
    number: int
    heading: str
    role: str
    how: str
    sample: list[str]


class Inspection(Told):
    format: str
    layout: str
    event: str
    events: list[str]
    players: int
    rounds: int
    games: int
    error: str | None
    columns: list[Column]
    choices: list[dict[Literal["what", "value", "how"], str]]
    tables: list[str]
    recipe: str
    marks: list[dict[Literal["text", "meaning", "how", "cells"], str | int]]
    left_out: list[dict[Literal["place", "text"], str]]
    sections: list["Inspection"] = Field([])


class SheetRound(BaseModel):
    round: int
    code: str
    points: float | None
    running: float | None
    contributes: float | None
    opponent_score: float | None
    flags: list[str]


class Sheet(BaseModel):
    rank: int
    name: str
    score: float
    progressive: float
    cut_progressive: float | None
    opponents_total: float | None
    deduction: float
    path: str
    provisional: bool
    decided_by: str | None
    rounds: list[SheetRound]


class Progressive(Told):
    players: list[Sheet]
    comparison: list[dict[Literal["round", "difference"], float]]
    scoring: str
    unplayed: str
    cut_low: int
    cut_high: int
    from_round: int
    reset: bool
    provisional: bool


class Score(BaseModel):
    value: float
    kind: str
    dropped: bool


class Trim(BaseModel):
    key: str
    name: str
    value: float | None
    scores: list[Score]
    needs: str


class Buchholz(Told):
    full: float
    cut1: float | None
    cut2: float | None
    median1: float | None
    median2: float | None
    modified_median: float | None
    selected: float | None
    difference: float | None
    sonneborn_berger: float | None
    score: float | None
    rounds: int
    scoring: str
    trims: list[Trim]


class Rulebook(BaseModel):
    name: str
    title: str
    summary: str
    evidence: str
    scoring: str
    lists: dict[str, str]


class Tiebreak(BaseModel):
    code: str
    name: str
    family: str
    article: str
    meaning: str
    modifiers: list[str]


class Reference(BaseModel):
    rulebooks: list[Rulebook]
    tiebreaks: list[Tiebreak]
    modifiers: dict[str, str]
    notices: list[Notice]


class SavedEvent(Told):
    """The .tiebreak file. Keep it whole: the checksum covers every value."""

    format: str
    version: int
    checksum: str
    name: str
    sections: list[dict[str, Any]]
    edits: list[list[dict[str, Any]]]
    undone: list[list[dict[str, Any]]]
    other_sections: list[str]
    resolved: dict[str, Any]
    reading: dict[str, Any]
    recipe: str
    players: list[dict[Literal["name", "base64", "parts"], str | list[int]]]
    files: list[dict[Literal["name", "base64", "parts"], str | list[int]]]


# By the name of a command's result.
SHAPES: dict[str, Any] = {
    **{each.__name__: each | Sections[each] for each in (Standings, Audit, Comparison, Forecast)},  # type: ignore[valid-type]
    **{
        each.__name__: each
        for each in (Explanation, Clubs, Series, Inspection, Progressive, Buchholz, Reference, SavedEvent)
    },
    "Prizes": Prizes | PrizesOfSections,
}
