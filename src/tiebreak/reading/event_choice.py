"""Choosing among the events of one file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tiebreak.event.inspection import Inspection
from tiebreak.event.section import Section
from tiebreak.messages.errors import refusal
from tiebreak.messages.notices import Notice, question

_MOST_LISTED = 20


class EventInFile(NamedTuple):
    """An event, which is only built if it is the one that is wanted."""

    name: str
    read: Callable[[], Section]
    plan: Callable[[], Inspection]  # how it is to be read, even if that fails
    is_default: bool = False


def pick(events: Sequence[EventInFile], wanted: str | int | None) -> EventInFile:
    """The event with this number, name or unique part of a name."""
    if wanted is None:
        choices = [events if len(events) == 1 else [event for event in events if event.is_default]]
    else:
        word = str(wanted).strip().casefold()
        choices = [
            [event for number, event in enumerate(events, 1) if str(number) == word],
            [event for event in events if event.name.casefold() == word],
            [event for event in events if word in event.name.casefold()],
        ]
    for fitting in choices:
        if len(fitting) == 1:
            return fitting[0]
    raise refusal(_which_event(events, wanted))


def _which_event(events: Sequence[EventInFile], wanted: str | int | None) -> Notice:
    shown = list(enumerate(events[:_MOST_LISTED], 1))
    names = "; ".join(f"{number}: {event.name or 'unnamed'}" for number, event in shown)
    doubt = question(
        "several-events" if wanted is None else "no-such-event",
        events=names,
        wanted=wanted,
        names=[event.name for _, event in shown],
    )
    return doubt.set_by("event", *(str(number) for number, _ in shown))
