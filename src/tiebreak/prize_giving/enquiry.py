"""One entrant's question: why this prize, or why none?"""

from collections.abc import Sequence
from typing import NamedTuple

from tiebreak.event.names import name_key
from tiebreak.event.section import Section
from tiebreak.event.typed_decisions import in_several_sections
from tiebreak.messages.errors import UnknownPlayerError
from tiebreak.messages.words import quoted
from tiebreak.prize_giving.awards import Enquiry, Prizes


class Part(NamedTuple):
    """The prizes for which the players, the teams or the clubs of one section compete."""

    section: Section
    ranked: Section  # that section, or the players of its teams
    prizes: Prizes


def enquiry(parts: Sequence[Part], who: str, section: str | None) -> Enquiry:
    """A full name goes before a part of another's."""
    found, errors = [], []
    for part in (each for each in parts if section in (None, each.section.label)):
        try:
            found.append((part.section, part.prizes.enquire(who, None)))
        except UnknownPlayerError as error:
            errors.append(error)
    if not found:
        unknown = UnknownPlayerError(f"The fund has no prize for which {quoted(who)} competes.", "player")
        raise max(errors, key=lambda error: len(str(error)), default=unknown)  # the longest has a suggestion
    found = [each for each in found if name_key(each[1].name) == name_key(who)] or found
    if len(sections := list(dict.fromkeys(each for each, _ in found))) > 1:
        raise in_several_sections(who, sections, "event")
    return found[0][1]
