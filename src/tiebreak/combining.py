"""The public functions that add up individual results, and so may read many files or sections."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import Any

from tiebreak import api
from tiebreak.arguments import OF_STANDINGS, checked, events_or_sources, text
from tiebreak.club_teams import clubs as club_teams
from tiebreak.club_teams.clubs import ClubRules, Clubs
from tiebreak.event.numbers import as_number
from tiebreak.event.section import Section
from tiebreak.messages import limits
from tiebreak.messages.errors import InputError, OptionError
from tiebreak.messages.figures import Number
from tiebreak.ranking.adding_up import finishes
from tiebreak.ranking.spellings import Meanings
from tiebreak.ranking.standings import Standings, evaluation
from tiebreak.reading import READING, files
from tiebreak.reading.corrections import corrections
from tiebreak.reading.files import Source
from tiebreak.season import series as seasons
from tiebreak.season.decisions_by_event import options_for_each
from tiebreak.season.people import handle
from tiebreak.season.table import Series, SeriesRules

Event = Section | Source | tuple[str, bytes]  # the pair is a name, and a file's content


@checked((*READING, *OF_STANDINGS), source=events_or_sources, score=text)
def clubs(
    source: Event | Sequence[Event],
    *,
    best: int = 4,
    by: str = "club",
    minimum: int = 1,
    reserve: str | Sequence[str] = (),
    score: str = "points",
    ties: str | Sequence[str] = "us",
    year: int | None = None,
    **options: Any,
) -> Clubs:
    """Rank the schools, clubs or federations of an individual event by their `best` players.

    Each section of a file, or of a list, is ranked by itself. `reserve` keeps seats, as in "sex=f" or "2:sex=f".
    `options` are those of `read` and of `standings`.
    """
    rules = club_teams.checked(ClubRules(best, by, minimum, reserve or (), score, ties, year))
    tables, labels = _ranked(source, options)
    saved = {text: meaning for table in tables for text, meaning in _saved_meanings(table).items()}
    return club_teams.clubs(tables, labels, rules, Meanings(saved | _meanings(options)))


@checked((*READING, *OF_STANDINGS), events=events_or_sources)
def series(
    events: Event | Sequence[Event],
    *,
    points: str | Sequence[Number | float] | None = None,
    outright: str | Number | float | None = None,
    sharing: str = "equal",
    best: int | None = None,
    minimum: int = 1,
    only: str | Sequence[str] = (),
    ties: str | Sequence[str] = "FIRSTS,DISCARD",
    year: int | None = None,
    **options: Any,
) -> Series:
    """Add up a season: `points` for each place, as in "12,10,8", or else the game points.

    `options` are those of `read` and of `standings`, and apply to every event. `means` also says who is who.
    """
    win = None if outright is None else as_number(outright, "outright", "outright")
    rules = SeriesRules(seasons.place_points(points), win, sharing, best, minimum, only or (), ties, year)
    rules = seasons.checked(rules)
    tables, labels = _ranked(events, options)
    given = _meanings(options)
    return seasons.series(tables, labels, rules, Meanings(_saved_names(tables, Meanings(given)) | given))


def _meanings(options: Mapping[str, Any]) -> dict[str, str]:
    return dict(corrections(None, options.get("means"), None).meanings)


def _saved_meanings(table: Standings) -> dict[str, str]:
    return _meanings(evaluation(table).prepared.section.record.reading)


def _saved_names(tables: Sequence[Standings], given: Meanings) -> dict[str, str]:
    """What was saved about a name holds for that event's entry alone: in another, B. Cole may be somebody else."""
    names = {}
    for at, table in enumerate(tables):
        if saved := Meanings(_saved_meanings(table)):
            for finish in finishes(table):
                name = finish.row.name
                if saved.covers(name) and not given.covers(name):
                    names[name if saved.keeps_apart(name) else handle(finish, at)] = saved.meant(name)
    return names


def _ranked(given: Event | Iterable[Event], options: dict[str, Any]) -> tuple[list[Standings], list[str]]:
    """The standings of each event, and what to call it."""
    is_one = isinstance(given, Section | str | bytes | os.PathLike) or hasattr(given, "read")
    sources: list[Any] = [given] if is_one else list(given)  # type: ignore[arg-type]
    if not sources:
        raise OptionError("Give at least one event.", "file")
    limits.at_most(len(sources), limits.EVENTS, "events")
    reading = {name: value for name, value in options.items() if name in READING}
    ranking = {name: value for name, value in options.items() if name not in READING}
    events: list[Section] = []
    names, filenames, entries = [], [], 0
    for source in sources:
        for section, event in _sections(source, reading):
            entries += len(event.players)
            limits.at_most(len(events) + 1, limits.EVENTS, "events")
            limits.at_most(entries, limits.ENTRIES, "entries in all the events")
            events.append(event)
            filenames.append(PurePath(event.source).name)
            names.append(section or event.name or filenames[-1] or f"Event {len(events)}")
    each = options_for_each(events, ranking, Meanings(_meanings(options)))
    tables = [api.standings(event, **own) for event, own in zip(events, each, strict=True)]
    apart = filenames if len(set(filenames)) == len(filenames) else range(1, len(names) + 1)
    labels = [name if names.count(name) == 1 else f"{name} ({tag})" for name, tag in zip(names, apart, strict=True)]
    return tables, labels


def _sections(source: Event, reading: dict[str, Any]) -> Iterator[tuple[str, Section]]:
    """The event of a file or, where `read` would ask which, each of them with its name."""
    if isinstance(source, Section):
        yield "", source
        return
    if isinstance(source, tuple):
        name, data = source
    else:
        name = files.name_of(source)
        with files.naming(name):
            data = files.load(source)
    try:
        yield "", api.read(data, name=name, **reading)
    except InputError as error:
        if not error.notice or error.notice.code != "several-events":
            raise
        sections = api.inspect(data, name=name, **reading).events
        limits.at_most(len(sections), limits.EVENTS, "events")
        for number, section in enumerate(sections, 1):
            picked: dict[str, Any] = {**reading, "event": number}
            yield section, api.read(data, name=name, **picked)
