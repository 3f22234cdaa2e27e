"""The audit of one published table."""

from collections.abc import Mapping, Sequence

from tiebreak.analysis.audit import places, values
from tiebreak.analysis.audit.benches import Benches
from tiebreak.analysis.audit.findings import Audit, Difference, Move
from tiebreak.analysis.audit.given_list import paired_with_list
from tiebreak.analysis.audit.identify import Fit, fit, followed
from tiebreak.analysis.audit.places import Evidence, Figures, Order
from tiebreak.analysis.audit.readings import Printed
from tiebreak.analysis.options import Options
from tiebreak.analysis.rules_used import Basis
from tiebreak.model.numbers import listed
from tiebreak.model.totals import WRONG_TOTAL
from tiebreak.model.tournament import Tournament
from tiebreak.rulebooks import fide, lookup
from tiebreak.rulebooks.rulebook import Rulebook


def audit(source: Tournament, options: Options) -> Audit:
    benches = Benches(source, options)
    event, book = benches.event, benches.home.prepared.book
    notes: list[str] = []
    found = fits = [fit(Printed(column), benches.readings, benches.home) for column in event.published.columns]
    books = followed(found, benches.books, lookup.RULEBOOKS.get(event.declared.looks_like or "", book))
    if not options.get("rules") and any(each.readings for each in found):
        book = books[0]
    if options.get("tiebreaks"):
        fits = paired_with_list(found, benches.ranked(book), notes)
    elif options.get("rules"):  # each column is recognised from its numbers, and then held to that rulebook
        fits = [f._replace(readings=[benches.under(f.under(book), book)]) if f.readings else f for f in found]
    checked = {each.printed: each.under(book) for each in fits if each.readings}
    differences = [
        *values.totals(benches, book),
        *(d for each in checked for d in values.values(benches, each, checked[each])),
    ]

    points = benches.ranked(book, "PTS").columns[0].values.numbers()

    def computed(under: Rulebook | None) -> dict[str, Figures]:
        readings = {printed.column.label: benches.under(r, under) if under else r for printed, r in checked.items()}
        return {label: reading.values.numbers() for label, reading in readings.items()} | {"PTS": points}

    right = computed(None)
    order = _order(benches, book, fits, right, bool(differences), notes)
    in_force = _in_force(event, found, books[0], notes)
    if not (fits or event.teams or event.published.totals or any(event.published.ranks)):
        notes[:] = ["The file prints no totals, places or tie-breaks, so there is nothing to check."]
    return Audit(
        file=event.source,
        basis=_basis(benches, book, [reading.code for reading in checked.values()]),
        also_fits=tuple(other.name for other in books if other != book and checked and book in books),
        columns=tuple(values.column_finding(each, book) for each in fits),
        differences=(*differences, *_wrong_places(event, order)),
        moves=_moves(event, order, right) if differences else (),
        in_force=in_force and in_force.name,
        moves_in_force=_moves(event, order, computed(in_force)) if in_force else (),
        notes=tuple(notes),
    )


def _has_list(benches: Benches) -> bool:
    return bool(benches.options.get("tiebreaks") or benches.event.declared.tiebreaks)


def _basis(benches: Benches, book: Rulebook, codes: Sequence[str]) -> Basis:
    home = benches.home.prepared.basis
    basis = benches.ranked(book, None if _has_list(benches) else ",".join(codes) or "PTS").prepared.basis
    assumed = dict(home.assumed)
    if codes and not benches.options.get("rules"):
        assumed["rules"] = "it fits the published values"
    if not _has_list(benches):
        assumed["tiebreaks"] = "the columns that were recognised"
    # Wrong totals are differences here, not warnings.
    return basis._replace(assumed=assumed, notices=tuple(each for each in home.notices if each.code != WRONG_TOTAL))


def _order(
    benches: Benches,
    book: Rulebook,
    fits: Sequence[Fit],
    computed: Mapping[str, Figures],
    faulty: bool,
    notes: list[str],
) -> Order:
    """What the places follow. They may follow a wrong value or its correction; neither is a second fault."""
    ranks, totals = benches.event.published.ranks, benches.event.published.totals
    printed = [Evidence("PTS", totals or computed["PTS"], True)]
    for each in fits:
        trusted = bool(each.readings) and each.under(book).step.tiebreak.code != "TPR"
        printed.append(Evidence(each.printed.column.label, each.printed.figures, trusted))
    printed = [each.completed(computed.get(each.label)) for each in printed]
    if not any(ranks):
        notes.append("No column of places was found, so the places are not checked.")
        return Order([each for each in printed if each.trusted], "", [None] * len(benches.event.players))
    order = _listed_order(benches, book, notes) if _has_list(benches) else None
    if not order:
        encounter = Evidence("DE", (-benches.ranked(book, "DE").place).tolist(), True)
        corrected = [each._replace(figures=computed.get(each.label, each.figures)) for each in printed]
        orders = [places.order_used(ranks, evidence, encounter) for evidence in [printed, corrected][: 1 + faulty]]
        order = min(orders, key=lambda each: (bool(each.ignored), each.misplaced(ranks)))
    if order.ignored:
        notes.append(f"The places do not follow {order.ignored}, so they are not checked against it.")
    notes.append(f"The places are checked against {order.labels}.")
    return order


def _listed_order(benches: Benches, book: Rulebook, notes: list[str]) -> Order | None:
    """The order of the list. A file's own list is set aside if its places were plainly made some other way."""
    ranks = benches.event.published.ranks
    used = [Evidence(column.step.code, (-column.after).tolist(), True) for column in benches.ranked(book).columns]
    order = Order(used, "", places.due(ranks, used), by_list=True)
    if benches.options.get("tiebreaks") or order.misplaced(ranks) <= max(4, len(ranks) // 4):
        return order
    notes.append(f"The places do not follow the file's own list, which would change {order.misplaced(ranks)} of them.")
    return None


def _wrong_places(event: Tournament, order: Order) -> list[Difference]:
    return [
        Difference(who.id, who.name, "rank", rank, due, f"Ordered by {order.labels}, this player is in place {due}.")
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


def _in_force(event: Tournament, fits: Sequence[Fit], book: Rulebook, notes: list[str]) -> Rulebook | None:
    """The edition for the event's date, if some column fits another FIDE edition and not that one."""
    day, due = event.start_date, fide.in_force(event.start_date)
    stale = {f.printed.column.label: f.under(book).book for f in fits if f.readings and due.name not in f.books}
    stale = {label: edition for label, edition in stale.items() if edition in fide.EDITIONS.values()}
    if not stale or book.family != due.family:
        return None
    editions = sorted({edition.name for edition in stale.values()})
    used = f"The table follows {listed(editions)} in {listed(stale)}"
    if day:
        state = "out of date" if editions[0] < due.name else "not yet in force"
        notes.append(f"{used}, which was {state}: on {day} the edition was {due.name}.")
    else:
        notes.append(f"{used}. The file has no date; for an event that starts today, that edition is out of date.")
    return due
