"""The series tab: the open event, with its settings and decisions, added up with further files."""

import re
from dataclasses import replace
from typing import Any

from pydantic import Field

import tiebreak
from tiebreak.app.combined import SeasonForm
from tiebreak.app.forms import File
from tiebreak.app.tournament import View
from tiebreak.app.views.narrowing import Narrowing, as_options, attempted, drawn
from tiebreak.messages import limits
from tiebreak.reports.combined import series_report
from tiebreak.saved.merging import merged

_ABOUT_AN_ENTRY = re.compile(r" in event \d+=")  # as `people.handle` names one


class SeriesView(Narrowing, SeasonForm):
    files: list[File] = Field([])  # the other events, in order
    place: int = Field(0, ge=0, le=limits.EVENTS)  # how many of them come before the open one
    same: list[str] = Field([])  # answers about the names of players

    def season(self, event: tiebreak.Tournament) -> "tiebreak.Series":
        # The settings go into the event's own record, as in a saved event, and so reach no other.
        record = event.record._replace(options=merged(event.record.options, self.options()))
        events: list[Any] = [self.named(each) for each in self.files]
        events.insert(self.place, replace(event, record=record))
        rules = self.model_dump(include={"points", "outright", "sharing", "best", "minimum", "ties", "year"})
        return tiebreak.series(events, only=self.conditions(), means=self.same, **rules)

    def result(self) -> "tiebreak.Series":
        return self.season(self.read())


def series(form: SeriesView) -> View:
    event = form.read()
    events = [(each.name, False) for each in form.files]
    events.insert(form.place, (event.name or event.source, True))
    report, fault = attempted(lambda: series_report(form.season(event)))
    numbered = [at for at, answer in enumerate(form.same) if _ABOUT_AN_ENTRY.search(answer)]
    html = drawn("series", report, fault, numbered=numbered, events=events, same=form.same)
    return {"html": html, "choices": as_options(form.choices(event, form.year))}
