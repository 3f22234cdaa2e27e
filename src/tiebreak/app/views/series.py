"""The series tab: the open event, with its settings and decisions, added up with further files."""

import re
from typing import Any

from pydantic import Field

import tiebreak
from tiebreak.app.forms import File, file_of
from tiebreak.app.page_event import Page, asking
from tiebreak.app.tournament import View
from tiebreak.app.views.narrowing import Narrowing, as_options, attempted, drawn
from tiebreak.messages import limits
from tiebreak.reports.combined import series_report

_ABOUT_AN_ENTRY = re.compile(r" in event \d+=")  # as `people.handle` names one


@asking("series")
class SeriesView(Narrowing, Page):
    files: list[File] = Field([])  # the other events, in order
    place: int = Field(0, ge=0, le=limits.EVENTS)  # how many of them come before the open one
    same: list[str] = Field([])  # answers about the names of players

    def result(self) -> tiebreak.Series:
        events: list[Any] = list(map(file_of, self.files))
        events.insert(self.place, self.whole)
        given: dict[str, Any] = self.asked | {"only": self.conditions()}
        return tiebreak.series(events, means=self.same, **given)


def series(form: SeriesView) -> View:
    event = form.whole
    events = [(each.name, False) for each in form.files]
    events.insert(form.place, (event.name or event.source, True))
    report, fault = attempted(lambda: series_report(form.result()))
    numbered = [at for at, answer in enumerate(form.same) if _ABOUT_AN_ENTRY.search(answer)]
    html = drawn("series", report, fault, numbered=numbered, events=events, same=form.same)
    return {"html": html, "choices": as_options(form.choices(event, form.asked.get("year")))}
