"""What a Go table's score column reveals: start scores, the value of an absence, and whether halves are dropped."""

from dataclasses import replace
from math import floor

from tiebreak.analysis.preparation import prepare
from tiebreak.analysis.standings import Ranked
from tiebreak.model.errors import InputError, quoted
from tiebreak.model.notices import from_texts
from tiebreak.model.numbers import Number, exact, parse_number
from tiebreak.model.published import PrintedColumn
from tiebreak.model.results import Outcome, Result
from tiebreak.model.scoring import CHESS
from tiebreak.model.totals import scores
from tiebreak.model.tournament import Tournament
from tiebreak.readers.tables.labels import squeezed
from tiebreak.readers.tables.layout import Layout

_MCMAHON = ("mms", "mm", "mcmahon")
_SCORE = (*_MCMAHON, "score", "nbw", "pts", "points", "wins")


def is_go_table(layout: Layout) -> bool:
    return any(squeezed(label) in ("sos", "sosos", "sodos", "mms", "nbw") for label in layout.labels)


def as_go_event(event: Tournament, layout: Layout) -> Tournament:
    event = replace(event, declared=event.declared._replace(looks_like="go"))
    words = [squeezed(label) for label in layout.labels]
    at = next((words.index(word) for word in _SCORE if word in words), None)
    if at is None:
        return replace(
            event,
            notices=from_texts((*event.warnings, "No score column is labelled, so there are no McMahon start scores.")),
        )
    texts = layout.column(at)
    printed = [parse_number(text) for text in texts]
    if None in printed:
        row = printed.index(None)
        raise InputError(f"{layout.rows[row].place}: the score {quoted(texts[row])} is not a number.")
    figures = [figure or 0 for figure in printed]
    others = tuple(column for column in event.published.columns if column.label != layout.labels[at])
    column = PrintedColumn(layout.labels[at], "", tuple(texts))
    event = replace(event, published=event.published._replace(totals=(), columns=(column, *others)))

    plain = _recovered(event, figures)
    differing = sum(bool(player.start_score) for player in plain.players)
    if not differing or (words[at] not in _MCMAHON and 4 * differing < len(figures)):
        if plain.declared.round_down:
            return replace(plain, players=event.players)
        return replace(event, published=event.published._replace(totals=tuple(figures), columns=others))
    notes = [f"McMahon start scores are recovered as {layout.labels[at]} less the points."]
    if event.cards.has(Outcome.ABSENT).any():
        # The EGF gives ½ for a round missed by agreement, but that is a setting; the printed SOS shows which.
        halves = event.cards.mapped(
            lambda result: Result(Outcome.HALF_BYE) if result.outcome == Outcome.ABSENT else result
        )
        excused = _recovered(replace(event, cards=halves), figures)
        plain = max(excused, plain, key=_matching_sos)
        notes.append(f"A round with no result written counts as {'half a point' if plain is excused else 'nothing'}.")
    return replace(plain, notices=from_texts((*plain.warnings, " ".join(notes))))


def _recovered(event: Tournament, printed: list[Number]) -> Tournament:
    made = scores(event.cards, CHESS)
    down = any(points % 1 for points in made) and not any(figure % 1 for figure in printed)
    starts = [exact(figure - (floor(points) if down else points)) for figure, points in zip(printed, made, strict=True)]
    return replace(
        event,
        players=tuple(player._replace(start_score=start) for player, start in zip(event.players, starts, strict=True)),
        declared=event.declared._replace(round_down=down),
        notices=from_texts(
            (*event.warnings, *["The printed scores have no halves, so scores are rounded down."] * down)
        ),
    )


def _matching_sos(event: Tournament) -> int:
    printed = next((column.texts for column in event.published.columns if squeezed(column.label) == "sos"), ())
    computed = Ranked(prepare(event, {"rules": "go", "tiebreaks": "SOS"})).columns[1].values.numbers()
    return sum(parse_number(text) == value for text, value in zip(printed, computed, strict=False))
