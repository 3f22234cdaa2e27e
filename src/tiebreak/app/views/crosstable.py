"""The crosstable tab. Its cells are plain, and the page finds a game by row and column, so a large one stays light."""

from tiebreak.app.page_event import Page
from tiebreak.app.tournament import View, drawn, with_about
from tiebreak.event.decisions import CORRECT
from tiebreak.event.section import Section
from tiebreak.ranking.standings import evaluation
from tiebreak.reports.crosstable import crosstable_report


def crosstable(form: Page) -> View:
    table = form.standings()
    ids = [*(row.id for row in table), *(each.id for each in table.excluded)]
    corrected = _corrected_cells(evaluation(table).prepared.section)
    return with_about(drawn("crosstable", report=crosstable_report(table), ids=ids, corrected=corrected), form, table)


def _corrected_cells(event: Section) -> set[tuple[str, int]]:
    """Each row's id, and the round. A corrected board marks its match."""
    team_of: dict[str, str] = {}
    if event.teams and event.teams.members and event.teams.rosters:
        for team, roster in zip(event.players, event.teams.rosters, strict=True):
            team_of |= {event.teams.members.players[at].id: team.id for at in roster}
    return {
        (side if each.of_teams == bool(event.teams) else team_of.get(side, ""), each.round)
        for each in event.decisions
        if each.kind == CORRECT and each.was != each.now
        for side in (each.player, each.opponent)
    }
