"""The public functions: one for each command. This is where paths become content."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any, Unpack, cast

from tiebreak import arguments
from tiebreak.arguments import OF_READ, OF_STANDINGS, RANKING, an_event, checked
from tiebreak.event.inspection import Inspection
from tiebreak.event.players import Player
from tiebreak.event.record import UNNAMED_LIST, PlayerList, Record, is_saved_event
from tiebreak.event.section import SYSTEMS, Section
from tiebreak.messages import limits
from tiebreak.messages.errors import InputError, OptionError, choose, misuse, whole_number
from tiebreak.messages.notices import question
from tiebreak.messages.words import without_controls
from tiebreak.ranking.options import EventOptions, Only, Options, Rules, Tiebreaks
from tiebreak.ranking.preparation import prepare
from tiebreak.ranking.standings import Ranked, Standings
from tiebreak.reading import files
from tiebreak.reading.corrections import corrections
from tiebreak.reading.files import Source, Table
from tiebreak.reading.formats import content_of, inspect_content, inspection_of, read_content, with_corrections_checked
from tiebreak.reading.native.unread import naming_the_program
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.saved.merging import stated, with_saved

# Start-up is most of a small run's time, so each function loads what only it needs.
if TYPE_CHECKING:
    from tiebreak.auditing.findings import Audit
    from tiebreak.calculators.buchholz import Buchholz
    from tiebreak.calculators.progressive import Progressive
    from tiebreak.calculators.sheets import Amount
    from tiebreak.calculators.tokens import Typed
    from tiebreak.event.game_list import Game
    from tiebreak.forecast.chances import Forecast
    from tiebreak.glossary.reference import Reference
    from tiebreak.prize_giving.awards import Prizes
    from tiebreak.ranking.compare import Comparison
    from tiebreak.ranking.explain import Explanation
    from tiebreak.writers.exports import Exportable


Tournament = Section


@checked()
def read(
    source: Source,
    *,
    encoding: str | None = None,
    players: Source | Sequence[Source] | None = None,
    event: str | int | None = None,
    teams: bool | None = None,
    name: str | None = None,
    column: str | Sequence[str] | None = None,
    means: str | Sequence[str] | None = None,
) -> Section:
    """Read a tournament from a path, bytes, a binary file, or a table such as a frame.

    `players` is a list of the players' details, or several that add up. `event` picks one of several in the file.
    `teams` says whether it is a team event, where the file leaves that open. `name` is what messages call the source.
    `column` gives columns their roles, as in "name=Pupil", and `means` says what text stands for, as in "Ghost=bye".
    """
    name = name or without_controls(files.name_of(source))
    with files.naming(name):
        data = files.load(source)
    lists = cast(list[Source], players or [])  # `checked` has made a list of them
    reading = stated({"encoding": encoding, "event": event, "teams": teams, "column": column, "means": means})
    paths = (files.name_of(source), *map(files.name_of, lists))
    record = Record(name, data, tuple(map(_player_list, lists)), reading, paths)
    if is_saved_event(data, name):
        from tiebreak.saved.reopening import reopened

        return reopened(record, _read)
    return _read(record)


def _player_list(source: Source) -> PlayerList:
    name = without_controls(files.name_of(source)) or UNNAMED_LIST
    with files.naming(name):
        return PlayerList(files.load(source), name)


def _read(record: Record) -> Section:
    name, encoding, event = record.name, record.reading.get("encoding"), record.reading.get("event")
    given = corrections(record.reading.get("column"), record.reading.get("means"), record.reading.get("teams"))
    with files.naming(name), naming_the_program(name):
        content = content_of(record.content, encoding)
        found = read_content(content, name, event, given)
    if found.published.mcmahon_scores:
        from tiebreak.ranking.go_absences import with_absences_valued

        found = with_absences_valued(found)
    headings = [each.heading for each in found.inspection.columns]
    if record.players:
        from tiebreak.reading.player_list import with_players

        found, more, names = with_players(found, record.players, encoding, given)
        headings += more
        given = given._replace(meanings={text: each for text, each in given.meanings.items() if text not in names})
    return with_corrections_checked(replace(found, record=record), content, headings, given)


@checked(OF_READ, source=arguments.event_or_source)
def inspect(source: Section | Source, **options: Any) -> Inspection:
    """How a file was read, and how each choice was reached. `options` are those of `read`.

    Where `read` would refuse a file that has some plan, this gives the plan, with the refusal as its `error`.
    """
    if isinstance(source, Section):
        return inspection_of(source)
    name = options.pop("name", None) or files.name_of(source)
    with files.naming(name):
        data = files.load(source)
    try:
        return inspection_of(read(data, name=name, **options))
    except InputError as error:
        if is_saved_event(data, name):
            raise
        given = corrections(options.get("column"), options.get("means"), options.get("teams"))
        with files.naming(name), naming_the_program(name):
            plan = inspect_content(content_of(data, options.get("encoding")), options.get("event"), given)
        return plan._replace(error=str(error))


@checked(players=arguments.as_given)
def tournament(
    games: "Iterable[Game] | Table",
    players: Iterable[Player | str] | Table = (),
    *,
    name: str = "",
    start_date: date | None = None,
    system: str | None = None,
    rounds: int | None = None,
    teams: bool = False,
) -> Section:
    """Build a tournament with no file. Games name their players by id; `rounds` is the number scheduled.

    Either list may be a frame or dictionaries, with the fields of `Game` or of `Player` as its columns.
    """
    from tiebreak.event.building import from_games
    from tiebreak.reading.built import games_from, players_from

    listed_games = games_from(games)
    entrants, notices = players_from(players, listed_games)
    event = from_games(listed_games, entrants, teams=teams)
    declared = event.declared._replace(
        system=system and choose(system, SYSTEMS, "system"),
        rounds=rounds and whole_number(rounds, "rounds", 1, limits.ROUNDS),
    )
    # A datetime is a date too, but does not compare as one.
    day = start_date and date.fromordinal(start_date.toordinal())
    return replace(event, name=name, start_date=day, declared=declared, notices=(*event.notices, *notices))


def _rulebook(rules: Rules) -> str | Rulebook:
    """A path is a house-rules file, and so is a name that ends in .toml."""
    if isinstance(rules, Rulebook) or (isinstance(rules, str) and not rules.lower().endswith(".toml")):
        return rules
    from tiebreak.reading.text import decode
    from tiebreak.rulebooks.house import parse_house_rules

    with files.naming(files.name_of(rules)):
        return parse_house_rules(decode(files.load(rules), None))


def _resolved(options: Options) -> Options:
    resolved, given = options.copy(), options.get("rules")
    resolved["rules"] = _rulebook(given) if given else None
    return resolved


def _ranked(event: Section, options: Options, only: Only | None = None, year: int | None = None) -> Ranked:
    options = _resolved(with_saved(event, options))
    with files.naming(event.source):
        prepared = prepare(event, options)
        if only or year is not None:
            from tiebreak.ranking.within_category import narrowed

            prepared = narrowed(prepared, only, year)
        return Ranked(prepared)


@checked(RANKING, event=an_event)
def standings(
    event: Section,
    *,
    only: Only | None = None,
    year: int | None = None,
    top: int | None = None,
    show: str | Sequence[str] | None = None,
    **options: Unpack[Options],
) -> Standings:
    """Rank the event.

    `only` counts places within a category, as in "sex=f", with ages counted in `year`. `top` keeps so many places,
    and `show` adds columns that decide nothing, as in "club,played,TPR".
    """
    ranked = _ranked(event, options, only, year)
    if not show:
        return Standings(ranked, top)
    from tiebreak.ranking.shown_columns import shown_columns

    return Standings(ranked, top, shown_columns(ranked.prepared, ranked.context, show))


@checked(RANKING, event=an_event)
def explain(
    event: Section,
    player: str | int,
    other: str | int | None = None,
    *,
    only: Only | None = None,
    year: int | None = None,
    **options: Unpack[Options],
) -> "Explanation":
    """Account for each of a player's numbers and, given `other`, for the order of the two."""
    from tiebreak.ranking.explain import explain

    event.require_games("An explanation")
    return explain(_ranked(event, options, only, year), player, other)


@checked(RANKING, event=an_event)
def audit(event: Section, **options: Unpack[Options]) -> "Audit":
    """Check the totals, places and tie-break columns that the event's file prints."""
    from tiebreak.auditing.audit import audit

    event.require_games("An audit")
    options = _resolved(with_saved(event, options))
    with files.naming(event.source):
        return audit(event, options)


@checked(RANKING, event=an_event, rules=arguments.rulebooks, tiebreaks=arguments.lists_of_codes)
def compare(
    event: Section,
    *,
    rules: Rules | Sequence[Rules] | None = None,
    tiebreaks: str | Sequence[Tiebreaks] | None = None,
    **options: Unpack[EventOptions],
) -> "Comparison":
    """Rank the event under several rulebooks, or by several lists; given neither, under each FIDE edition."""
    from tiebreak.ranking.compare import compare, variants

    event.require_games("A comparison")
    books: Sequence[Rules] = [rules] if isinstance(rules, str | os.PathLike | Mapping | Rulebook) else [*(rules or ())]
    lists = [tiebreaks] if isinstance(tiebreaks, str) else list(tiebreaks or ())
    return compare([standings(event, rules=book, tiebreaks=codes, **options) for book, codes in variants(books, lists)])


@checked(RANKING, event=an_event)
def whatif(
    event: Section,
    *,
    top: int = 3,
    player: str | int | None = None,
    assume: str | Sequence[str] = (),
    model: str | None = None,
    draw_rate: float | None = None,
    samples: int | None = None,
    seed: int = 0,
    pairings: Source | None = None,
    progress: Callable[[int, int], None] | None = None,
    only: Only | None = None,
    year: int | None = None,
    intentional_draws: bool = False,
    **options: Unpack[Options],
) -> "Forecast":
    """Each contender's chance of finishing in the `top` places once the open games are played.

    `assume` fixes results, as in "12:7=1-0". `progress` is called now and then with the scenarios done and their total.
    With `intentional_draws`, a table draws where that puts both players in for certain.
    `pairings` is the path or bytes of the next round's tables, for standings without games.
    """
    from tiebreak.forecast.forecast import Question, forecast

    if event.has_games and pairings is not None:
        raise OptionError("Pairings go with standings alone. This file has games: add the round to it.", "pairings")
    assumed = [assume] if isinstance(assume, str) else assume or ()
    asked = Question(top, player, assumed, model, draw_rate, samples, seed, only, year, intentional_draws)
    options = _resolved(with_saved(event, options))
    if not event.has_games:
        from tiebreak.forecast.posted import posted_forecast
        from tiebreak.reading.standings.pairings import read_pairings
        from tiebreak.reading.text import decode

        posted = None
        if pairings is not None:
            with files.naming(files.name_of(pairings) or "The pairings"):
                posted = read_pairings(decode(files.load(pairings), None), event)
        return posted_forecast(event, options, asked, posted)
    with files.naming(event.source):
        return forecast(event, options, asked, progress)


@checked(OF_STANDINGS, source=arguments.event_or_source)
def prizes(
    source: Section | Source,
    *,
    fund: Source | None = None,
    player: str | int | None = None,
    **options: Unpack[Options],
) -> "Prizes":
    """Who gets what from a `fund`, which is TOML or a dictionary. `player` asks why one won, or did not."""
    from tiebreak.prize_giving.enquiry import with_enquiry
    from tiebreak.prize_giving.fund import read_fund
    from tiebreak.prize_giving.sharing_out import share_out
    from tiebreak.reading.text import decode

    event = source if isinstance(source, Section) else read(source)
    if fund is None and event.record.fund:
        fund = event.record.fund.encode()
    if fund is None:
        raise misuse(question("no-fund").set_by("fund"))
    with files.naming(files.name_of(fund)):
        offered = read_fund(decode(files.load(fund), None))
    table = standings(event, **options)
    found = share_out(table, offered)
    return found if player is None else with_enquiry(found, table, event.players[event.find(player)])


@checked()
def export(table: "Exportable", format: str, *, explain: bool = False) -> bytes:
    """A result as a file's content: table, json, html or markdown; for lists also csv or xlsx; for standings also trf.

    With `explain`, standings come with each player's rounds and explanations, in html, markdown or table.
    """
    from tiebreak.writers.exports import written

    return written(table, format, explain=explain)


@checked()
def progressive(
    sheets: str | Sequence[str] = (),
    *,
    opponents: "Sequence[Typed] | None" = None,
    scoring: str | None = None,
    bye: "Amount | None" = None,
    half_bye: "Amount | None" = None,
    unplayed: str | None = None,
    cut_low: int | None = None,
    cut_high: int | None = None,
    from_round: int | None = None,
    reset: bool | None = None,
    preset: str | None = None,
) -> "Progressive":
    """The progressive, or cumulative, score of sheets such as "Ada: W W D L W"."""
    from tiebreak.calculators import presets, progressive

    given = {
        "sheets": [sheets] if isinstance(sheets, str) else sheets,
        "opponents": [opponents] if isinstance(opponents, str) else opponents or None,
        "scoring": scoring,
        "bye": bye,
        "half_bye": half_bye,
        "unplayed": unplayed,
        "cut_low": cut_low,
        "cut_high": cut_high,
        "from_round": from_round,
        "reset": reset,
    }
    return progressive.progressive(**presets.filled(presets.PROGRESSIVE, preset, given))


cumulative = progressive


@checked()
def buchholz(
    scores: "Typed | None" = None,
    *,
    dummy: "Typed | None" = None,
    results: "Typed | None" = None,
    score: "Amount | None" = None,
    rounds: int | None = None,
    scoring: str | None = None,
    bye: "Amount | None" = None,
    half_bye: "Amount | None" = None,
    cut_low: int | None = None,
    cut_high: int | None = None,
    preset: str | None = None,
) -> "Buchholz":
    """Full, cut, median and Modified Median Buchholz from the opponents' scores."""
    from tiebreak.calculators import buchholz, presets

    given = {
        "scores": scores,
        "dummy": dummy,
        "results": results,
        "score": score,
        "rounds": rounds,
        "scoring": scoring,
        "bye": bye,
        "half_bye": half_bye,
        "cut_low": cut_low,
        "cut_high": cut_high,
    }
    return buchholz.buchholz(**presets.filled(presets.BUCHHOLZ, preset, given))


@checked(name=arguments.rulebook)
def rules(name: Rules | None = None) -> "Reference":
    """Describe every rulebook and code, or the one that is named."""
    from tiebreak.glossary.reference import reference

    return reference(_rulebook(name) if name else None)
