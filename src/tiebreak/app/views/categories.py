"""The categories tab: the standings of some of the players, with columns that decide nothing."""

from typing import Any

import tiebreak
from tiebreak.app.forms import StandingsForm
from tiebreak.app.rendering import render
from tiebreak.app.tournament import View
from tiebreak.app.views import offered
from tiebreak.app.views.narrowing import Narrowing, as_options, attempted, drawn
from tiebreak.ranking.shown_columns import DETAILS
from tiebreak.reports.standings import heading_of, standings_report

_FROM_GAMES = [(name, heading_of(name)) for name in ("played", "won", "drawn", "lost", "percentage")]
_FROM_RATINGS = [("TPR", "Performance"), ("ARO", "Opponents’ rating")]


class CategoriesView(Narrowing, StandingsForm):
    codes: str = ""  # further tie-breaks to show

    def ranked(self, event: tiebreak.Tournament) -> tiebreak.Standings:
        options: dict[str, Any] = self.options() | {"only": self.conditions()}
        return tiebreak.standings(event, top=self.top, show=[*self.show, self.codes], **options)

    def result(self) -> tiebreak.Standings:
        return self.ranked(self.read())


def categories(form: CategoriesView) -> View:
    event = form.read()
    lacking = [] if event.teams else offered.lacking(event.players, ("sex", "born", "rating", "club"))
    columns = render("choices", choices=_columns(event, form.show), checkboxes="show")
    report, fault = attempted(lambda: standings_report(form.ranked(event)))
    return {
        "html": drawn("categories", report, fault, lacking=lacking, teams=bool(event.teams)),
        "choices": as_options(form.choices(event, form.year)) | {"show": columns},
    }


def _columns(event: tiebreak.Tournament, ticked: list[str]) -> offered.Choices:
    columns = [(each, heading_of(each)) for each in DETAILS if any(getattr(player, each) for player in event.players)]
    if event.has_games:
        columns += _FROM_GAMES
        if not event.teams and any(player.rating for player in event.players):
            columns += _FROM_RATINGS
    return [*columns, *((each, heading_of(each)) for each in ticked if each not in dict(columns))]
