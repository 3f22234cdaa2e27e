"""The public functions that change an event and keep it: `edit` and `save`."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Unpack, cast

from tiebreak.commands.declaring import AFund, AnEvent, OneSource, command
from tiebreak.commands.options import fund_text, with_options
from tiebreak.commands.sources import event_from, opened
from tiebreak.event.edits import Edit, Rename, SetDate, SetFund
from tiebreak.event.event import Event
from tiebreak.event.game_list import Game
from tiebreak.event.origin import SourceFile
from tiebreak.event.players import Player
from tiebreak.event.settings import Given, GivenToSave, Kind, Setting
from tiebreak.event.typed_entries import entrants_from, games_entered, games_removed
from tiebreak.messages.errors import misuse
from tiebreak.messages.notices import Notice, in_order, of_all, question
from tiebreak.prize_giving.fund_file import read_fund
from tiebreak.prize_giving.whole_event import check_sections
from tiebreak.ranking.defaults import resolved
from tiebreak.ranking.standings import evaluation
from tiebreak.ranking.tables import table_of
from tiebreak.reading import files
from tiebreak.reading.built import games_from, players_from
from tiebreak.saved import is_saved, is_season
from tiebreak.saved.envelope import SavedEvent, as_file
from tiebreak.saved.events import event_as_saved
from tiebreak.saved.seasons import opened_season, season_as_file
from tiebreak.season.table import Season, Series
from tiebreak.writers import saving

if TYPE_CHECKING:
    from tiebreak.reading.files import Table

_Games = Annotated["Iterable[Game] | Table", Setting(Kind.ANY)]


@command()
def edit(
    event: AnEvent,
    *,
    section: Annotated[str | int | None, Setting(Kind.NAME)] = None,
    players: Annotated["Iterable[Player | str] | Table", Setting(Kind.ANY)] = (),
    games: _Games = (),
    remove: _Games = (),
    name: Annotated[str | None, Setting(Kind.NAME)] = None,
    start_date: Annotated[date | None, Setting(Kind.DAY)] = None,
    fund: AFund = None,
    **options: Unpack[Given],
) -> Event:
    """The event with these changes, which its `undo()` takes back as one.

    `players` are added, or given the details that are stated. The games in `remove` go, and then each of `games` is
    added, or replaces the one that its players have in that round. `section` says where, if the event has several.
    """
    edited = event
    listed_games, removed = (
        games_from(() if games is None else games),
        games_from(() if remove is None else remove, "remove"),
    )
    if entrants := players_from(players)[0]:
        edited = edited.edited(entrants_from(edited.section(section, "section"), entrants), "players")
    if removed:
        edited = edited.edited(games_removed(edited.section(section, "section"), removed), "remove")
    if listed_games:
        edited = edited.edited(games_entered(edited.section(section, "section"), listed_games), "games")
    named = event.section(section, "section").key if section is not None and len(event.sections) > 1 else ""
    whole: list[Edit] = [Rename(named, name)] if name else []
    whole += [SetDate(named, date.fromordinal(start_date.toordinal()))] if start_date else []
    whole += [] if fund is None else [SetFund("", fund_text(fund))]
    edited = with_options(edited, options, section).edited(whole)
    return event.edited(chain.from_iterable(edited.history[len(event.history) :]))


@command("SavedEvent", "open.trf -t BH/C1,SB --penalty 7=1 -o open.tiebreak")
def save(
    event: Annotated[OneSource | Sequence[OneSource] | Series, Setting(Kind.SOURCES, "FILE")],
    output: Annotated[str | os.PathLike[str] | None, Setting(Kind.PATH)] = None,
    *,
    name: Annotated[str | None, Setting(Kind.NAME, "NAME", "The name to give the event.")] = None,
    fund: AFund = None,
    **options: Unpack[GivenToSave],
) -> SavedEvent:
    """Keep an event with its games, options, decisions, house rules and fund.

    Every command takes the saved event in place of a file. A newer file beside it takes the place of the one that it
    was read from.
    """
    sources = cast(list[Any], event)
    if isinstance(sources[0], Series):
        season = sources[0].season._replace(name=name or sources[0].season.name)
        result = SavedEvent(season_as_file(with_each_resolved(season)), sources[0].notices)
        inputs = [path for each in season.events for path in each.origin.paths]
        if output is not None:
            refuse_to_lose(output, season)
    else:
        kept = with_options(event_from(sources, options), options)
        changes: list[Edit] = [Rename("", name)] if name and name != kept.name else []
        changes += [] if fund is None or (text := fund_text(fund)) == kept.fund else [SetFund("", text)]
        kept, notices = with_defaults_resolved(kept.edited(changes))
        if kept.fund:
            check_sections(kept, read_fund(kept.fund))
        elif kept.has_rival_funds:
            raise misuse(question("rival-funds").set_by("fund"))
        result = SavedEvent(as_file(event_as_saved(kept, notices)), notices)
        opened(SourceFile("", result.content))  # never write what cannot be opened
        inputs = [*kept.origin.paths, files.name_of(fund or b""), files.name_of(cast(Any, options.get("rules")))]
    if output is not None:
        saving.save(output, result.content, tuple(inputs))
    return result


def refuse_to_lose(path: str | os.PathLike[str], season: Season) -> None:
    """A season goes over a saved file only if it was added to that file, or has all of its events."""
    if not Path(path).is_file() or not is_saved(old := files.load(path)):
        return
    held = {each.digest for event in season.events for each in event.origin.files}
    if is_season(old):
        kept = {each.digest for event in opened_season(old).events for each in event.origin.files}
        if SourceFile("", old).digest in season.grown_from or (kept and kept <= held):
            return
    raise misuse(question("season-would-overwrite", file=os.fspath(path)).set_by("output"))


def with_each_resolved(season: Season) -> Season:
    return season._replace(events=tuple(with_defaults_resolved(event)[0] for event in season.events))


def with_defaults_resolved(event: Event) -> tuple[Event, tuple[Notice, ...]]:
    """Also what its tables say. Ranking shows an unknown code now, and not on the day of a protest."""
    pinned, notices = {}, {}
    for section in (each for each in event.sections if each.has_results):
        with files.naming(section.source):
            table = table_of(section)
        notices[section.label] = table.notices
        if not section.is_standings_alone:
            pinned[section.key] = resolved(evaluation(table).prepared, section)
    return replace(event, resolved=pinned), in_order(of_all(notices))
