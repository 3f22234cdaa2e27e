"""A crosstable whose games have been read, as a Tournament."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tiebreak.event.cards import NOBODY, Cards
from tiebreak.event.games import Games
from tiebreak.event.matches import with_match_scores
from tiebreak.event.names import name_words
from tiebreak.event.notation.byes import no_opponent
from tiebreak.event.notation.vocabulary import folded
from tiebreak.event.published import Published
from tiebreak.event.scoring import CHESS
from tiebreak.event.section import ROUND_ROBIN, SWISS, Section
from tiebreak.event.totals import scores
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, note, warning
from tiebreak.reading import from_totals
from tiebreak.reading.corrections import PLAYER_DETAILS, Corrections
from tiebreak.reading.crosstables.bye_words import with_words_valued
from tiebreak.reading.crosstables.dummies import without_dummies
from tiebreak.reading.crosstables.go_scores import as_go_event, is_go_table
from tiebreak.reading.crosstables.players import detail_columns, players_in, with_second_line
from tiebreak.reading.crosstables.printed import printed_columns, printed_ranks
from tiebreak.reading.crosstables.rows import names_in_doubt
from tiebreak.reading.crosstables.swiss_grids import as_swiss
from tiebreak.reading.crosstables.totals import cell_of, total_column
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Attempt, Column, Plan, column
from tiebreak.reading.tables import text_around
from tiebreak.reading.tables.looks import figure_of
from tiebreak.reading.tables.table import SAMPLE

_US_CHESS_ID = re.compile(r"[1-3][0-9]{7}(?![0-9])")


def crosstable_event(found: Attempt, corrections: Corrections) -> tuple[Section, list[Column]]:
    """The event, and the role of each column that is not a round."""
    if found.refusal:
        raise found.refusal
    swiss = None if found.plan.dialect else as_swiss(found, _stated_system(found.plan))
    attempt = without_dummies(swiss or found, corrections)
    plan, table = attempt.plan, attempt.plan.table
    assert attempt.cards
    total = total_column(plan, attempt.cards, attempt.scoring)[0]
    columns = _player_columns(plan, total)
    players, notices = players_in([line[0] for line in plan.lines], plan.numbering.ids, columns, corrections)
    players = [with_second_line(*each, plan.first_at) for each in zip(players, plan.lines, strict=True)]
    totals, about_totals = _totals(plan, total)
    event = Section(
        tuple(players),
        Games.of(attempt.cards),
        notices=(*attempt.notices, *notices, *about_totals, *names_in_doubt(plan)),
    )
    has_matches = any(result.games for result in attempt.cards.results)
    if has_matches:
        is_headed_for_teams = corrections.teams is None and plan.first_label.is_for_teams
        event = with_match_scores(event, is_headed_for_teams or corrections.teams)
        event = from_totals.with_match_points(event, totals) if event.teams else event
    else:
        event = _with_scoring_and_byes(event, attempt, totals)
    # The audit takes the totals of matches as a column, since they could be match points or game points. So it does
    # a column that is headed as a tie-break.
    if has_matches or (total is not None and table.label(total).has("figure") and not table.label(total).has("total")):
        totals, total = (), None
    event, printed = _with_printed_figures(event, plan, columns, total, totals)
    if swiss and swiss.cards is not found.cards:
        event = replace(event, declared=event.declared._replace(system=SWISS))
    if is_go_table(table):
        event = as_go_event(event, plan)
    return event, [*columns, *printed]


def _stated_system(plan: Plan) -> str | None:
    return text_around.declared(text_around.around(plan.table.grid)).system


def _with_printed_figures(
    event: Section, plan: Plan, taken: Sequence[Column], total: int | None, totals: tuple[Number | None, ...]
) -> tuple[Section, list[Column]]:
    """With what is printed beside and around the games; and the columns of the totals, places and tie-breaks."""
    table = plan.table
    used = {*plan.used, *(each.at for each in taken), total}
    around = text_around.around(table.grid)
    printed = printed_columns(plan, [at for at in table.columns if at not in used], around)
    rank, ranks = printed_ranks(plan, totals, scores(event.cards, event.declared.scoring or CHESS))
    printed = {at: each for at, each in printed.items() if at != rank}
    event = replace(event, published=Published(totals, ranks, tuple(printed.values())))
    columns = [column(table, at, "tiebreak", "figure") for at in printed]
    columns += [column(table, at, role) for role, at in (("total", total), ("rank", rank)) if at is not None]
    return _with_surroundings(event, plan, around), columns


def _player_columns(plan: Plan, total: int | None) -> list[Column]:
    table = plan.table
    taken = plan.used if total is None else plan.used | {total}
    columns = [*plan.columns, *detail_columns(table, [line[0] for line in plan.lines], taken, PLAYER_DETAILS)]
    numbers = [at for at in table.headed("number") if at not in taken and not table.label(at).has("rank")]
    numbers = [at for at in numbers if all(line[0].at(at).rstrip(".").isdigit() for line in plan.lines[:SAMPLE])]
    return columns + [column(table, at, "number") for at in numbers[:1]]


def _totals(plan: Plan, at: int | None) -> tuple[tuple[Number | None, ...], list[Notice]]:
    texts = [cell_of(line, at) for line in plan.lines]
    totals = tuple(map(figure_of, texts))
    texts = ["" if text[:1].isalpha() and no_opponent(text) else text for text in texts]  # such as "withdrew"
    odd = [line[0].place for line, text, total in zip(plan.lines, texts, totals, strict=True) if text and total is None]
    notices = [warning("unreadable-total", places=odd).at(odd[0])] if odd else []
    return (totals if any(totals) else ()), notices


def _with_scoring_and_byes(event: Section, attempt: Attempt, totals: Sequence[Number | None]) -> Section:
    in_points = () if is_go_table(attempt.plan.table) else totals  # a Go score may include a start score
    if attempt.scoring != CHESS:
        scoring, notices = attempt.scoring, [note("scoring-from-cells", scoring=str(attempt.scoring)).set_by("scoring")]
    else:
        shown, notices = from_totals.scoring_shown(event.cards, in_points)
        scoring = shown or CHESS
    cards, valued = with_words_valued(attempt.plan, event.cards, scoring, in_points)
    cards, settled = from_totals.settle_byes(cards, scoring, event.players, totals)
    declared = event.declared._replace(scoring=None if scoring == CHESS else scoring)
    return replace(
        event, games=Games.of(cards), declared=declared, notices=(*event.notices, *notices, *valued, *settled)
    )


def _with_surroundings(event: Section, plan: Plan, around: str) -> Section:
    """What the layout and the text around the table say about the event."""
    ranks, ids, players = event.published.ranks, plan.numbering.ids, event.players
    if not ranks or 2 * sum(rank == id_ for rank, id_ in zip(ranks, ids, strict=True)) < len(set(ranks)):
        # The cells do not refer to places, so they refer to start numbers.
        players = tuple(player if player.number else player._replace(number=int(player.id)) for player in players)
    is_grid = plan.dialect is None
    declared = text_around.declared(around)._replace(scoring=event.declared.scoring, bye=event.declared.bye)
    if is_grid:
        declared = declared._replace(system=ROUND_ROBIN, rounds=None)
    elif _is_wall_chart(plan):
        declared = declared._replace(looks_like="us-chess")
    if _has_us_chess_ids(plan):
        declared = declared._replace(looks_like="us-chess", has_us_chess_ids=True)
    begins, notices = text_around.event_date(around)
    return replace(
        event,
        players=players,
        name=text_around.event_name(plan.table),
        start_date=begins,
        declared=declared,
        rounds_known=not is_grid,
        notices=event.notices if declared.rules else (*event.notices, *notices),  # the date only chooses the rules
    )


def _is_wall_chart(plan: Plan) -> bool:
    """Whether it is written the US way: L7 for a loss, or the running score on a second line."""
    cells = (line[0].at(span[0]) for line in plan.lines[:SAMPLE] for span in plan.spans)
    return len(plan.lines[0]) > 1 or any(re.match(r"[Ll] *[0-9]", cell) for cell in cells)


def _has_us_chess_ids(plan: Plan) -> bool:
    """They have eight digits, as FIDE's may, so the heading or a wall chart's notation must bear them out."""
    table = plan.table
    for at in (at for at in table.columns if not table.label(at).has("fide_id", "born")):
        ids = [_US_CHESS_ID.match(line[-1].at(at) or line[0].at(at)) for line in plan.lines[:SAMPLE]]
        if any(ids) and folded(table.label(at).text).startswith(("uscf", "uschess")):  # the others may be NEW
            return True
        if mostly(ids):
            return plan.dialect is not None and _is_wall_chart(plan)
    return False


def as_cycles(events: Sequence[Section]) -> Section | None:
    """Tables of the same players as one event; None unless the players are the same."""
    first = events[0]
    position = {tuple(name_words(player.name)): at for at, player in enumerate(first.players)}
    rows = [first.cards.card(at) for at in range(len(first.players))]
    for event in events[1:]:
        moved = [position.get(tuple(name_words(player.name)), NOBODY) for player in event.players]
        if sorted(moved) != list(range(len(first.players))) or event.teams != first.teams:
            return None
        for at, own in enumerate(moved):
            rows[own] += [
                (other if other == NOBODY else moved[other], result) for other, result in event.cards.card(at)
            ]
    # What each table prints is about its own games, or about both; either way it no longer lines up.
    notices = [notice for event in events for notice in event.notices if notice.code != "first-rounds-missing"]
    notices.append(note("tables-as-cycles", tables=len(events)).set_by("event", "1"))
    declared = first.declared._replace(rounds=None)
    return replace(
        first, games=Games.of(Cards.of(rows)), published=Published(), declared=declared, notices=tuple(notices)
    )
