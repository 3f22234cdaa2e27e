"""The fields of each request, named like the command line's options. No field is ever taken as a path."""

import re
from collections.abc import Callable
from typing import Any

from fastapi import UploadFile
from pydantic import BaseModel, ConfigDict, Field

import tiebreak
from tiebreak.model.limits import at_most
from tiebreak.readers.files import load, naming
from tiebreak.readers.text import decode, tidy
from tiebreak.rulebooks import lookup
from tiebreak.rulebooks.house import parse_house_rules
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.web import limits


class Strict(BaseModel):
    """A misspelt field is an error, not a default."""

    model_config = ConfigDict(extra="forbid", str_max_length=5_000)

    format: str = Field("json", pattern="^json$")


class EventForm(Strict):
    file: UploadFile = Field(description="The tournament, in any format that can be read.")
    players: UploadFile | None = Field(None, description="Numbers, ratings and start scores for a pairing list.")
    house_rules: UploadFile | None = Field(None, description="A house-rules file, in place of `rules`.")
    encoding: str | None = None
    event: str | None = None
    teams: bool | None = None
    system: str | None = None
    after_round: int | None = None
    scoring: str | None = None
    unrated: int | None = None
    bye: str | None = None
    withdrawn: list[str] = Field([], max_length=100)
    playoff: list[str] = Field([], max_length=100)
    lots: int | None = None

    def read(self) -> tiebreak.Tournament:
        name = tidy(re.split(r"[/\\]", self.file.filename or "")[-1])[:100] or "upload"
        players = self.players.file if self.players and self.players.size else None
        return tiebreak.read(
            self.file.file, name=name, players=players, encoding=self.encoding, event=self.event, teams=self.teams
        )

    def house(self) -> Rulebook | None:
        if not (self.house_rules and self.house_rules.size):
            return None
        self.house_rules.file.seek(0)
        with naming("House rules"):
            return parse_house_rules(decode(load(self.house_rules.file), None))

    def options(self) -> dict[str, Any]:
        return self.model_dump(
            include={"system", "after_round", "scoring", "unrated", "bye", "withdrawn", "playoff", "lots"}
        )


class RankingForm(EventForm):
    rules: str | None = Field(None, examples=["fide-2026"])
    tiebreaks: str | None = Field(None, examples=["BH/C1,BH,SB"])

    def options(self) -> dict[str, Any]:
        book = self.house() or (lookup.rulebook(self.rules) if self.rules else None)
        return super().options() | {"rules": book, "tiebreaks": self.tiebreaks}


class StandingsForm(RankingForm):
    format: str = Field("json", description="json, or table, csv, xlsx, html, markdown or trf for a download.")


class ExplainForm(RankingForm):
    player: str
    other: str | None = None


class CompareForm(EventForm):
    rules: list[str] = []
    tiebreaks: list[str] = []

    def options(self) -> dict[str, Any]:
        books = [*filter(None, [self.house()]), *map(lookup.rulebook, self.rules)]
        return super().options() | {"rules": books, "tiebreaks": self.tiebreaks}


class WhatifForm(RankingForm):
    top: int = 3
    player: str | None = None
    assume: list[str] = []
    model: str | None = None
    draw_rate: float | None = None
    samples: int | None = Field(None, description=f"At most {limits.SAMPLES:,}.")
    seed: int = 0

    def forecast(self, progress: Callable[[int, int], None]) -> tiebreak.Forecast:
        at_most(self.samples or 0, limits.SAMPLES, "samples for a forecast in the web app")
        event = self.read()
        at_most(len(event.players), limits.FORECAST_PLAYERS, "players for a forecast in the web app")
        question = self.model_dump(include={"top", "player", "assume", "model", "draw_rate", "samples", "seed"})
        return tiebreak.whatif(event, progress=progress, **question, **self.options())


class SheetForm(Strict):
    scoring: str | None = None
    bye: str | None = None
    half_bye: str | None = None
    cut_low: int | None = None
    cut_high: int | None = None
    preset: str | None = None


class ProgressiveForm(SheetForm):
    sheet: list[str] = Field([], examples=[["Ada: W W D L W"]])
    opponents: list[str] = []
    unplayed: str | None = None
    from_round: int | None = None
    reset: bool | None = None


class BuchholzForm(SheetForm):
    scores: str | None = Field(None, examples=["4, 3.5, 3, 2, 1"])
    dummy: str | None = None
    results: str | None = None
    score: str | None = None
    rounds: int | None = None


class RulesForm(Strict):
    name: str | None = None
