"""The audit of one published table."""

from collections.abc import Mapping, Sequence

from tiebreak.analysis.audit import places, values
from tiebreak.analysis.audit.candidates import Candidate, Printed
from tiebreak.analysis.audit.findings import Audit, Difference, Move
from tiebreak.analysis.audit.given_list import paired_with_list
from tiebreak.analysis.audit.identify import Fit, fit, followed
from tiebreak.analysis.audit.places import Evidence, Figures, Order
from tiebreak.analysis.audit.views import RulebookViews
from tiebreak.analysis.options import Options
from tiebreak.analysis.rules_used import Basis
from tiebreak.model.notices import Notice, note
from tiebreak.model.numbers import listed
from tiebreak.model.totals import WRONG_TOTAL
from tiebreak.model.tournament import Tournament
from tiebreak.rulebooks import fide, lookup
from tiebreak.rulebooks.rulebook import Rulebook

# A table whose list would move more places than both of these was ranked some other way, and has no mere slips.
_MISPLACED_IN_ANY_FIELD = 4  # two pairs swapped
_MISPLACED_ONE_IN = 4  # players


def audit(source: Tournament, options: Options) -> Audit:
    views = RulebookViews(source, options)
    event, book = views.event, views.presumed.prepared.book
    recognised = [fit(Printed(column), views.candidates, views.presumed) for column in event.published.columns]
    books = followed(recognised, views.books, lookup.RULEBOOKS.get(event.declared.looks_like or "", book))
    if not options.get("rules") and any(each.candidates for each in recognised):
        book = books[0]
    fits, about_list = _held_to_options(recognised, views, book)
    checked = {each.printed: each.under(book) for each in fits if each.candidates}
    differences = list(values.totals(views, book))
    for printed, candidate in checked.items():
        differences += values.values(views, printed, candidate)

    right = _computed(views, book, checked)
    order, about_order = _order(views, book, fits, right, bool(differences))
    in_force, about_edition = _in_force(event, recognised, books[0])
    notes = [*about_list, *about_order, *about_edition] if _prints_anything(event) else [note("nothing-to-check")]
    moves_in_force: tuple[Move, ...] = ()
    if in_force:
        due = {printed: views.under(candidate, in_force) for printed, candidate in checked.items()}
        moves_in_force = _moves(event, order, _computed(views, book, due))
    return Audit(
        file=event.source,
        basis=_basis(views, book, [candidate.code for candidate in checked.values()]),
        also_fits=_also_fitting(books, book) if checked else (),
        columns=tuple(values.column_finding(each, book) for each in fits),
        differences=(*differences, *_wrong_places(event, order)),
        moves=_moves(event, order, right) if differences else (),
        in_force=in_force and in_force.name,
        moves_in_force=moves_in_force,
        notes=tuple(each.message for each in notes),
    )


def _prints_anything(event: Tournament) -> bool:
    published = event.published
    return bool(published.columns or event.teams or published.totals or any(published.ranks))


def _also_fitting(books: Sequence[Rulebook], used: Rulebook) -> tuple[str, ...]:
    return tuple(book.name for book in books if book != used) if used in books else ()


def _held_to_options(fits: list[Fit], views: RulebookViews, book: Rulebook) -> tuple[list[Fit], list[Notice]]:
    """Each column is recognised from its numbers, and then held to any list or rulebook that the user gave."""
    if views.options.get("tiebreaks"):
        return paired_with_list(fits, views.ranked(book))
    if views.options.get("rules"):
        return [f._replace(candidates=[views.under(f.under(book), book)]) if f.candidates else f for f in fits], []
    return fits, []


def _computed(views: RulebookViews, book: Rulebook, checked: Mapping[Printed, Candidate]) -> dict[str, Figures]:
    """What the points and each checked column should hold, by label."""
    figures: dict[str, Figures] = {printed.column.label: each.values.numbers() for printed, each in checked.items()}
    return figures | {"PTS": views.ranked(book, "PTS").columns[0].values.numbers()}


def _has_list(views: RulebookViews) -> bool:
    return bool(views.options.get("tiebreaks") or views.event.declared.tiebreaks)


def _basis(views: RulebookViews, book: Rulebook, codes: Sequence[str]) -> Basis:
    presumed = views.presumed.prepared.basis
    basis = views.ranked(book, None if _has_list(views) else ",".join(codes) or "PTS").prepared.basis
    assumed = dict(presumed.assumed)
    if codes and not views.options.get("rules"):
        assumed["rules"] = "it fits the published values"
    if not _has_list(views):
        assumed["tiebreaks"] = "the columns that were recognised"
    # Wrong totals are differences here, not warnings.
    return basis._replace(assumed=assumed, notices=tuple(each for each in presumed.notices if each.code != WRONG_TOTAL))


def _order(
    views: RulebookViews, book: Rulebook, fits: Sequence[Fit], computed: Mapping[str, Figures], faulty: bool
) -> tuple[Order, list[Notice]]:
    """What the places follow. They may follow a wrong value or its correction; neither is a second fault."""
    ranks, totals = views.event.published.ranks, views.event.published.totals
    printed = [Evidence("PTS", totals or computed["PTS"], True)]
    for each in fits:
        trusted = bool(each.candidates) and each.under(book).step.tiebreak.code != "TPR"
        printed.append(Evidence(each.printed.column.label, each.printed.figures, trusted))
    printed = [each.completed(computed.get(each.label)) for each in printed]
    if not any(ranks):
        unplaced = Order([each for each in printed if each.trusted], "", [None] * len(views.event.players))
        return unplaced, [note("places-not-printed")]
    order, notes = _listed_order(views, book) if _has_list(views) else (None, [])
    if not order:
        encounter = Evidence("DE", (-views.ranked(book, "DE").place).tolist(), True)
        orders = [places.order_used(ranks, printed, encounter)]
        if faulty:
            corrected = [each._replace(figures=computed.get(each.label, each.figures)) for each in printed]
            orders.append(places.order_used(ranks, corrected, encounter))
        order = min(orders, key=lambda each: (bool(each.ignored), each.misplaced(ranks)))
    if order.ignored:
        notes.append(note("places-ignore-column", column=order.ignored))
    return order, [*notes, note("places-checked", columns=order.labels)]


def _listed_order(views: RulebookViews, book: Rulebook) -> tuple[Order | None, list[Notice]]:
    """The order of the list. A file's own list is set aside if its places were plainly made some other way."""
    ranks = views.event.published.ranks
    used = [Evidence(column.step.code, (-column.after).tolist(), True) for column in views.ranked(book).columns]
    order = Order(used, "", places.due(ranks, used), by_list=True)
    misplaced = order.misplaced(ranks)
    if views.options.get("tiebreaks") or misplaced <= max(_MISPLACED_IN_ANY_FIELD, len(ranks) // _MISPLACED_ONE_IN):
        return order, []
    return None, [note("places-ignore-list", places=misplaced)]


def _wrong_places(event: Tournament, order: Order) -> list[Difference]:
    labels = listed(order.labels)
    return [
        Difference(who.id, who.name, "rank", rank, due, f"Ordered by {labels}, this player is in place {due}.")
        for who, rank, due in zip(event.players, event.published.ranks, order.due, strict=False)
        if rank != due
    ]


def _moves(event: Tournament, order: Order, computed: Mapping[str, Figures]) -> tuple[Move, ...]:
    """The places that change if the columns take these values."""
    ranks = event.published.ranks or (None,) * len(event.players)
    changed = [each._replace(figures=computed.get(each.label, each.figures)) for each in order.used]
    before, after = places.dealt(ranks, order.used), places.dealt(ranks, order.used if order.by_list else changed)
    moves = [
        Move(p.id, p.name, old, new) for p, old, new in zip(event.players, before, after, strict=True) if old and new
    ]
    return tuple(sorted((move for move in moves if move.published != move.corrected), key=lambda move: move.corrected))


def _in_force(event: Tournament, fits: Sequence[Fit], book: Rulebook) -> tuple[Rulebook | None, list[Notice]]:
    """The edition for the event's date, if some column fits another FIDE edition and not that one."""
    day, due = event.start_date, fide.in_force(event.start_date)
    stale = {f.printed.column.label: f.under(book).book for f in fits if f.candidates and due.name not in f.books}
    stale = {label: edition for label, edition in stale.items() if edition in fide.EDITIONS.values()}
    if not stale or book.family != due.family:
        return None, []
    editions = sorted({edition.name for edition in stale.values()})
    if not day:
        return due, [note("edition-out-of-date-today", editions=editions, columns=list(stale))]
    code = "edition-out-of-date" if editions[0] < due.name else "edition-not-yet-in-force"
    return due, [note(code, editions=editions, columns=list(stale), day=day, due=due.name)]
