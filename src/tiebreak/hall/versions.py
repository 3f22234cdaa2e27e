"""One version of a followed file: its content, read and ranked."""

import time
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

import tiebreak
from tiebreak.commands.options import with_options
from tiebreak.commands.sources import event_from, origin_of
from tiebreak.event.event import Event
from tiebreak.event.games import Games
from tiebreak.event.origin import SourceFile
from tiebreak.event.section import Section
from tiebreak.event.settings import READING
from tiebreak.hall.advice import cause_of
from tiebreak.messages import limits
from tiebreak.messages.errors import InputError, TiebreakError, whole_number
from tiebreak.messages.notices import Notice, note
from tiebreak.prize_giving.fund import Fund
from tiebreak.prize_giving.fund_file import read_fund
from tiebreak.ranking.tables import table_of
from tiebreak.reading import files
from tiebreak.reading.corrections import corrections_for
from tiebreak.reading.player_list import with_players
from tiebreak.reading.text import decode, lines_of
from tiebreak.reading.trf.records import is_trf

# The refusals that a file gets while it is being set up: entrants, headings or pairings, with no results to read.
_NO_GAMES_YET = {
    "no-tournament",
    "table-not-understood",
    "heading-only",
    "no-result-column",
    "no-opponents",
    "standings-only",
}
_NOBODY = Section((), Games.none(0))


class Settings(NamedTuple):
    """What the arbiter says beside the file."""

    name: str  # of the file alone: visitors see messages, so they name no folder
    reading: Mapping[str, Any]
    ranking: Mapping[str, Any]
    rounds: int | None = None
    fund: Fund | None = None
    event: Event | None = None  # the page's, whose edits hold for every save of the file
    seen: bytes = b""  # the save that the page's event stands for as it is

    @classmethod
    def of(cls, name: str, options: Mapping[str, Any]) -> "Settings":
        reading = {key: value for key, value in options.items() if key in READING}
        ranking = {key: value for key, value in options.items() if key not in (*READING, "rounds", "fund")}
        if ranking.get("rules"):
            tiebreak.rules(ranking["rules"])  # a slip is refused now, and not when round 1 has results
        return cls(name, reading, ranking, fund=_fund(options.get("fund"))).with_rounds(options.get("rounds"))

    def with_rounds(self, rounds: object) -> "Settings":
        return self._replace(rounds=None if rounds is None else whole_number(rounds, "rounds", 1, limits.ROUNDS))


class Version(NamedTuple):
    """Of one section. The file's is that of its first, which has them all in `sections`."""

    data: bytes
    event: Section
    table: tiebreak.Standings | None  # None until a game has a result
    fund: Fund | None
    read_at: str
    unread: Notice | None = None  # why no games were found
    whole: Event = Event(())
    sections: tuple["Version", ...] = ()

    @property
    def parts(self) -> tuple["Version", ...]:
        return self.sections or (self,)

    @property
    def digest(self) -> str:
        return sha256(self.data).hexdigest()


def version_of(data: bytes, settings: Settings) -> Version:
    now = time.strftime("%H:%M")
    try:
        event = _event_in(data, settings)
    except InputError as error:
        if not _is_being_set_up(data, error, settings):
            raise
        unread = note("hall-no-games", **cause_of(error))
        return Version(data, _entrants(data, settings), None, settings.fund, now, unread)
    if settings.rounds:
        sections = (replace(each, declared=each.declared._replace(rounds=settings.rounds)) for each in event.as_read)
        event = replace(event, as_read=tuple(sections))
    event = with_options(event, settings.ranking)
    fund = settings.fund or (read_fund(event.fund) if event.fund else None)
    only, year = settings.ranking.get("only"), settings.ranking.get("year")
    with files.naming(settings.name):
        tables = [table_of(each, only, year) if each.has_results else None for each in event.sections]
    parts = [
        Version(data, each, table, fund, now, whole=event) for each, table in zip(event.sections, tables, strict=True)
    ]
    return parts[0]._replace(sections=tuple(parts)) if len(parts) > 1 else parts[0]


def _event_in(data: bytes, settings: Settings) -> Event:
    if settings.event is None:
        return tiebreak.read(data, name=settings.name, **settings.reading)
    if data == settings.seen or any(data == each.content for each in settings.event.origin.files):
        return settings.event
    return event_from([settings.event, (settings.name, data)], {})


def nothing_shown() -> Version:
    return Version(b"", _NOBODY, None, None, time.strftime("%H:%M"))


def _fund(source: files.Source | None) -> Fund | None:
    if source is None:
        return None
    with files.naming(files.name_of(source)):
        return read_fund(decode(files.load(source), None))


def _is_being_set_up(data: bytes, error: InputError, settings: Settings) -> bool:
    if error.notice:
        return error.notice.code in _NO_GAMES_YET
    try:
        text = decode(data, settings.reading.get("encoding"))
    except InputError:
        return False
    return not text.strip() or (is_trf(text) and not any(line.startswith("001") for line in lines_of(text)))


def _entrants(data: bytes, settings: Settings) -> Section:
    """The file as a list of players, if it is one."""
    reading = settings.reading
    try:
        given = corrections_for(origin_of(reading))
        return with_players([_NOBODY], [SourceFile("", data)], reading.get("encoding"), given).sections[0]
    except TiebreakError:
        return _NOBODY
