"""The clubs tab: teams of clubs, schools or federations from an individual event."""

from pydantic import Field

import tiebreak
from tiebreak.app.combined import ClubsForm
from tiebreak.app.tournament import View
from tiebreak.app.views import offered
from tiebreak.app.views.narrowing import as_options, attempted, drawn, year_of
from tiebreak.messages.limits import BOARDS, at_most
from tiebreak.reports.combined import clubs_report

_TEAMS_BY = {"club": "Club or school", "federation": "Federation", "group": "Group"}


class ClubsView(ClubsForm):
    by: str = ""  # by default the first that the file has
    seat: str = ""  # whom seats are kept for
    seats: int = 1
    same: list[str] = Field([])  # answers about the names of clubs

    def teams_of(self, event: tiebreak.Tournament) -> "tiebreak.Clubs":
        at_most(self.seats, BOARDS, "seats in a team")
        given = self.model_dump(include={"best", "minimum", "score", "ties", "year"}) | self.options()
        seat = ",".join(offered.conditions(self.seat))
        reserve = [seat if self.seats == 1 else f"{self.seats}:{seat}"] if seat and self.seats > 0 else []
        by = self.by or next(iter(_possible(event)), "club")
        return tiebreak.clubs(event, by=by, reserve=reserve, means=self.same, **given)

    def result(self) -> "tiebreak.Clubs":
        return self.teams_of(self.read())


def _possible(event: tiebreak.Tournament) -> list[str]:
    return [each for each in _TEAMS_BY if offered.named(event.players, each)]


def clubs(form: ClubsView) -> View:
    event = form.read()
    possible = _possible(event)
    report, fault = None, ""
    if possible or event.teams:
        report, fault = attempted(lambda: clubs_report(form.teams_of(event)))
    html = drawn("clubs", report, fault, same=form.same)
    found = offered.category_choices(event.players, year_of(event, form.year))
    seats = offered.with_chosen([*found["sex"], *found["age"], *found["rating"]], form.seat)
    usual, *others = possible or ["club"]
    by = [(each, label) for each, label in _TEAMS_BY.items() if each in (*others, form.by)]
    return {"html": html, "choices": as_options({"seat": seats}, "Nobody") | as_options({"by": by}, _TEAMS_BY[usual])}
