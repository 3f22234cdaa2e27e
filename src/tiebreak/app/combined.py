"""The fields of requests for club teams and for a series."""

from typing import Any

from pydantic import Field

import tiebreak
from tiebreak.app.forms import Download, File, RankingForm
from tiebreak.messages import limits


class CombinedForm(Download, RankingForm):
    format: str = Field("json", description="json, or table, csv, xlsx, html or markdown for a download.")
    minimum: int = 1
    year: int | None = Field(None, description="In which ages are counted. By default the event's.")

    def result(self) -> "tiebreak.Clubs | tiebreak.Series":
        raise NotImplementedError

    def given(self, *names: str) -> dict[str, Any]:
        self.refuse_title()
        return self.model_dump(include={"minimum", "year", *names}) | self.reading() | self.options()


class ClubsForm(CombinedForm):
    """Rank school, club or federation teams from an individual event."""

    stem = "clubs"
    best: int = 4
    by: str = "club"
    reserve: list[str] = Field([], examples=[["sex=f"]], max_length=limits.BOARDS)
    score: str = "points"
    ties: str = "us"

    def result(self) -> "tiebreak.Clubs":
        reserve = [each for each in self.reserve if each]
        return tiebreak.clubs([self.named(self.file)], reserve=reserve, **self.given("best", "by", "score", "ties"))


class SeasonForm(CombinedForm):
    """How a series is added up, wherever its events come from."""

    stem = "series"
    points: str | None = Field(None, examples=["12,10,8"])
    outright: str | None = None
    sharing: str = "equal"
    best: int | None = None
    ties: str = "FIRSTS,DISCARD"


class SeriesForm(SeasonForm):
    """Add up a season or Grand Prix over many files."""

    file: list[File] = Field(description="Once for each event, in order.")  # type: ignore[assignment]
    only: list[str] = Field([], examples=[["sex=f"]])

    def result(self) -> "tiebreak.Series":
        given = self.given("points", "outright", "sharing", "best", "ties")
        return tiebreak.series(list(map(self.named, self.file)), only=[each for each in self.only if each], **given)
