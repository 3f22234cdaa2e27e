"""The crosstable tab. Its cells are plain, and the page finds a game by row and column, so a large one stays light."""

from tiebreak.analysis.standings import evaluation
from tiebreak.app import forms
from tiebreak.app.tournament import View, drawn, ranked, with_about
from tiebreak.model.decisions import CORRECT
from tiebreak.reports.crosstable import crosstable_report


def crosstable(form: forms.RankingForm) -> View:
    event, table = ranked(form)
    ids = [*(row.id for row in table), *(each.id for each in table.excluded)]
    corrected = {
        (side, each.round)
        for each in evaluation(table).prepared.event.decisions
        if each.kind == CORRECT and each.of_teams == bool(event.teams) and each.was != each.now
        for side in (each.player, each.opponent)
    }
    return with_about(drawn("crosstable", report=crosstable_report(table), ids=ids, corrected=corrected), event, table)
