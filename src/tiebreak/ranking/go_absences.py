"""What a missed round is worth in a McMahon table. The EGF gives ½, but that is a setting; the printed SOS shows it."""

from dataclasses import replace

from tiebreak.event.games import Games
from tiebreak.event.mcmahon import about_rounding, with_start_scores
from tiebreak.event.names import name_words
from tiebreak.event.numbers import HALF, parse_number
from tiebreak.event.results import Outcome, Result
from tiebreak.event.section import Section
from tiebreak.messages.notices import note
from tiebreak.ranking.preparation import prepare_with
from tiebreak.ranking.standings import Ranked


def with_absences_valued(section: Section) -> Section:
    if not section.rounds_played:
        return section
    halves = section.cards.mapped(
        lambda result: Result(Outcome.HALF_BYE) if result.outcome == Outcome.ABSENT else result
    )
    excused = replace(section, games=Games.of(halves))
    recovered = {each: with_start_scores(each, section.published.mcmahon_scores) for each in (excused, section)}
    chosen = max(recovered, key=lambda each: _matching_sos(recovered[each]))
    best = recovered[chosen]
    notices = [note("absences-in-go", points=HALF if chosen is excused else 0), *about_rounding(chosen, best)]
    return replace(best, notices=(*best.notices, *notices), published=best.published._replace(mcmahon_scores=()))


def _matching_sos(section: Section) -> int:
    printed = next((column.texts for column in section.published.columns if name_words(column.label) == ["sos"]), ())
    computed = Ranked(prepare_with(section, {"rules": "go", "tiebreaks": "SOS"})).columns[1].values.numbers()
    return sum(parse_number(text) == value for text, value in zip(printed, computed, strict=False))
