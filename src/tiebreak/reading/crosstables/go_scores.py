"""What a Go table's score column reveals: start scores, and whether halves are dropped."""

from dataclasses import replace

from tiebreak.event.games import Games
from tiebreak.event.mcmahon import about_rounding, with_start_scores
from tiebreak.event.notation.vocabulary import folded
from tiebreak.event.numbers import parse_number
from tiebreak.event.published import PrintedColumn
from tiebreak.event.results import Outcome
from tiebreak.event.section import Section
from tiebreak.messages.errors import refusal
from tiebreak.messages.notices import note, question, warning
from tiebreak.reading.plans import Plan
from tiebreak.reading.tables.go_figures import SCORE_LABELS
from tiebreak.reading.tables.table import Table

_MCMAHON = ("mms", "mm", "mcmahon")
# Under a heading that does not say McMahon, fewer scores than this share that differ from the points are slips.
_SLIPS = 1 / 4


def is_go_table(table: Table) -> bool:
    return table.go or any(folded(label.text) in ("sos", "sosos", "sodos", "mms", "nbw") for label in table.labels)


def as_go_event(event: Section, plan: Plan) -> Section:
    event = replace(event, declared=event.declared._replace(looks_like="go"))
    words = [folded(label.text) for label in plan.table.labels]
    at = next((words.index(word) for word in SCORE_LABELS if word in words), None)
    if at is None:
        return replace(event, notices=(*event.notices, warning("no-mcmahon-column")))
    label, texts = plan.table.labels[at].text, plan.cells(at)
    printed = [parse_number(text) for text in texts]
    if None in printed:
        row = printed.index(None)
        raise refusal(question("score-is-no-number", text=texts[row]).at(plan.lines[row][0].place))
    figures = tuple(figure or 0 for figure in printed)
    others = tuple(column for column in event.published.columns if column.label != label)
    published = event.published._replace(totals=(), columns=(PrintedColumn(label, "", tuple(texts)), *others))
    recovered = with_start_scores(replace(event, published=published), figures)
    notices = (*event.notices, *about_rounding(event, recovered))
    differing = sum(bool(player.start_score) for player in recovered.players)
    if differing and (words[at] in _MCMAHON or differing >= _SLIPS * len(figures)):
        if event.cards.has(Outcome.ABSENT).any():
            still_open = published._replace(mcmahon_scores=figures)
            recovered, notices = replace(recovered, games=Games.of(event.cards), published=still_open), event.notices
        return replace(recovered, notices=(*notices, note("start-scores-recovered", heading=label)))
    if about_rounding(event, recovered):
        return replace(recovered, players=event.players, notices=notices)
    return replace(event, published=event.published._replace(totals=figures, columns=others))
