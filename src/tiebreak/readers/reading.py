"""From a file's content to a Tournament. The format is recognised by content, never by name."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tiebreak.model import limits
from tiebreak.model.errors import InputError, LimitError
from tiebreak.model.scoring import CHESS
from tiebreak.model.totals import disagreements
from tiebreak.model.tournament import Tournament
from tiebreak.readers.event_choice import EventInFile, pick
from tiebreak.readers.text import decode, lines_of
from tiebreak.readers.trf.reader import read_trf
from tiebreak.readers.trf.records import is_trf, split_events

# TRF is the format of large events and of scripts, so the other readers are loaded only when it is not that.
if TYPE_CHECKING:
    from tiebreak.readers.containers.grid import Grid

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_HEAD = 30_000
_UNKNOWN = (
    "No tournament was found. A file can be a TRF, a PGN, a crosstable with a name column and a column for each round "
    "or opponent, or a list of games headed Round, White, Black, Result. Standings without the games are not enough."
)


def read_content(
    data: bytes, source: str, encoding: str | None, event: str | int | None, teams: bool | None
) -> Tournament:
    """Where text can be cut into cells in several ways, the first way that proves consistent is taken."""
    errors = []
    try:
        for events in _events(data, encoding, teams):
            try:
                if events:
                    return _finished(pick(events, event).read(), source, teams)
            except InputError as error:
                errors.append(error)
    except (InputError, LimitError) as error:
        raise (errors[0] if errors else error) from None
    raise errors[0] if errors else InputError(_UNKNOWN)


def _finished(event: Tournament, source: str, teams: bool | None) -> Tournament:
    if teams and not event.teams:
        raise InputError(
            "--teams needs a team TRF or match scores such as 2½-1½, and this file has single games.", "teams"
        )
    scoring, totals = event.declared.scoring or CHESS, event.published.totals
    confirmed = bool(totals) and not event.adjustments and not disagreements(event.cards, scoring, totals)
    return replace(event, source=source, published=event.published._replace(totals_confirmed=confirmed))


def read_players(event: Tournament, data: bytes, encoding: str | None) -> Tournament:
    from tiebreak.readers.tables.roster import read_roster, with_roster

    for grids in _grids(data, _text(data, encoding)):
        for grid in grids:
            if roster := read_roster(grid):
                return with_roster(event, roster)
    raise InputError("No list of players was found. It needs a heading such as number, name, rating.", "players")


def _text(data: bytes, encoding: str | None) -> str | None:
    if data.startswith(_WORKBOOKS):
        return None
    if data.startswith(b"%PDF"):
        raise InputError("A PDF cannot be read. Copy the table from it as text, or use the results page or the TRF.")
    text = decode(data, encoding)
    if not text.strip():
        raise InputError("The file is empty.")
    limits.at_most(max(text.count("\n"), text.count("\r")), limits.LINES, "lines")
    return text


def _events(data: bytes, encoding: str | None, teams: bool | None) -> Iterator[list[EventInFile]]:
    text = _text(data, encoding)
    if text and is_trf(text):
        yield [
            EventInFile(records.value("012"), partial(read_trf, records, teams))
            for records in split_events(lines_of(text))
        ]
        return
    from tiebreak.readers import pgn
    from tiebreak.readers.tables.events import events_in

    if text and pgn.is_pgn(text):
        yield pgn.events_in(text)
        return
    if text and len(text) > 10 * _HEAD and "<" not in text[:_HEAD]:
        # Trying every way of cutting a long text is slow, so its start must show some table first.
        with suppress(InputError):
            if not any(events_in(grids, teams) for grids in _grids(data, text[:_HEAD])):
                return
    for grids in _grids(data, text):
        yield events_in(grids, teams)


def _grids(data: bytes, text: str | None) -> Iterator[list["Grid"]]:
    """Each way of seeing the file as grids, the likeliest first."""
    from tiebreak.readers.containers.aligned import aligned_grids
    from tiebreak.readers.containers.delimited import delimited_grid, separators
    from tiebreak.readers.containers.go_results import go_grid, is_go_results

    if text is None:
        from tiebreak.readers.containers.workbook import workbook_grids

        yield workbook_grids(data)
        return
    if re.search(r"(?i)<(?:tr|pre)[\s>]", text) and re.search(r"(?i)</(?:t[dhr]|table|pre)>", text):
        from tiebreak.readers.containers.html import html_content

        grids, preformatted = html_content(text)
        yield grids
        text = preformatted if text.lstrip().startswith("<") else text
    if is_go_results(text):
        yield [go_grid(text)]
    for separator in separators(text):
        yield [delimited_grid(text, separator)]
    for grid in aligned_grids(text):
        yield [grid]
