"""What each printed column is, and which rulebook the table follows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tiebreak.analysis import criteria
from tiebreak.analysis.audit.hints import Hint, hint
from tiebreak.analysis.audit.readings import Bench, Printed, Reading
from tiebreak.model.cards import NOBODY, Array
from tiebreak.model.results import PLAYED
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import catalogue, descriptors

OWN_WAY = "Direct encounter, which each program prints in its own way, so it is not checked."


class Fit(NamedTuple):
    printed: Printed
    hint: Hint
    readings: list[Reading]  # all that fit equally well; empty if the column is not checked
    note: str = ""

    @property
    def books(self) -> set[str]:
        return {reading.book.name for reading in self.readings}

    def under(self, book: Rulebook) -> Reading:
        """The likeliest reading: by this rulebook if it fits, then as labelled, then the plainest."""
        return min(
            self.readings,
            key=lambda each: (
                each.book.name != book.name,
                each.code != self.hint.code,
                each.step.tiebreak.code != self.hint.tiebreak,
                each.book.family != book.family,
                not (self.hint.year and each.book.name.endswith(self.hint.year)),
                each.code.count("/"),
            ),
        )


def fit(printed: Printed, readings: Sequence[Reading], bench: Bench) -> Fit:
    hinted = hint(printed.column, bench.prepared.book.family)
    named = catalogue.find(hinted.tiebreak, bench.prepared.book.family) if hinted.code else None
    if named and named.group:
        return Fit(printed, hinted, [], OWN_WAY)
    agreements = [printed.agrees(reading.values) for reading in readings]
    counts = [int(each.sum()) for each in agreements]
    best = [reading for reading, count in zip(readings, counts, strict=True) if count == max(counts)]
    wrong = ~agreements[counts.index(max(counts))]
    as_labelled = any(reading.step.tiebreak.code == hinted.tiebreak for reading in best)
    figures = {figure for figure, bad in zip(printed.figures, wrong.tolist(), strict=True) if not bad} - {None}
    if (not wrong.any() and (as_labelled or figures != {0})) or _slips(wrong, len(figures), as_labelled, bench):
        return Fit(printed, hinted, best)
    if named and (lack := criteria.lacking(bench.step(descriptors.Descriptor(named, None, {})), bench.prepared.event)):
        return Fit(printed, hinted, [], f"Labelled {named.name}, which cannot be checked: {lack.reason}.")
    if _like_direct_encounter(printed, bench):
        return Fit(printed, Hint("DE"), [], f"It looks like d{OWN_WAY[1:]}")
    given = int(printed.given.sum())
    matched = given - int(wrong.sum())
    if 2 * matched < given or len(figures) < 3:
        return Fit(printed, hinted, [], "No known tie-break fits, so it is not checked.")
    closest = Fit(printed, hinted, best).under(bench.prepared.book)
    cause = " All the others have an unplayed round, which the program treats its own way." * _own_byes(wrong, bench)
    text = f"No tie-break fits. The closest is {closest.code} under {closest.book.name}, with {matched} of {given}."
    return Fit(printed, hinted, [], text + cause)


def _slips(wrong: Array, distinct: int, as_labelled: bool, bench: Bench) -> bool:
    """Whether the misses are few enough to be mistakes, and the hits varied enough not to be chance."""
    misses, players = int(wrong.sum()), len(wrong)
    few = misses <= max(3, players // 10) and (3 if as_labelled else 4) * misses <= players
    return few and distinct >= (2 if as_labelled else 4) and not _own_byes(wrong, bench)


def _own_byes(wrong: Array, bench: Bench) -> bool:
    """Whether the misses are a treatment of unplayed rounds that we do not know, rather than slips."""
    unplayed = np.asarray(~bench.prepared.cards.has(*PLAYED).all(axis=1))
    return bool(wrong.sum() >= 3 and unplayed[wrong].all() and not unplayed.all() and 2 * wrong.sum() >= unplayed.sum())


def _like_direct_encounter(printed: Printed, bench: Bench) -> bool:
    """Mostly zero, and otherwise only for those who met someone on the same score."""
    opponent, score = bench.prepared.cards.opponent, bench.context.score(bench.context.ledger.primary).ravel()
    met_a_rival = ((score[opponent] == score[:, None]) & (opponent != NOBODY)).any(axis=1)
    figures = printed.scaled != 0
    return bool(2 * figures.sum() <= len(figures) and np.all(met_a_rival[figures]))


def followed(fits: Sequence[Fit], books: Sequence[Rulebook], presumed: Rulebook) -> list[Rulebook]:
    """The rulebooks that reproduce the most columns, the likeliest first."""

    def columns(book: Rulebook) -> int:
        return sum(book.name in each.books for each in fits)

    def unlikeliness(book: Rulebook) -> tuple[int, bool, int]:
        checked = [each for each in fits if book.name in each.books]
        labelled = sum(each.hint.tiebreak == each.under(book).step.tiebreak.code for each in checked)
        by_year = sum(bool(each.hint.year) and book.name.endswith(each.hint.year) for each in checked)
        return -labelled, book.name != presumed.name, -by_year

    most = max(map(columns, books))
    best = sorted((book for book in books if columns(book) == most), key=unlikeliness)
    first = [best[0].name in each.books for each in fits]
    return [b for b in best if b.family == best[0].family and [b.name in each.books for each in fits] == first]
