"""The fields of each request, named like the command line's options. No field is ever taken as a path.

A command's docstring is its description in /openapi.json.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol, Self, get_origin

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, PrivateAttr, ValidationError, WithJsonSchema

import tiebreak
from tiebreak.app.exchange import Progress, Request, Response, Upload, as_json
from tiebreak.glossary.reference import reference
from tiebreak.messages.errors import OptionError, TiebreakError, choose, refusal
from tiebreak.messages.limits import at_most
from tiebreak.messages.notices import question
from tiebreak.messages.wording import SettingNamer, as_flag
from tiebreak.messages.words import quoted
from tiebreak.ranking.options import EventOptions
from tiebreak.reading import READING
from tiebreak.reading.files import naming
from tiebreak.reading.formats import content_of
from tiebreak.reading.player_list import is_list_of_players
from tiebreak.reading.text import decode, tidy
from tiebreak.rulebooks import lookup
from tiebreak.rulebooks.house import parse_house_rules
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.writers.exports import EXTENSIONS, written

if TYPE_CHECKING:
    from tiebreak.writers.exports import Exportable

# A forecast past these takes minutes, which is a job for the command line.
SAMPLES = 1_000_000
FORECAST_PLAYERS = 2_500

_BINARY = {"type": "string", "format": "binary", "contentMediaType": "application/octet-stream"}
File = Annotated[InstanceOf[Upload], WithJsonSchema(_BINARY)]
_FAULTS = {
    "missing": "is required",
    "extra_forbidden": "is not a field of this command",
    "is_instance_of": "must be an uploaded file",
}
_ON_A_PAGE = {"missing": "not-given", "int_parsing": "not-a-whole-number", "float_parsing": "not-a-number"}
# How a list of players is refused. An empty column can make it look like games, with its numbers as points.
_WITHOUT_RESULTS = ("no-tournament", "bye-of-odd-points")


class Result(Protocol):
    def as_json(self) -> dict[str, Any]: ...


class Form(BaseModel):
    # A misspelt field is an error, not a default.
    model_config = ConfigDict(extra="forbid", str_max_length=5_000)
    _progress: Progress | None = None
    _named: SettingNamer = PrivateAttr(default_factory=lambda: as_flag)

    format: str = Field("json", pattern="^json$")

    @classmethod
    def of(cls, request: Request, named: SettingNamer = as_flag) -> Self:
        """A field that is a list takes every value that was sent, and any other the last, unless that is empty.

        `named` says what a download calls a setting.
        """
        lists = {name for name, field in cls.model_fields.items() if get_origin(field.annotation) is list}
        given: dict[str, Any] = {}
        for name, value in request.fields:
            if name == "players" and value == "":  # a form in which no list was chosen
                continue
            if name in lists:
                given.setdefault(name, []).append(value)
            else:
                given[name] = value
        try:
            form = cls.model_validate({name: value for name, value in given.items() if value != ""})
        except ValidationError as error:
            first = error.errors()[0]
            field = str(first["loc"][0])
            fault = _FAULTS.get(first["type"], f"is not valid: {first['msg']}")
            refused = OptionError(f"The field {quoted(field)} {fault}.", field)
            if field in cls.model_fields:
                refused.notice = question(_ON_A_PAGE.get(first["type"], "not-valid")).set_by(field)
            raise refused from None
        form._progress, form._named = request.progress, named
        return form


class Command(Form):
    def result(self) -> Result:
        raise NotImplementedError

    def answer(self) -> Response:
        return as_json(self.result().as_json())


class Download(Command):
    """A command whose result can also be had as a file."""

    stem: ClassVar[str]  # of the file's name
    format: str = Field("json", description="json, or table, html or markdown for a download.")

    def result(self) -> "Exportable":
        raise NotImplementedError

    def content(self, format_: str) -> bytes:
        return written(self.result(), format_, self._named)

    def answer(self) -> Response:
        format_ = choose(self.format, EXTENSIONS, "format")
        if format_ == "json":
            return Response(self.content(format_), "application/json")
        attachment = {"Content-Disposition": f'attachment; filename="{self.stem}.{EXTENSIONS[format_]}"'}
        return Response(self.content(format_), "application/octet-stream", headers=attachment)


class FileForm(Form):
    file: File = Field(description="The tournament, in any format that can be read.")
    players: list[File] = Field([], description="The players' details. A further list adds to it.")
    title: str | None = Field(
        None, description="The event's name in its own reports. Inspect, clubs and series refuse it."
    )
    encoding: str | None = None
    event: str | None = None
    teams: bool | None = None
    column: list[str] = Field([], examples=[["name=Pupil"]], description="Each is ROLE=HEADING.")
    means: list[str] = Field([], examples=[["Ghost=bye"]], description="Each is TEXT=MEANING.")

    @staticmethod
    def named(upload: Upload) -> tuple[str, bytes]:
        with naming(upload.title):
            return upload.title, upload.content()

    def reading(self) -> dict[str, Any]:
        reading: dict[str, Any] = {option: getattr(self, option) for option in READING}
        reading["players"] = [content for each in self.players if (content := attached(each))]
        return reading

    def read(self) -> tiebreak.Tournament:
        name, content = self.named(self.file)
        try:
            event = tiebreak.read(content, name=name, **self.reading())
        except TiebreakError as error:
            with naming(name):
                if refuses_a_list_of_players(error, content, self.encoding):
                    raise refusal(question("only-players")) from None
            raise
        return replace(event, name=tidy(self.title)) if self.title else event

    def refuse_title(self) -> None:
        """For a command that reads the file by itself, and would pass over the title in silence."""
        if self.title:
            raise OptionError(f"The field {quoted('title')} {_FAULTS['extra_forbidden']}.", "title")


def refuses_a_list_of_players(error: TiebreakError, content: bytes, encoding: str | None = None) -> bool:
    is_without_results = error.notice is not None and error.notice.code in _WITHOUT_RESULTS
    return is_without_results and is_list_of_players(content_of(content, encoding))


class InspectForm(FileForm, Command):
    """Show how a file was read. For one that is refused, this is the nearest plan, with the refusal as `error`."""

    def result(self) -> Result:
        self.refuse_title()
        name, content = self.named(self.file)
        return tiebreak.inspect(content, name=name, **self.reading())


class EventForm(FileForm):
    house_rules: File | None = Field(None, description="A house-rules file, in place of `rules`.")
    system: str | None = None
    after_round: int | None = None
    scoring: str | None = None
    unrated: int | None = None
    bye: str | None = None
    withdrawn: list[str] = Field([], max_length=100)
    playoff: list[str] = Field([], max_length=100)
    correct: list[str] = Field([], examples=[["12:7@3=0-1"]], description="Each replaces a result.")
    penalty: list[str] = Field([], examples=[["12=1"]], description="Each is PLAYER=POINTS; a bonus if negative.")
    exclude: list[str] = Field([], description="Players who get no place and no prize.")
    lots: int | None = None
    primary: str | None = Field(None, examples=["gp"], description="The score that ranks teams first: mp or gp.")

    def house(self) -> Rulebook | None:
        with naming("House rules"):
            content = attached(self.house_rules)
            return parse_house_rules(decode(content, None)) if content else None

    def options(self) -> dict[str, Any]:
        return self.model_dump(include=set(EventOptions.__annotations__))


def attached(upload: Upload | None) -> bytes | None:
    """A browser sends an empty file where none was chosen."""
    return (upload.content() or None) if upload else None


class RankingForm(EventForm):
    rules: str | None = Field(None, examples=["fide-2026"])
    tiebreaks: str | None = Field(None, examples=["BH/C1,BH,SB"])

    def options(self) -> dict[str, Any]:
        book = self.house() or (lookup.rulebook(self.rules) if self.rules else None)
        return super().options() | {"rules": book, "tiebreaks": self.tiebreaks}


class CategoryForm(RankingForm):
    only: list[str] = Field([], examples=[["sex=f"]], description="A category's conditions, each KEY=VALUE.")
    year: int | None = Field(None, description="In which ages are counted. By default the event's.")

    def options(self) -> dict[str, Any]:
        return super().options() | {"only": [each for each in self.only if each], "year": self.year}


class StandingsForm(Download, CategoryForm):
    """Rank a tournament."""

    stem = "standings"
    format: str = Field("json", description="json, or table, csv, xlsx, html, markdown or trf for a download.")
    top: int | None = None
    show: list[str] = Field([], examples=[["club,played,TPR"]], description="Columns that decide nothing.")
    explain: bool = Field(False, description="With each player's explanations, as html, markdown or table.")

    def result(self) -> tiebreak.Standings:
        return tiebreak.standings(self.read(), top=self.top, show=self.show, **self.options())

    def content(self, format_: str) -> bytes:
        return written(self.result(), format_, self._named, self.explain)


class ExplainForm(Download, CategoryForm):
    """Explain a player's numbers, or why one is ahead of another."""

    stem = "explanation"
    player: str
    other: str | None = None

    def result(self) -> tiebreak.Explanation:
        return tiebreak.explain(self.read(), self.player, self.other, **self.options())


class AuditForm(Download, RankingForm):
    """Check a published table."""

    stem = "audit"

    def result(self) -> tiebreak.Audit:
        return tiebreak.audit(self.read(), **self.options())


class CompareForm(Download, EventForm):
    """Show who moves under other rulebooks or lists."""

    stem = "comparison"
    rules: list[str] = []
    tiebreaks: list[str] = []

    def result(self) -> tiebreak.Comparison:
        event = self.read()
        books = [*filter(None, [self.house()]), *map(lookup.rulebook, self.rules)]
        return tiebreak.compare(event, rules=books, tiebreaks=self.tiebreaks, **self.options())


class WhatifForm(Download, CategoryForm):
    """Forecast the places from the games still open."""

    stem = "forecast"
    top: int = 3
    player: str | None = None
    assume: list[str] = []
    model: str | None = None
    draw_rate: float | None = None
    intentional_draws: bool = False
    samples: int | None = Field(None, description=f"At most {SAMPLES:,}.")
    seed: int = 0
    pairings: File | None = Field(None, description="The next round's tables, for standings without games.")

    def result(self) -> tiebreak.Forecast:
        at_most(self.samples or 0, SAMPLES, "samples for a forecast in the web app")
        event = self.read()
        at_most(len(event.players), FORECAST_PLAYERS, "players for a forecast in the web app")
        question = self.model_dump(include={"top", "player", "assume", "model", "draw_rate", "samples", "seed"})
        question["pairings"] = attached(self.pairings)
        return tiebreak.whatif(
            event, progress=self._progress, intentional_draws=self.intentional_draws, **question, **self.options()
        )


class SheetForm(Form):
    scoring: str | None = None
    bye: str | None = None
    half_bye: str | None = None
    cut_low: int | None = None
    cut_high: int | None = None
    preset: str | None = None


class ProgressiveForm(SheetForm, Command):
    """The progressive, or cumulative, score of typed results."""

    sheet: list[str] = Field([], examples=[["Ada: W W D L W"]])
    opponents: list[str] = []
    unplayed: str | None = None
    from_round: int | None = None
    reset: bool | None = None

    def result(self) -> tiebreak.Progressive:
        return tiebreak.progressive(self.sheet, **self.model_dump(exclude={"sheet", "format"}))


class BuchholzForm(SheetForm, Command):
    """Full, cut and median Buchholz from the opponents' scores."""

    scores: str | None = Field(None, examples=["4, 3.5, 3, 2, 1"])
    dummy: str | None = None
    results: str | None = None
    score: str | None = None
    rounds: int | None = None

    def result(self) -> tiebreak.Buchholz:
        return tiebreak.buchholz(**self.model_dump(exclude={"format"}))


class RulesForm(Command):
    """List the rulebooks and codes, or describe one."""

    name: str | None = None

    def result(self) -> tiebreak.Reference:
        # Not tiebreak.rules, which would take a name that ends in .toml as a file on this machine.
        return reference(self.name)
