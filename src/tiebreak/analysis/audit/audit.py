"""The audit of one published table."""

from collections.abc import Sequence
from functools import cached_property

from tiebreak.analysis.audit import diagnosis, places
from tiebreak.analysis.audit.findings import Audit, ColumnFinding, Difference, Move
from tiebreak.analysis.audit.hints import Hint
from tiebreak.analysis.audit.identify import OWN_WAY, Fit, fit, followed
from tiebreak.analysis.audit.places import Evidence, Figures
from tiebreak.analysis.audit.readings import Bench, Printed, Reading
from tiebreak.analysis.explain import account
from tiebreak.analysis.options import Options
from tiebreak.analysis.setup import prepare, wrong_totals
from tiebreak.analysis.standings import Ranked
from tiebreak.model.numbers import Number, listed, show
from tiebreak.model.totals import members_in_doubt
from tiebreak.model.tournament import Tournament
from tiebreak.rulebooks import fide, shelf
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import descriptors

_EXPLAINED = 500  # differences beyond this many in a column are listed without their working


def audit(event: Tournament, options: Options) -> Audit:
    return _Auditor(event, options).report()


class _Auditor:
    def __init__(self, event: Tournament, options: Options) -> None:
        self.options = options
        self.listed = bool(options.get("tiebreaks") or event.declared.tiebreaks)
        self.home = Bench(event, options if self.listed else options | {"tiebreaks": "PTS"})
        self.source, self.event = event, self.home.setup.event
        self.notes: list[str] = []
        self.benches = {self.home.setup.book.name: self.home}
        self.rankings: dict[tuple[str, str], Ranked] = {}
        fits = [fit(Printed(column), self.readings, self.home) for column in self.event.published.columns]
        presumed = shelf.RULEBOOKS.get(event.declared.looks_like or "", self.home.setup.book)
        self.books = followed(fits, [bench.setup.book for bench in self.benches.values()], presumed)
        self.book = self.home.setup.book if options.get("rules") or not any(f.readings for f in fits) else self.books[0]
        self.found = fits
        self.fits = (
            self._as_listed(fits)
            if options.get("tiebreaks")
            else self._as_ruled(fits)
            if options.get("rules")
            else fits
        )

    def bench(self, book: Rulebook) -> Bench:
        if book.name not in self.benches:
            self.benches[book.name] = Bench(self.source, self.options | {"rules": book, "tiebreaks": "PTS"})
        return self.benches[book.name]

    @cached_property
    def readings(self) -> list[Reading]:
        books = {book.name: book for book in (*shelf.RULEBOOKS.values(), self.home.setup.book)}
        return [reading for book in books.values() for reading in self.bench(book).readings()]

    def ranked(self, book: Rulebook, codes: str) -> Ranked:
        if (book.name, codes) not in self.rankings:
            setup = prepare(self.source, self.options | {"rules": book, "tiebreaks": codes})
            self.rankings[book.name, codes] = Ranked(setup)
        return self.rankings[book.name, codes]

    def under(self, reading: Reading, book: Rulebook) -> Reading:
        bench = self.bench(book)
        return bench.reading(bench.step(descriptors.parse(reading.code, book.family)))

    def _as_ruled(self, fits: list[Fit]) -> list[Fit]:
        """Each column is still recognised from its numbers, but is then held to the given rulebook."""
        return [f._replace(readings=[self.under(f.under(self.book), self.book)]) if f.readings else f for f in fits]

    def _as_listed(self, fits: list[Fit]) -> list[Fit]:
        """Pair the columns with the given list: in order if they are as many, else each with its best match."""
        steps = [step for step in self.bench_for_list.setup.steps if step.tiebreak.code != "PTS"]
        open_ = [f for f in fits if not (f.readings and f.under(self.book).step.tiebreak.code == "PTS")]
        paired: dict[Printed, Fit] = {}
        for position, step in enumerate(steps):
            free = [each for each in open_ if each.printed not in paired]
            reading = self.bench_for_list.reading(step) if step.tiebreak.value else None
            usable = reading is not None and any(value is not None for value in reading.values.numbers())
            if len(steps) == len(open_):
                free = [open_[position]]
            elif reading and usable:
                counts = {each.printed: int(each.printed.agrees(reading.values).sum()) for each in free}
                free = sorted(free, key=lambda each: -counts[each.printed])
                free = [each for each in free if 2 * counts[each.printed] > len(each.printed.figures)]
            else:
                free = [each for each in free if each.hint.tiebreak == step.tiebreak.code]
            if not free:
                self.notes.append(f"No printed column is {step.code}.")
            elif reading and usable:
                paired[free[0].printed] = free[0]._replace(readings=[reading], note="")
            else:
                note = OWN_WAY if step.tiebreak.group else f"{step.code} has no values in this event."
                paired[free[0].printed] = Fit(free[0].printed, Hint(step.code), [], note)
        unlisted = {each.printed: each._replace(readings=[], note="Not in the given list.") for each in open_}
        return [(unlisted | paired).get(each.printed, each) for each in fits]

    @cached_property
    def bench_for_list(self) -> Bench:
        return Bench(self.source, self.options | {"rules": self.book})

    def report(self) -> Audit:
        checked = [(each, each.under(self.book)) for each in self.fits if each.readings]
        differences = [*self._totals(), *(d for each, reading in checked for d in self._values(each, reading))]
        evidence, wrong_places = self._places()
        corrected = {each.printed.column.label: reading for each, reading in checked}
        moves = self._moves(evidence, corrected) if differences else ()
        in_force = self._in_force()
        moves_in_force: tuple[Move, ...] = ()
        if in_force:
            moves_in_force = self._moves(evidence, {label: self.under(r, in_force) for label, r in corrected.items()})
        codes = ",".join(reading.code for _, reading in checked) or "PTS"
        basis = (self.bench_for_list.setup if self.listed else self.ranked(self.book, codes).setup).basis
        assumed = dict(self.home.setup.basis.assumed)
        if checked and not self.options.get("rules"):
            assumed["rules"] = "it fits the published values"
        if not self.listed:
            assumed["tiebreaks"] = "the columns that were recognised"
        if not (self.fits or self.event.teams or self.event.published.totals or any(self.event.published.ranks)):
            self.notes.append("The file prints no totals, places or tie-breaks, so there is nothing to check.")
        warnings = tuple(
            w for w in self.home.setup.basis.warnings if not w.startswith(("A total disagrees", "A player's total"))
        )
        return Audit(
            file=self.event.source,
            basis=basis._replace(assumed=assumed, warnings=warnings),
            also_fits=tuple(
                b.name for b in self.books if b.name != self.book.name and checked and self.book in self.books
            ),
            columns=tuple(map(self._column, self.fits)),
            differences=(*differences, *wrong_places),
            moves=moves,
            in_force=in_force.name if in_force else None,
            moves_in_force=moves_in_force,
            notes=tuple(self.notes),
        )

    def _column(self, each: Fit) -> ColumnFinding:
        label, given = each.printed.column.label, int(each.printed.given.sum())
        if not each.readings:
            return ColumnFinding(label, None, None, None, given, (), each.note)
        reading = each.under(self.book)
        agreed = each.printed.agrees(reading.values)
        pairs = zip(each.printed.figures, reading.values.numbers(), agreed.tolist(), strict=True)
        rounded = any(good and None not in (printed, value) and printed != value for printed, value, good in pairs)
        others = tuple(f"{other.code} ({other.book.name})" for other in each.readings if other is not reading)
        note = "Printed rounded." * rounded
        return ColumnFinding(
            label, reading.code, reading.book.name, int((agreed & each.printed.given).sum()), given, others, note
        )

    def _difference(
        self, player: int, column: str, published: Number | None, computed: Number | None, why: str
    ) -> Difference:
        who = self.event.players[player]
        return Difference(who.id, who.name, column, published, computed, why)

    def _totals(self) -> list[Difference]:
        found = []
        for player, total in wrong_totals(self.bench(self.book).setup).items():
            why = diagnosis.working(account(self.ranked(self.book, "PTS"), 0, player))
            found.append(self._difference(player, "PTS", self.event.published.totals[player], total, why))
        teams = self.event.teams
        if teams and (members := teams.members):
            for player, total in members_in_doubt(members, teams.board_scoring).items():
                who, printed = members.players[player], members.published.totals[player]
                why = f"This player's results add up to {show(total)}; the team's score is taken from the results."
                found.append(Difference(who.id, who.name, "player's PTS", printed, total, why))
        return found

    def _values(self, each: Fit, reading: Reading) -> list[Difference]:
        wrong = [player for player, good in enumerate(each.printed.agrees(reading.values).tolist()) if not good]
        if not wrong:
            return []
        ranked = self.ranked(reading.book, reading.code.partition("#")[0])
        others, scores = self._under_other_rules(reading), ranked.columns[0].values.numbers()
        found = []
        for number, player in enumerate(wrong):
            published, why = each.printed.figures[player], ""
            if number < _EXPLAINED:
                worked = account(ranked, len(ranked.columns) - 1, player)
                why = diagnosis.working(worked) + diagnosis.cause(
                    worked, published or 0, player, others, scores[player]
                )
            found.append(
                self._difference(player, each.printed.column.label, published, reading.values.number(player), why)
            )
        return found

    def _under_other_rules(self, reading: Reading) -> list[tuple[str, Reading]]:
        editions = [book for book in fide.EDITIONS.values() if book.family == reading.book.family]
        return [(f"under {book.name}", self.under(reading, book)) for book in editions]

    def _places(self) -> tuple[list[Evidence], list[Difference]]:
        """The figures that the places follow, and the places that contradict them."""
        ranks, totals = self.event.published.ranks, self.event.published.totals
        points = self.ranked(self.book, "PTS").columns[0].values.numbers()
        score = Evidence(
            "PTS", [p if t is None else t for p, t in zip(points, totals, strict=True)] if totals else points, True
        )
        columns = [
            Evidence(
                f.printed.column.label,
                f.printed.figures,
                bool(f.readings) and f.under(self.book).step.tiebreak.code != "TPR",
            )
            for f in self.fits
        ]
        if not any(ranks):
            return [score, *(each for each in columns if each.trusted)], []
        used = self._listed_order() if self.listed else []
        if not used:
            encounter = Evidence("DE", (-self.ranked(self.book, "DE").place).tolist(), True)
            used, ignored = places.order_used(ranks, score, columns, encounter)
            if ignored:
                self.notes.append(f"The places do not follow {ignored}, so they are not checked against it.")
        labels = listed(each.label for each in used)
        self.notes += [f"The places are checked against {labels}."] if used else []
        due = places.places(ranks, [each.figures for each in used])
        why = f"Ordered by {labels}, this player is in place {{}}."
        return used, [
            self._difference(player, "rank", rank, place, why.replace("{}", str(place)))
            for player, (rank, place) in enumerate(zip(ranks, due, strict=True))
            if rank != place
        ]

    def _listed_order(self) -> list[Evidence]:
        """The order of the list. A file's own list is set aside if its places were plainly made some other way."""
        ranks, ranked = self.event.published.ranks, Ranked(self.bench_for_list.setup)
        used = [Evidence(column.step.code, (-column.after).tolist(), True) for column in ranked.columns]
        wrong = sum(a != b for a, b in zip(ranks, places.places(ranks, [used[-1].figures]), strict=True))
        if self.options.get("tiebreaks") or wrong <= max(4, len(ranks) // 4):
            return used
        self.notes.append(f"The places do not follow the file's own list, which would change {wrong} of them.")
        return []

    def _moves(self, evidence: Sequence[Evidence], readings: dict[str, Reading]) -> tuple[Move, ...]:
        """The places that change if these columns, and the score, take their computed values."""
        computed: dict[str, Figures] = {label: reading.values.numbers() for label, reading in readings.items()}
        if self.listed or not evidence:
            return ()
        computed["PTS"] = self.ranked(self.book, "PTS").columns[0].values.numbers()
        ranks = self.event.published.ranks or (None,) * len(self.event.players)
        before = places.places(ranks, [each.figures for each in evidence])
        after = places.places(ranks, [computed.get(each.label, each.figures) for each in evidence])
        moves = [
            Move(p.id, p.name, old, new)
            for p, old, new in zip(self.event.players, before, after, strict=True)
            if old and new and old != new
        ]
        return tuple(sorted(moves, key=lambda move: move.corrected))

    def _in_force(self) -> Rulebook | None:
        """The edition for the event's date, if some column fits another FIDE edition and not that one."""
        day, due = self.event.start_date, fide.in_force(self.event.start_date)
        stale = [each for each in self.found if each.readings and due.name not in each.books]
        stale = [each for each in stale if each.under(self.books[0]).book in fide.EDITIONS.values()]
        if not stale or self.books[0].family != due.family:
            return None
        editions = listed(dict.fromkeys(each.under(self.books[0]).book.name for each in stale))
        used = f"The table follows {editions} in {listed(each.printed.column.label for each in stale)}"
        older = stale[0].under(self.books[0]).book.name < due.name
        if day:
            self.notes.append(
                f"{used}, which was {'out of date' if older else 'not yet in force'}: on {day} the edition "
                f"was {due.name}."
            )
        else:
            self.notes.append(
                f"{used}. The file has no date; for an event that starts today, that edition is out of date."
            )
        return due
