"""The event under each rulebook, worked out as it is needed."""

from functools import cached_property

from tiebreak.analysis.audit.readings import Bench, Reading
from tiebreak.analysis.options import Options
from tiebreak.analysis.preparation import prepare
from tiebreak.analysis.standings import Ranked
from tiebreak.model.tournament import Tournament
from tiebreak.rulebooks import lookup
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import descriptors


class Benches:
    def __init__(self, source: Tournament, options: Options) -> None:
        self.source, self.options = source, options
        self.home = Bench(source, options | {"tiebreaks": "PTS"})
        self.event = self.home.prepared.event
        self._benches = {self.home.prepared.book.name: self.home}
        self._rankings: dict[tuple[str, str | None], Ranked] = {}

    @cached_property
    def books(self) -> list[Rulebook]:
        return list({book.name: book for book in (*lookup.RULEBOOKS.values(), self.home.prepared.book)}.values())

    @cached_property
    def readings(self) -> list[Reading]:
        return [reading for book in self.books for reading in self.bench(book).readings()]

    def bench(self, book: Rulebook) -> Bench:
        if book.name not in self._benches:
            self._benches[book.name] = Bench(self.source, self.options | {"rules": book, "tiebreaks": "PTS"})
        return self._benches[book.name]

    def ranked(self, book: Rulebook, codes: str | None = None) -> Ranked:
        """By these codes, or else by the list that was given or that the file states."""
        if (book.name, codes) not in self._rankings:
            options = self.options | {"rules": book}
            self._rankings[book.name, codes] = Ranked(
                prepare(self.source, options | {"tiebreaks": codes} if codes else options)
            )
        return self._rankings[book.name, codes]

    def under(self, reading: Reading, book: Rulebook) -> Reading:
        """The same tie-break under another rulebook."""
        bench = self.bench(book)
        return bench.reading(bench.step(descriptors.parse(reading.code.partition("#")[0], book.family)))
