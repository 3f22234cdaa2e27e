"""Every way of computing a column, and how well each reproduces a printed one."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.exact import Values
from tiebreak.engine.steps import Needs, Step, Tiebreak
from tiebreak.event.section import ROUND_ROBIN, Section
from tiebreak.event.settings import Options
from tiebreak.ranking import criteria
from tiebreak.ranking.preparation import PreparedSection, prepare_with
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import catalogue
from tiebreak.tiebreaks.descriptors import Descriptor

_CUTS: tuple[dict[str, int], ...] = ({}, {"C": 1}, {"C": 2}, {"M": 1}, {"M": 2})
_STAND_INS = ({"U": 1400}, {"U": 1000})  # for unrated players: FIDE's lowest rating since 2024, and before


class Candidate(NamedTuple):
    """A tie-break under a rulebook, which a printed column may be."""

    step: Step
    book: Rulebook
    values: Values  # [player]

    @property
    def code(self) -> str:
        return self.step.code

    @property
    def plain_code(self) -> str:
        """Without the number of a code that is listed again: DE for DE#2."""
        return self.code.partition("#")[0]


class RulebookView:
    """One rulebook's view of the event."""

    def __init__(self, section: Section, options: Options) -> None:
        self.prepared: PreparedSection = prepare_with(section, options)
        self.context = Context(self.prepared.ledger())

    def candidate(self, step: Step) -> Candidate:
        # A context of its own keeps the terms of hundreds of candidates from piling up.
        with Context(self.context.ledger) as context:
            values = step.calculate(context).values
        return Candidate(step, self.prepared.book, values.at(np.arange(self.context.ledger.players), 0, 0))

    def step(self, descriptor: Descriptor) -> Step:
        return criteria.step_for(descriptor, self.prepared.section, self.prepared.book, self.prepared.options)

    def printable_steps(self) -> Iterator[Step]:
        """Every tie-break and variant that a table of this event might print."""
        section, family = self.prepared.section, self.prepared.book.family
        partly_rated = len({bool(player.rating) for player in section.players}) > 1
        for tiebreak in catalogue.TIEBREAKS:
            if self._could_be_printed(tiebreak, family):
                needs_stand_in = partly_rated and self.step(Descriptor(tiebreak, None, {})).unrated is None
                steps = map(self.step, _variants(tiebreak, bool(section.teams), needs_stand_in))
                yield from (step for step in steps if not criteria.lacking(step, section))

    def _could_be_printed(self, tiebreak: Tiebreak, family: str) -> bool:
        teams = bool(self.prepared.section.teams)
        is_no_result = "R" in tiebreak.options and not tiebreak.needs & Needs.SCORES  # a rating or a pairing number
        if not tiebreak.value or is_no_result or tiebreak.needs & (Needs.RATINGS if teams else Needs.TEAMS):
            return False
        if tiebreak.needs & Needs.SWISS and "F" in tiebreak.options and self.prepared.basis.system == ROUND_ROBIN:
            return False
        if not tiebreak.at_tables and self.prepared.section.has_tables:
            return False
        if tiebreak.code == "PCT":  # tables print it beside the score, not to break ties
            return False
        # Counts of a player's own results mean the same in every game.
        universal = not tiebreak.reach and not tiebreak.needs & (Needs.RATINGS | Needs.ROUND_ORDER)
        return tiebreak.family == family or (universal and tiebreak.family in ("fide", "programs"))


def _variants(tiebreak: Tiebreak, teams: bool, needs_stand_in: bool) -> Iterator[Descriptor]:
    flags = [{letter: 1} for letter in "PF" if letter in tiebreak.options]
    stand_ins = _STAND_INS if needs_stand_in and "U" in tiebreak.options else ()
    for score in (None, *tiebreak.team_scores[1:]) if teams else (None,):
        for more in ({}, *flags, *stand_ins):
            for cuts in _CUTS if "C" in tiebreak.options else _CUTS[:1]:
                yield Descriptor(tiebreak, score, cuts | more)
