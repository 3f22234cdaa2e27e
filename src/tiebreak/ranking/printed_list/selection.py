"""Which of the printed columns the places follow, and in what order. Tables also print figures that decide nothing."""

from typing import NamedTuple

import numpy as np

from tiebreak.engine.exact import Values
from tiebreak.engine.steps import Needs
from tiebreak.event.cards import Array
from tiebreak.event.section import GP, ROUND_ROBIN, Section
from tiebreak.messages.errors import OptionError
from tiebreak.ranking.own_list import Entry
from tiebreak.ranking.printed_list.hints import hint, is_numbered
from tiebreak.ranking.printed_list.identify import Fit
from tiebreak.ranking.printed_list.rulebook_views import RulebookViews
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import descriptors
from tiebreak.tiebreaks.descriptors import Descriptor

_SLIPS_ONE_IN = 4  # of the pairs that a tie-break decides; a column that the places ignore has half of them backwards
_PAIRS_TO_SHOW_A_USE = 3  # fewer may fall the right way by chance
_SHOWN_FOR_INTEREST = ("TPR", "PTP", "OPERF", "PERF", "RTNG", "TPN", "WIN", "WON", "WINB", "BPG", "BWG", "REP", "STD")


class Tally(NamedTuple):
    """Of the published neighbours who are level so far, those whom a column separates."""

    backwards: int
    decided: int

    @property
    def is_contradicted(self) -> bool:
        return self.backwards > max(1, self.decided // _SLIPS_ONE_IN)


class Places:
    """The published places, and who is still level after the columns taken so far."""

    def __init__(self, ranks: Array, level: Array) -> None:
        self.ranks, self.level = ranks, level

    def after(self, entry: Entry) -> "Places":
        key = entry.figures.sort_key(entry.lower_first)
        return Places(self.ranks, np.unique(self.level * (int(key.max()) + 1) + key, return_inverse=True)[1])

    def tally(self, entry: Entry) -> Tally:
        key = entry.figures.sort_key(entry.lower_first)
        order = np.lexsort((key, self.ranks, self.level))
        order = order[self.ranks[order] > 0]
        above, below = order[:-1], order[1:]
        apart = (self.level[above] == self.level[below]) & (self.ranks[above] != self.ranks[below])
        return Tally(int((apart & (key[above] > key[below])).sum()), int((apart & (key[above] != key[below])).sum()))


def entries_used(fits: list[Fit], book: Rulebook, views: RulebookViews) -> list[Entry]:
    ranks = np.array([rank or 0 for rank in views.ranks])
    by_score = views.ranked(views.presumed.prepared.book, "PTS").place.astype(np.int64)
    places = Places(ranks, by_score)
    used: list[Entry] = []
    waiting = [entry for entry in (_entry(each, book, views) for each in fits) if entry.code != "PTS"]
    while waiting:
        waiting = [_as_the_places_read_it(each, places, book, views) for each in waiting]
        entry = _next(waiting, places)
        waiting = [each for each in waiting if each is not entry]
        if not used and places.tally(entry).backwards and not _is_listed(entry):
            encounter = _unprinted_encounter(book, views)
            if not places.tally(encounter).backwards and not places.after(encounter).tally(entry).backwards:
                used, places = [encounter], places.after(encounter)
        if taken := _as_used(entry, places, follows_another=bool(used)):
            used.append(taken)
            places = places.after(taken)
    return used


def _entry(fit: Fit, book: Rulebook, views: RulebookViews) -> Entry:
    printed = fit.printed
    figures = printed.values
    if fit.candidates:
        step = fit.under(book).step
        books = tuple(each.book.name for each in fit.candidates if each.code == step.code)
        return Entry(step.code, printed.column, figures, True, books, step.lower_first)
    named = named_tiebreak(fit.hint.code, book.family, views.section)
    # A round robin has no use for Buchholz, so a heading such as WP over other figures means something else.
    is_round_robin = views.presumed.prepared.basis.system == ROUND_ROBIN
    if not named or (is_round_robin and fit.hint.tiebreak == "BH" and not printed.column.legend):
        return Entry("", printed.column, figures, False)
    is_computed = bool(named.tiebreak.group) or named.code == "PTS"
    return Entry(named.code, printed.column, figures, is_computed, lower_first=named.tiebreak.lower_first)


def named_tiebreak(code: str, family: str, section: Section) -> Descriptor | None:
    """The tie-break that a hint names, if this kind of event can have it."""
    try:
        named = descriptors.parse(code, family) if code else None
    except OptionError:
        return None
    if named and section.teams:
        return None if named.tiebreak.needs & Needs.RATINGS else named
    return None if named and (named.tiebreak.needs & Needs.TEAMS or named.score == GP) else named


def _as_the_places_read_it(entry: Entry, places: Places, book: Rulebook, views: RulebookViews) -> Entry:
    """Places that follow a tie-break's right values show that it was used, however wrongly its column is printed."""
    backwards = places.tally(entry).backwards
    if not entry.code or not backwards:
        return entry
    column = views.ranked(book, entry.code).columns[-1]
    if column.step.tiebreak.group:
        # Some programs print the points from a direct encounter, and others the place that it gives.
        as_places = entry._replace(lower_first=True)
        return as_places if places.tally(as_places).backwards < backwards else entry
    right = entry._replace(figures=column.values, computed=True)
    tally = places.tally(right)
    return right if tally.backwards < backwards and tally.decided >= backwards else entry


def _unprinted_encounter(book: Rulebook, views: RulebookViews) -> Entry:
    return Entry("DE", None, Values(views.ranked(book, "DE").place), True, lower_first=True)


def _is_listed(entry: Entry) -> bool:
    """Whether the table calls the column a tie-break, and gives its turn."""
    return entry.column is not None and (bool(entry.column.legend) or is_numbered(entry.column.label))


def _next(waiting: list[Entry], places: Places) -> Entry:
    """Columns apply from left to right, unless the places plainly follow a later one first."""
    if _is_listed(waiting[0]) or not places.tally(waiting[0]).is_contradicted:
        return waiting[0]
    tallies = ((each, places.tally(each)) for each in waiting if each.code)
    return next((each for each, t in tallies if not t.backwards and t.decided >= _PAIRS_TO_SHOW_A_USE), waiting[0])


def _as_used(entry: Entry, places: Places, follows_another: bool) -> Entry | None:
    """The entry if the ranking uses it. The less a column looks like a tie-break, the more the places must show."""
    tally = places.tally(entry)
    if not entry.computed and tally.backwards == tally.decided >= _PAIRS_TO_SHOW_A_USE and _is_listed(entry):
        return entry._replace(lower_first=not entry.lower_first)
    if entry.column and entry.column.legend:
        is_used = True
    elif _is_listed(entry):
        is_used = not tally.is_contradicted
    elif not entry.code or (entry.code == "DE" and entry.column and not hint(entry.column, "fide").code):
        is_used = not tally.backwards and tally.decided > 0
    elif entry.code.partition("/")[0] in _SHOWN_FOR_INTEREST:
        is_used = not tally.backwards and (tally.decided > 0 or follows_another)
    else:
        is_used = not tally.is_contradicted
    return entry if is_used else None
