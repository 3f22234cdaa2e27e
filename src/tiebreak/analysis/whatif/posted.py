"""A forecast of the next round from posted standings and pairings. Only points make anything certain."""

import re
from collections.abc import Mapping, Sequence

from tiebreak.analysis.only import narrowed
from tiebreak.analysis.options import Options
from tiebreak.analysis.preparation import PreparedEvent, prepare
from tiebreak.analysis.standings import Ranked, Standings
from tiebreak.analysis.whatif.conditions import goal_of
from tiebreak.analysis.whatif.forecast import Question, _draw_rate
from tiebreak.analysis.whatif.intentional_draws import agreed_draws
from tiebreak.analysis.whatif.last_round import Reckoning, Seated, Way, reckoned
from tiebreak.analysis.whatif.odds import odds
from tiebreak.analysis.whatif.open_games import OpenGame
from tiebreak.analysis.whatif.outlook import CLINCHED, ELIMINATED, OPEN, Board, Focus, Forecast, Prospect
from tiebreak.analysis.whatif.posted_ties import Figures, among_the_level, posted_figures
from tiebreak.model import limits
from tiebreak.model.errors import InputError, OptionError, quoted, whole_number
from tiebreak.model.notation import parse_result
from tiebreak.model.notices import Notice, note, question
from tiebreak.model.numbers import Number
from tiebreak.model.pairings import Pairings
from tiebreak.model.results import Outcome, Result
from tiebreak.model.scoring import FOOTBALL, Scoring, parse_scoring
from tiebreak.model.tournament import Tournament

_DECIMALS = 12  # chances that differ only beyond this differ by rounding
_OUTCOMES = ("win", "draw", "loss")
_PLAYED = (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)
_RESULTS = tuple((Result(own), Result(theirs)) for own, theirs in zip(_PLAYED, reversed(_PLAYED), strict=True))
_Fixed = dict[int, tuple[str, Number, Number]]  # by table: the first player's outcome, and what each player gains


def posted_forecast(event: Tournament, options: Options, asked: Question, pairings: Pairings | None) -> Forecast:
    top, rate = whole_number(asked.top, "top", 1, limits.PLAYERS), _draw_rate(asked.draw_rate)
    prepared = narrowed(prepare(event, options | {"scoring": None}), asked.only, asked.year)
    event, shown, scoring = prepared.event, Standings(Ranked(prepared)), _scoring(prepared, options)
    listed, points, figures, order = _as_posted(event, shown)
    player = _asked_about(event, asked, order)
    doubts = _about_pairings(event, pairings)
    pairings = pairings or _paired_down(points, listed)
    for at in pairings.byes:
        points[at] += scoring.win
    fixed = _assumed(event, pairings, asked.assume, scoring)
    would_draw = _agreed(pairings, points, fixed, scoring, order, top)
    games = [OpenGame(0, first, second, _RESULTS) for first, second in pairings.tables]
    model, chances, about_odds = odds(prepared, games, asked.model, rate)
    free = [_table(pair, points, scoring, weights) for pair, weights in zip(pairings.tables, chances, strict=True)]
    settled = dict(fixed)
    if asked.intentional_draws:
        settled |= dict.fromkeys(would_draw, ("draw", scoring.draw, scoring.draw))
    tables = [_as_it_may_end(table, points, settled.get(at), rate != 0) for at, table in enumerate(free)]
    boards = [_board(event, table, fixed.get(at)) for at, table in enumerate(tables)]
    tables += _without_a_game(pairings, points, order)
    prospects = _prospects(event, tables, order, top, player)
    focus = None if player is None else Focus(prospects[player], None, {}, (), "")
    for seat, table in enumerate(free):
        if player is not None and player in table.players and seat not in fixed:
            own = [*tables[:seat], table, *tables[seat + 1 :]]
            after, said = _by_own_result(event, own, seat, player, order, figures, top)
            focus = Focus(prospects[player], boards[seat], after, (), said)
    drawn = tuple(boards[at] for at in would_draw)
    notes = [note("posted-next-round", scoring=str(scoring)), *_about_draws(drawn, asked), *about_odds]
    return Forecast(
        basis=prepared.basis.with_notices(doubts),
        top=top,
        exact=True,
        scenarios=0,  # none is tried: the chances are summed table by table
        open_games=len(free) - len(settled),
        margin=0,
        model=model,
        seed=None,
        players=_contenders(prospects, listed, player),
        focus=focus,
        boards=tuple(boards),
        standings=shown,
        assumptions=tuple(each.message for each in notes),
        intentional_draws=drawn if asked.intentional_draws else None,
    )


def _as_posted(event: Tournament, shown: Standings) -> tuple[list[int], list[Number], Figures, dict[int, int]]:
    """Those who can take a place, everyone's points, the posted tie-breaks, and the order by those alone."""
    position = {each.id: at for at, each in enumerate(event.players)}
    now = {position[row.id]: next(iter(row.values.values())) or 0 for row in shown}
    points = [now.get(at, total or 0) for at, total in enumerate(event.published.totals)]
    figures = posted_figures(event, list(now), points)
    by_figures = sorted(now, key=lambda player: [-column[player] for column in figures.values()])
    return list(now), points, figures, {player: at for at, player in enumerate(by_figures)}


def _asked_about(event: Tournament, asked: Question, order: Mapping[int, int]) -> int | None:
    player = None if asked.player is None else event.find(asked.player)
    if player is not None and player not in order:
        raise OptionError(f"{event.labels([player])} is excluded, or is not in the category.", "player")
    return player


def _without_a_game(pairings: Pairings, points: Sequence[Number], order: Mapping[int, int]) -> list[Seated]:
    paired = {player for pair in pairings.tables for player in pair}
    return [Seated((player,), (Way("", (points[player],), 1),)) for player in order if player not in paired]


def _about_draws(drawn: Sequence[Board], asked: Question) -> list[Notice]:
    tables = "; ".join(f"{board.first_name} and {board.second_name}" for board in drawn)
    code = "posted-draws-agreed" if asked.intentional_draws else "posted-draws-possible"
    return [note(code, tables=tables)] if drawn else []


def _contenders(prospects: Mapping[int, Prospect], listed: list[int], player: int | None) -> tuple[Prospect, ...]:
    kept = [prospects[p] for p in listed if p in prospects and (prospects[p].status != ELIMINATED or p == player)]
    return tuple(sorted(kept, key=lambda each: -round(each.chance, _DECIMALS)))


def _scoring(prepared: PreparedEvent, options: Options) -> Scoring:
    """As given, or else a card game's where the table has records or opponents' match-win percentages."""
    event, given = prepared.event, options.get("scoring")
    stated = parse_scoring(str(given)) if given else None
    if any(each.code == "points-from-records" for each in event.notices):
        if stated not in (None, FOOTBALL):
            raise OptionError("Records count as 3-1-0. For another scoring, add a column headed Points.", "scoring")
        return FOOTBALL
    is_card_game = any(re.search(r"(?i)omw|opp.*win|record|w.l", column.label) for column in event.published.columns)
    has_halves = any((total or 0) % 1 for total in event.published.totals)
    return stated or (
        FOOTBALL if is_card_game and not has_halves and not options.get("rules") else prepared.book.scoring
    )


def _about_pairings(event: Tournament, pairings: Pairings | None) -> list[Notice]:
    if pairings is None:
        return [question("paired-down")]
    missing = [each.name for at, each in enumerate(event.players) if at not in pairings.named]
    return [question("not-in-pairings", players=missing)] if missing else []


def _paired_down(points: Sequence[Number], listed: list[int]) -> Pairings:
    everyone = sorted(dict.fromkeys([*listed, *range(len(points))]), key=lambda at: -points[at])
    byes = (everyone[-1],) if len(everyone) % 2 else ()
    return Pairings(tuple(zip(everyone[::2], everyone[1::2], strict=False)), byes, frozenset(everyone))


def _assumed(event: Tournament, pairings: Pairings, texts: Sequence[str], scoring: Scoring) -> _Fixed:
    fixed: _Fixed = {}
    for text in texts:
        who, _, result = text.strip().partition("=")
        if ":" not in who or not result:
            raise OptionError(f"{quoted(text)} is not an assumption. Write it like 12:7=1-0.", "assume")
        pair = event.find_pair(who, "assume")
        at = next((at for at, table in enumerate(pairings.tables) if set(table) == set(pair)), None)
        if at is None or at in fixed:
            fault = "are not paired" if at is None else "are given two results"
            raise OptionError(f"{quoted(text)}: {event.labels(pair)} {fault}.", "assume")
        try:
            first, second = _RESULTS[1] if result.strip().upper() == "ID" else parse_result(result)
        except InputError as error:
            raise OptionError(f"{quoted(text)}: {error}", "assume") from None
        if first.outcome == Outcome.PENDING:
            raise OptionError(f"{quoted(text)} gives no result.", "assume")
        if pair[0] != pairings.tables[at][0]:
            first, second = second, first
        fixed[at] = (first.outcome.name.lower().replace("_", " "), scoring.points(first), scoring.points(second))
    return fixed


def _agreed(
    pairings: Pairings, points: Sequence[Number], fixed: _Fixed, scoring: Scoring, order: Mapping[int, int], top: int
) -> list[int]:
    gains = {at: [(first, second)] for at, (_, first, second) in fixed.items()}
    outsiders = set(range(len(points))) - set(order)
    worth = (scoring.win, scoring.draw, scoring.loss)
    return agreed_draws(points, pairings.tables, top, worth, gains=gains, must_play=fixed, outsiders=outsiders)


def _table(pair: tuple[int, int], points: Sequence[Number], scoring: Scoring, weights: Sequence[float]) -> Seated:
    totals = [(points[pair[0]] + scoring.points(a), points[pair[1]] + scoring.points(b)) for a, b in _RESULTS]
    return Seated(pair, tuple(map(Way, _OUTCOMES, totals, weights)))


def _as_it_may_end(
    table: Seated, points: Sequence[Number], settled: tuple[str, Number, Number] | None, draws: bool
) -> Seated:
    if settled:
        totals = (points[table.players[0]] + settled[1], points[table.players[1]] + settled[2])
        return table._replace(ways=(Way(settled[0], totals, 1),))
    ways = [way for way in table.ways if draws or way.outcome != "draw"]
    whole = sum(way.chance for way in ways)
    return table._replace(ways=tuple(way._replace(chance=way.chance / whole) for way in ways))


def _board(event: Tournament, table: Seated, fixed: tuple[str, Number, Number] | None) -> Board:
    assumed = fixed[0] if fixed else None
    first, second = (event.players[at] for at in table.players)
    possible = _OUTCOMES if len(table.ways) == 1 else tuple(way.outcome for way in table.ways)
    return Board(
        event.rounds + 1 if event.rounds_known else 0, first.id, second.id, first.name, second.name, assumed, possible
    )


def _prospects(
    event: Tournament, tables: Sequence[Seated], order: Mapping[int, int], top: int, asked_about: int | None
) -> dict[int, Prospect]:
    """Of those who can reach the score that the last place will take at the least."""
    seats = [(at, side, p) for at, table in enumerate(tables) for side, p in enumerate(table.players) if p in order]
    least = sorted((min(way.totals[side] for way in tables[at].ways) for at, side, _ in seats), reverse=True)[:top][-1]
    asked = [
        (at, p, way)
        for at, side, p in seats
        if p == asked_about or any(way.totals[side] >= least for way in tables[at].ways)
        for way in tables[at].ways
    ]
    cases: dict[int, list[tuple[float, Reckoning]]] = {}
    for (_, player, way), found in zip(asked, reckoned(tables, asked, order, top), strict=True):
        cases.setdefault(player, []).append((way.chance, found))
    return {player: _prospect(event, player, each, top) for player, each in cases.items()}


def _prospect(event: Tournament, player: int, cases: Sequence[tuple[float, Reckoning]], top: int) -> Prospect:
    best, worst = min(each.best for _, each in cases), max(each.worst for _, each in cases)
    status = CLINCHED if worst <= top else ELIMINATED if best > top else OPEN
    low, kept, high = (1.0 if status == CLINCHED else _weighed(cases, at) for at in range(3))
    who = event.players[player]
    return Prospect(who.id, who.name, kept, status, best, worst, chance_low=low, chance_high=high)


def _weighed(cases: Sequence[tuple[float, Reckoning]], at: int) -> float:
    """A sum of thirds can miss 1 by its rounding."""
    chance = sum(weight * each[at] for weight, each in cases)
    return 1.0 if round(chance, _DECIMALS) == 1 else chance


def _by_own_result(
    event: Tournament,
    tables: list[Seated],
    seat: int,
    player: int,
    order: Mapping[int, int],
    figures: Figures,
    top: int,
) -> tuple[dict[str, Prospect], str]:
    table = tables[seat]
    is_first = table.players[0] == player
    asked = [(seat, player, way) for way in (table.ways if is_first else reversed(table.ways))]
    after, sentences = {}, []
    for outcome, own, found in zip(_OUTCOMES, asked, reckoned(tables, asked, order, top), strict=True):
        after[outcome] = _prospect(event, player, [(1, found)], top)
        if after[outcome].status == OPEN:
            said = among_the_level(tables, own, order, figures, top)
        elif after[outcome].status == CLINCHED:
            said = f"you are {goal_of(top)} on points after this round"
        else:
            said = f"you cannot be {goal_of(top)} after this round"
        sentences.append(f"With a {outcome} {said}.")
    return after, " ".join(sentences)
