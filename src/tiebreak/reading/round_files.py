"""Files that each hold some rounds of one event."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from tiebreak.event.joining import are_one_field
from tiebreak.event.names import name_key
from tiebreak.reading.event_choice import EventInFile


class Part(NamedTuple):
    file: int  # its position among the files
    names: set[tuple[str, ...]]
    rounds: set[int]
    round_by_name: int | None  # where only the file's name gives it


def groups_of(names: Sequence[str], events: Sequence[Sequence[EventInFile]]) -> list[list[Part]]:
    """The files that have players in common and different rounds, each group in the order of its rounds."""
    groups: list[list[Part]] = []
    for at, (name, own) in enumerate(zip(names, events, strict=True)):
        if len(names) > 1 and len(own) == 1 and (part := _part(at, name, own[0])):
            fitting = [group for group in groups if _belongs(part, group)]
            if fitting:
                fitting[0].append(part)
            else:
                groups.append([part])
    return [sorted(group, key=lambda part: min(part.rounds)) for group in groups if len(group) > 1]


def _part(at: int, name: str, event: EventInFile) -> Part | None:
    """A file of one round with no number may have it in its name, as round3.csv does."""
    seats = event.seats()
    names, rounds = {name_key(player) for _, player in seats}, {round_ for round_, _ in seats}
    numbers = re.findall("[0-9]+", PurePath(name).stem)
    if rounds == {None} and len(set(seats)) == len(seats) and numbers and len(numbers[-1]) <= 2:
        return Part(at, names, {int(numbers[-1])}, int(numbers[-1]))
    return Part(at, names, set(filter(None, rounds)), None) if rounds and None not in rounds else None


def _belongs(part: Part, group: list[Part]) -> bool:
    is_new = all(part.rounds.isdisjoint(each.rounds) for each in group)
    return is_new and any(are_one_field(part.names, each.names) for each in group)
