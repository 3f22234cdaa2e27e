"""The event under each rulebook, worked out as it is needed."""

from functools import cached_property

from tiebreak.event.section import Section
from tiebreak.event.settings import Options
from tiebreak.ranking.preparation import prepare_with
from tiebreak.ranking.printed_list.candidates import Candidate, RulebookView
from tiebreak.ranking.printed_list.places import Ranks
from tiebreak.ranking.standings import Ranked
from tiebreak.rulebooks import lookup
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import descriptors


class RulebookViews:
    """`presumed` is the view under the rulebook that the standings would use."""

    def __init__(self, source: Section, options: Options) -> None:
        self.source, self.options = source, options
        self.presumed = RulebookView(source, options | {"tiebreaks": "PTS"})
        self.section = self.presumed.prepared.section
        self._views = {self.presumed.prepared.book.name: self.presumed}
        self._rankings: dict[tuple[str, str | None], Ranked] = {}

    @property
    def ranks(self) -> Ranks:
        """The published places; None for a player who has none."""
        return self.section.published.ranks or (None,) * len(self.section.players)

    @property
    def suggested_book(self) -> Rulebook:
        """The one that the table's notation points to, or else the presumed one."""
        return lookup.RULEBOOKS.get(self.section.declared.looks_like or "", self.presumed.prepared.book)

    @cached_property
    def books(self) -> list[Rulebook]:
        possible = filter(self._could_govern, lookup.RULEBOOKS.values())
        return list({book.name: book for book in (*possible, self.presumed.prepared.book)}.values())

    def _could_govern(self, book: Rulebook) -> bool:
        if self.section.has_tables:
            return book.for_tables
        if book.for_table_games:
            return self.presumed.prepared.book.for_table_games
        return book.family != "olympiad" or bool(self.section.teams)

    @cached_property
    def candidates(self) -> list[Candidate]:
        return [view.candidate(step) for view in map(self.view, self.books) for step in view.printable_steps()]

    def view(self, book: Rulebook) -> RulebookView:
        if book.name not in self._views:
            self._views[book.name] = RulebookView(self.source, self.options | {"rules": book, "tiebreaks": "PTS"})
        return self._views[book.name]

    def ranked(self, book: Rulebook, codes: str | None = None) -> Ranked:
        """By these codes, or else by the list that was given or that the file states."""
        if (book.name, codes) not in self._rankings:
            options = self.options | {"rules": book}
            prepared = prepare_with(self.source, options | {"tiebreaks": codes} if codes else options)
            # Nobody is told where a trial ranking departs from the published one, so that is not worked out.
            self._rankings[book.name, codes] = Ranked(prepared._replace(is_published=False))
        return self._rankings[book.name, codes]

    def under(self, candidate: Candidate, book: Rulebook) -> Candidate:
        """The same tie-break under another rulebook."""
        view = self.view(book)
        return view.candidate(view.step(descriptors.parse(candidate.plain_code, book.family)))
