"""The rulebooks and codes, described from their own declarations."""

from typing import NamedTuple

from tiebreak.analysis.rules_used import Json
from tiebreak.model.errors import OptionError, quoted, suggestion
from tiebreak.rulebooks import lookup
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import catalogue, descriptors
from tiebreak.tiebreaks.descriptors import MODIFIERS, Descriptor


class RulebookEntry(NamedTuple):
    name: str
    title: str
    summary: str
    evidence: str
    scoring: str
    lists: dict[str, str]


class CodeEntry(NamedTuple):
    code: str
    name: str
    family: str
    article: str
    meaning: str
    modifiers: tuple[str, ...]


class Reference(NamedTuple):
    rulebooks: tuple[RulebookEntry, ...]
    tiebreaks: tuple[CodeEntry, ...]
    modifiers: dict[str, str]

    def as_json(self) -> Json:
        return {
            "rulebooks": [entry._asdict() for entry in self.rulebooks],
            "tiebreaks": [entry._asdict() for entry in self.tiebreaks],
            "modifiers": self.modifiers,
            "notices": [],
        }


def reference(name: str | Rulebook | None = None) -> Reference:
    """Everything; or one rulebook with its codes; or one code."""
    books, codes = list(lookup.RULEBOOKS.values()), [Descriptor(each, None, {}) for each in catalogue.TIEBREAKS]
    if isinstance(name, Rulebook) or (name and name.strip().lower() in lookup.RULEBOOKS):
        book = lookup.rulebook(name)
        listed = {item.tiebreak for item in descriptors.parse_list(",".join(_lists(book).values()), book.family)}
        books, codes = [book], [c for c in codes if c.tiebreak.family == book.family or c.tiebreak in listed]
    elif name:
        try:
            found = [descriptors.parse(name, "fide")]
        except OptionError:
            near = suggestion(name, [*lookup.RULEBOOKS, *(word for c in codes for word in (c.code, c.name))])
            raise OptionError(f"Unknown rulebook or tie-break {quoted(name)}.{near}", "name") from None
        books, codes = [], [c for c in codes if c.code == found[0].code] or found
    letters = {letter for code in codes for letter in code.tiebreak.options + "V" * (code.tiebreak.family == "fide")}
    return Reference(
        tuple(RulebookEntry(b.name, b.title, b.summary, b.evidence, str(b.scoring), _lists(b)) for b in books),
        tuple(map(_code_entry, codes)),
        {f"/{form}": meaning for letter, (form, meaning) in MODIFIERS.items() if letter in letters},
    )


def _lists(book: Rulebook) -> dict[str, str]:
    if book.house.tiebreaks is not None:
        return {"swiss": book.house.tiebreaks}
    lists = {"swiss": book.swiss, "round-robin": book.round_robin, "teams": book.teams}
    return {system: codes for system, codes in lists.items() if codes}


def _code_entry(item: Descriptor) -> CodeEntry:
    tiebreak = item.tiebreak
    modifiers = (*(f"/{MODIFIERS[letter][0]}" for letter in tiebreak.options), *(f":{s}" for s in tiebreak.team_scores))
    return CodeEntry(item.code, item.name, tiebreak.family, tiebreak.article, item.meaning, modifiers)
