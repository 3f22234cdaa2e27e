"""What a missed round is worth in a McMahon table. The EGF gives ½, but that is a setting; the printed SOS shows it."""

from dataclasses import replace

from tiebreak.analysis.preparation import prepare
from tiebreak.analysis.standings import Ranked
from tiebreak.model.mcmahon import about_rounding, with_start_scores
from tiebreak.model.notices import note
from tiebreak.model.numbers import HALF, parse_number
from tiebreak.model.results import Outcome, Result
from tiebreak.model.tournament import Tournament, name_words


def with_absences_valued(event: Tournament) -> Tournament:
    if not event.rounds_played:
        return event
    halves = event.cards.mapped(lambda result: Result(Outcome.HALF_BYE) if result.outcome == Outcome.ABSENT else result)
    excused = replace(event, cards=halves)
    recovered = {each: with_start_scores(each, event.published.mcmahon_scores) for each in (excused, event)}
    chosen = max(recovered, key=lambda each: _matching_sos(recovered[each]))
    best = recovered[chosen]
    notices = [note("absences-in-go", points=HALF if chosen is excused else 0), *about_rounding(chosen, best)]
    return replace(best, notices=(*best.notices, *notices), published=best.published._replace(mcmahon_scores=()))


def _matching_sos(event: Tournament) -> int:
    printed = next((column.texts for column in event.published.columns if name_words(column.label) == ["sos"]), ())
    computed = Ranked(prepare(event, {"rules": "go", "tiebreaks": "SOS"})).columns[1].values.numbers()
    return sum(parse_number(text) == value for text, value in zip(printed, computed, strict=False))
