"""Standings alone: a table of names and points in final order, with no games."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tiebreak.event.games import Games
from tiebreak.event.inspection import PROVED
from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.published import Published
from tiebreak.event.section import Declared, Section
from tiebreak.messages import limits
from tiebreak.messages.errors import fault_at, refusal
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, note, question
from tiebreak.messages.words import say, say_as
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.corrections import PLAYER_DETAILS, Corrections
from tiebreak.reading.crosstables.players import detail_columns, players_in
from tiebreak.reading.crosstables.printed import as_ranks, printed_columns, printed_ranks, sure_ranks
from tiebreak.reading.crosstables.rows import name_columns
from tiebreak.reading.cutting import CUT_AT_SPACES, PASTED, corrected_tables
from tiebreak.reading.event_choice import EventInFile
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Attempt, Column, Plan, column
from tiebreak.reading.receipt import Use, rows_unused
from tiebreak.reading.recipe import STANDINGS
from tiebreak.reading.standings.match_records import is_record_heading, with_points
from tiebreak.reading.standings.posted_names import without_pronouns
from tiebreak.reading.standings.round_points import RoundPoints, Sheet, round_columns, round_points
from tiebreak.reading.standings.rows import player_rows, with_rows_below
from tiebreak.reading.standings.signs_of_games import has_results, may_hold_games, shows_games
from tiebreak.reading.standings.stacked import stacked_grid
from tiebreak.reading.standings.typed import typed_grid
from tiebreak.reading.standings.unheaded import with_points_found
from tiebreak.reading.table_events import (
    Reading,
    account,
    columns_left_out,
    lists_of_players,
    use_of,
    used_columns,
    with_receipt,
)
from tiebreak.reading.tables import text_around
from tiebreak.reading.tables.labels import PERSON
from tiebreak.reading.tables.looks import figure_of
from tiebreak.reading.tables.table import Table

LAYOUT = "standings alone"
_OF_A_CARD_GAME = re.compile(r"(?i)omw|opp.*win|record|w.l\b")


class Found(NamedTuple):
    """A table that holds standings and nothing else."""

    plan: Plan
    by_round: RoundPoints | None
    left_out: list[GridRow]  # may be players, but have no points
    section: str = ""  # as a column of them names it


def standings_in(readings: Sequence[Reading], text: str | None, corrections: Corrections) -> list[EventInFile]:
    """The tables of standings, unless anything in the file may be games that could not be read."""
    if text and (grid := stacked_grid(text)):
        readings, text = [Reading(PASTED, [], corrected_tables([grid], corrections))], None
    readings = [*readings, *_as_typed(text, corrections)]
    return _events(readings, corrections, with_points) or _events(readings, corrections, with_points_found)


def _events(
    readings: Sequence[Reading], corrections: Corrections, labelled: Callable[[Table], Table]
) -> list[EventInFile]:
    fitting = []
    for reading in readings:
        tables = [*(attempt.plan.table for attempt in reading.attempts), *reading.other_tables]
        tables = list(map(labelled, tables))
        if not any(map(_is_headed_as_standings, tables)):
            continue
        found = _all_found(reading, tables, is_given=corrections.layout == STANDINGS)
        if found:
            fitting.append((reading, found))
        if reading.format not in CUT_AT_SPACES:
            break  # the file's own separators are not in doubt
    if not fitting:
        return []
    reading, found = max(fitting, key=lambda each: _weight(each[1]))
    return [
        EventInFile(
            each.section or text_around.event_name(each.plan.table),
            partial(_with_receipt, reading, each, found, corrections),
            partial(account, reading, Attempt(each.plan, 0), []),
        )
        for each in found
    ]


def _as_typed(text: str | None, corrections: Corrections) -> Iterator[Reading]:
    if text and (grid := typed_grid(text)):
        yield Reading(PASTED, [], corrected_tables([grid], corrections))


def _is_headed_as_standings(table: Table) -> bool:
    return bool(table.headed(*PERSON) and (table.headed("total") or round_columns(table))) and not table.go


def _all_found(reading: Reading, tables: list[Table], is_given: bool) -> list[Found]:
    """`is_given` says that the user wants the standings, whatever else the file has."""
    if is_given:
        found = [_found(table, is_given) for table in tables if _is_headed_as_standings(table)]
        return [part for each in filter(None, found) for part in _by_section(each)]
    if any(map(shows_games, reading.attempts)):
        return []
    if not all(_is_headed_as_standings(with_points(attempt.plan.table)) for attempt in reading.attempts):
        return []
    if any(has_results(table) for table in tables if not _is_headed_as_standings(table)):
        return []
    found = [_found(table) for table in tables if _is_headed_as_standings(table)]
    return [part for each in filter(None, found) for part in _by_section(each)] if all(found) else []


def _by_section(found: Found) -> list[Found]:
    """A heading such as Group is a detail of the players, unless the user says that it names sections."""
    plan, table = found.plan, found.plan.table
    at = next((at for at in table.headed("section") if at not in plan.used or table.label(at).given), None)
    rows: dict[str, list[int]] = defaultdict(list)
    name, spellings = "", dict[str, str]()
    for number, line in enumerate(plan.lines):
        name = line[0].at(at) or name
        rows[spellings.setdefault(name.casefold(), name)].append(number)
    if at is None or len(rows) < 2:
        return [found]
    limits.at_most(len(rows), limits.EVENTS, say_as("after 'Too many'", "sections"))
    # An empty cell is a ditto only where each section's rows stand together.
    blank = [line[0] for line in plan.lines if not line[0].at(at)]
    if blank and ("" in rows or any(own[-1] - own[0] >= len(own) for own in rows.values())):
        raise fault_at(blank[0].place, say("the section is missing"))
    return [
        Found(
            plan._replace(
                table=table._replace(rows=[row for n in own for row in plan.lines[n]]),
                columns=(*plan.columns, column(table, at, "section")),
                lines=[plan.lines[n] for n in own],
            ),
            found.by_round and RoundPoints([found.by_round.sheets[n] for n in own]),
            found.left_out,
            name,
        )
        for name, own in rows.items()
    ]


def _weight(found: list[Found]) -> tuple[int, ...]:
    """A wrong cut at spaces leaves rows without points, or figures in the names."""
    plans = [each.plan for each in found]
    cells = [(line[0].at(plan.at("name")), line[0].at(plan.at("total"))) for plan in plans for line in plan.lines]
    clean = sum(figure_of(points) is not None and not any(map(str.isdigit, name)) for name, points in cells)
    return clean, sum(len(plan.columns) for plan in plans)


def _found(table: Table, is_given: bool = False) -> Found | None:
    names = name_columns(table)
    if not names:
        return None
    name, total, rounds = names[0], _total_column(table), round_columns(table)
    if total is None and not rounds:
        return None
    table = with_rows_below(table, name.at, total)
    rows, left_out = player_rows(table, name.at, rounds if total is None else [total])
    if len(rows) < 2 or (may_hold_games(table, rows, name.at, rounds) and not is_given):
        return None
    limits.at_most(len(rows), limits.PLAYERS, say_as("after 'Too many'", "players"))
    totals = [figure_of(row.at(total)) for row in rows]
    by_round = round_points(rows, rounds, totals) if rounds else None
    rounds = [] if is_given and not by_round else rounds
    if not by_round and (rounds or not any(totals)):
        return None
    columns = [name, *(column(table, at, "round") for at in rounds)]
    columns += [] if total is None else [column(table, total, "total")]
    # In Go a "Rank" is a grade, but before the names it is the place.
    taken = {*(each.at for each in columns), *(at for at in table.headed("rank") if at < name.at)}
    columns += detail_columns(table, rows, taken, PLAYER_DETAILS)
    return Found(Plan(LAYOUT, table, tuple(columns), lines=[[row] for row in rows]), by_round, left_out)


def _total_column(table: Table) -> int | None:
    headed = [at for at in table.headed("total") if table.label(at).number is None]
    labels = {at: table.label(at) for at in headed}
    # P is the points in some languages, and the games played in English.
    return min(
        headed, key=lambda at: (not labels[at].given, not labels[at].sure, len(labels[at].text) == 1), default=None
    )


def _with_receipt(reading: Reading, own: Found, found: Sequence[Found], corrections: Corrections) -> Section:
    def use(each: Found, columns: Collection[int]) -> Use:
        # A row with a name and no points is asked about already.
        return use_of(each.plan.table, [*(line[0] for line in each.plan.lines), *each.left_out], columns)

    event = _event(reading, own, corrections)
    others = [use(each, each.plan.used) for each in found if each is not own] + lists_of_players(reading.other_tables)
    return with_receipt(event, reading, [use(own, used_columns(event.inspection))], others)


def _event(reading: Reading, found: Found, corrections: Corrections) -> Section:
    plan, table = found.plan, found.plan.table
    rows = [line[0] for line in plan.lines]
    totals = _totals(found, rows)
    rank, ranks = _places(plan, totals)
    numbers = _start_numbers(plan, rank)
    columns = [*plan.columns, *numbers]
    ids = [row.at(numbers[0].at).rstrip(".") for row in rows] if numbers else range(1, len(rows) + 1)
    players, notices = players_in(rows, ids, columns, corrections)
    players = [player._replace(name=without_pronouns(player.name) or player.name) for player in players]
    columns += [] if rank is None else [column(table, rank, "rank")]
    around = text_around.around(table.grid)
    # EventLink prints each player's draft pod, which is a figure but no tie-break.
    columns += [column(table, at, "ignore") for at in table.columns if table.label(at).text.lower() == "pod"]
    printed = printed_columns(plan, [at for at in table.columns if all(at != each.at for each in columns)], around)
    record = _before_the_points(plan, printed)
    printed = {at: each for at, each in printed.items() if at not in record}
    columns += [column(table, at, "ignore") for at in record]
    columns += [column(table, at, "tiebreak", "figure") for at in printed]
    inspection = account(reading, Attempt(plan, 0), columns)
    begins, about_date = text_around.event_date(around)
    by_round, about_rounds = _round_points(found, totals, [player.name for player in players])
    if any(each.role == "total" and is_record_heading(each.heading) for each in inspection.columns):
        notices.append(note("points-from-records"))
    if found.left_out:
        notices.append(rows_unused(found.left_out))
    return Section(
        tuple(players),
        Games.none(len(players)),
        name=found.section or text_around.event_name(table),
        start_date=begins,
        declared=Declared(
            looks_like="mtg" if any(_OF_A_CARD_GAME.search(each.text) for each in table.labels) else None,
            is_provisional=_is_marked_provisional(plan),
        ),
        published=Published(
            tuple(totals),
            ranks,
            tuple(printed.values()),
            totals_confirmed=True,
            round_points=tuple(map(tuple, by_round)),
            ranks_are_headed=any(each.role == "rank" and each.how != PROVED for each in columns),
        ),
        rounds_known=bool(by_round),
        notices=(*table.notices, *notices, *about_date, *about_rounds, *columns_left_out(inspection)),
        inspection=inspection,
    )


def _is_marked_provisional(plan: Plan) -> bool:
    """By its title, or by a column of yes. One that has a no as well is about the players' ratings."""
    table = plan.table
    marks = [at for at in table.columns if "provisional" in senses("words", table.label(at).text)]
    titles = [table.grid.title, *(" ".join(row.filled) for row in table.titles)]
    return any(map(text_around.says_provisional, titles)) or any(
        all("yes" in senses("words", text) for text in plan.cells(at)) for at in marks
    )


def _before_the_points(plan: Plan, figures: Collection[int]) -> list[int]:
    """Where figures follow the points, those are the tie-breaks. Any before them count wins, draws and losses."""
    total = plan.at("total")
    if total is None or all(at < total for at in figures):
        return []
    return [at for at in figures if at < total and not plan.table.label(at).given]


def _totals(found: Found, rows: list[GridRow]) -> list[Number]:
    plan, totals = found.plan, []
    for at, row in enumerate(rows):
        name, text = row.at(plan.at("name")) or row.at(plan.at("forename")), row.at(plan.at("total"))
        total = found.by_round.total(at) if found.by_round and not text else figure_of(text)
        if total is None or not name:
            doubt = question("no-points", player=name, text=text) if name else question("no-name", text=text)
            raise refusal(doubt.at(row.place).set_by("means", f"{row.place}=ignore"))
        totals.append(total)
    return totals


def _places(plan: Plan, totals: list[Number]) -> tuple[int | None, tuple[int | None, ...]]:
    """The column of places, and the places. A list may start below first place, or be part of a longer one."""
    for at in sure_ranks(plan.table):
        ranks = as_ranks(plan.cells(at))
        if mostly(ranks):
            return at, tuple(ranks)
    return printed_ranks(plan, totals, ())


def _start_numbers(plan: Plan, rank: int | None) -> list[Column]:
    for at in plan.table.headed("number", "order"):
        texts = {text.rstrip(".") for text in plan.cells(at)}
        if at != rank and len(texts) == len(plan.lines) and all(map(str.isdigit, texts)):
            return [column(plan.table, at, "number", "order")]
    return []


def _round_points(found: Found, totals: list[Number], names: list[str]) -> tuple[list[Sheet], list[Notice]]:
    """Each round's points, unless they contradict a total."""
    if not found.by_round:
        return [], []
    wrong = [at for at, total in enumerate(totals) if found.by_round.total(at) != total]
    if wrong:
        doubt = question("rounds-miss-total", players=[names[at] for at in wrong])
        return [], [doubt.at(found.plan.lines[wrong[0]][0].place)]
    return found.by_round.sheets, []
