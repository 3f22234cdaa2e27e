"""Choosing among the events of one file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tiebreak.model.errors import InputError, quoted
from tiebreak.model.tournament import Tournament


class EventInFile(NamedTuple):
    """An event in a file, which is only read if it is the one that is wanted."""

    name: str
    read: Callable[[], Tournament]


def pick(events: Sequence[EventInFile], wanted: str | int | None) -> EventInFile:
    """The event with this number, name or unique part of a name."""
    if wanted is None and len(events) == 1:
        return events[0]
    word = str(wanted).strip().casefold()
    for fitting in (
        [event for number, event in enumerate(events, 1) if str(number) == word],
        [event for event in events if event.name.casefold() == word],
        [event for event in events if word in event.name.casefold()],
    ):
        if wanted is not None and len(fitting) == 1:
            return fitting[0]
    names = "; ".join(f"{number}: {event.name or 'unnamed'}" for number, event in enumerate(events[:20], 1))
    problem = "The file holds several events" if wanted is None else f"{quoted(wanted)} is not one event of the file"
    raise InputError(f"{problem} ({names}). Pick one by its number or name with --event.", "event")
