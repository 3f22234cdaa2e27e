"""The files that pairing programs keep for themselves. Each reader is loaded only for its own files."""

import re

from tiebreak.reading.event_choice import EventInFile

_HEAD = 20_000  # characters, in which a file shows whose it is


def events_in(text: str) -> list[EventInFile] | None:
    """None if the text is no program's own file."""
    head = text[:_HEAD].lstrip()
    if re.match(r'\{\s*"', head) and re.search(r'"(?:Overview|Sections)"\s*:', head):
        from tiebreak.reading.native import swisssys

        return swisssys.events_in(text)
    if not head.startswith("<"):
        return None
    if re.search(r"<Tournament\b", head) and re.search(r"saveDT=|firstName=|<TournamentParameterSet", head):
        from tiebreak.reading.native import opengotha

        return opengotha.events_in(text)
    if re.search(r"<tournament\b[^<>]*\b(?:gametype|stage)=", head):
        from tiebreak.reading.native import tom

        return tom.events_in(text)
    return None
