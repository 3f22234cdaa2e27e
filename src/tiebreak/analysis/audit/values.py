"""Wrong totals and tie-break values."""

from collections.abc import Iterator

from tiebreak.analysis.audit import diagnosis
from tiebreak.analysis.audit.benches import Benches
from tiebreak.analysis.audit.findings import AlsoFits, ColumnFinding, Difference
from tiebreak.analysis.audit.identify import Fit
from tiebreak.analysis.audit.readings import Printed, Reading
from tiebreak.analysis.explain import account
from tiebreak.analysis.preparation import wrong_totals
from tiebreak.model.errors import quoted
from tiebreak.model.numbers import show
from tiebreak.model.totals import members_in_doubt
from tiebreak.rulebooks import fide
from tiebreak.rulebooks.rulebook import Rulebook

_EXPLAINED = 500  # differences beyond this many in a column are listed without their working


def column_finding(fit: Fit, book: Rulebook) -> ColumnFinding:
    printed = fit.printed
    label, given = printed.column.label, int(printed.given.sum())
    if not fit.readings:
        return ColumnFinding(label, None, None, None, given, (), fit.note)
    reading = fit.under(book)
    agreed = printed.agrees(reading.values)
    pairs = zip(printed.figures, reading.values.numbers(), agreed.tolist(), strict=True)
    rounded = any(good and None not in (figure, value) and figure != value for figure, value, good in pairs)
    others = tuple(AlsoFits.of(other.code, other.book.name) for other in fit.readings if other is not reading)
    matched = int((agreed & printed.given).sum())
    return ColumnFinding(label, reading.code, reading.book.name, matched, given, others, "Printed rounded." * rounded)


def totals(benches: Benches, book: Rulebook) -> Iterator[Difference]:
    event = benches.event
    for at, total in wrong_totals(benches.bench(book).prepared).items():
        why = diagnosis.working(account(benches.ranked(book, "PTS"), 0, at))
        yield Difference(*event.players[at][:2], "PTS", event.published.totals[at], total, why)
    if event.teams and (members := event.teams.members):
        for at, total in members_in_doubt(members, event.teams.board_scoring).items():
            why = f"This player's results add up to {show(total)}; the team's score is taken from the results."
            yield Difference(*members.players[at][:2], "player's PTS", members.published.totals[at], total, why)


def values(benches: Benches, printed: Printed, reading: Reading) -> Iterator[Difference]:
    texts, agreed = printed.column.texts, printed.agrees(reading.values).tolist()
    # Some tables print a tie-break only where it is needed; in any other, a gap is a fault.
    complete = 10 * int(printed.given.sum()) >= 9 * len(texts) - 10
    gaps = [
        figure is None and bool(value) and (complete or any(map(str.isdigit, text)))
        for figure, value, text in zip(printed.figures, reading.values.numbers(), texts, strict=True)
    ]
    wrong = [at for at, good in enumerate(agreed) if gaps[at] or not good]
    if not wrong:
        return
    ranked = benches.ranked(reading.book, reading.code.partition("#")[0])
    editions = [book for book in fide.EDITIONS.values() if book.family == reading.book.family]
    others = [(f"under {book.name}", benches.under(reading, book)) for book in editions]
    for number, at in enumerate(wrong):
        published, why = printed.figures[at], ""
        if number < _EXPLAINED:
            worked = account(ranked, ranked.prepared.basis.tiebreaks.index(reading.code.partition("#")[0]), at)
            why = diagnosis.working(worked)
            if published is None:
                why += f" The cell {quoted(texts[at])} is not a number." if texts[at] else " The cell is empty."
            else:
                why += diagnosis.cause(worked, published, at, others, ranked.columns[0].values.number(at))
        yield Difference(
            *benches.event.players[at][:2], printed.column.label, published, reading.values.number(at), why
        )
