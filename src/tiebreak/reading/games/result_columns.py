"""The columns of a list that could hold the result."""

import re
from collections.abc import Iterator, Sequence

from tiebreak.event.notation.byes import no_opponent
from tiebreak.event.notation.tokens import looks_like_a_date
from tiebreak.event.notation.worded import result_between
from tiebreak.event.results import Outcome
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.games.result_cells import (
    ONE_RESULT,
    OWN_SCORE,
    TWO_GAMES,
    TWO_SCORES,
    WINNER,
    WINNER_AND_LOSER,
    WINNER_FIRST,
    mentions_a_draw,
    score_in,
    seat_named,
    two_scores,
)
from tiebreak.reading.games.running_totals import RISES_THAT_PROVE, Histories
from tiebreak.reading.games.score_columns import (
    SCORE_HEADINGS,
    Cells,
    are_games_won,
    is_score_of,
    numbers_a_game,
    score_columns,
    score_pairs,
    winner_and_loser_scores,
    with_short_headings,
)
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Column, column
from tiebreak.reading.tables.labels import Label
from tiebreak.reading.tables.looks import looks_like_a_game
from tiebreak.reading.tables.table import Table

WIDEST = 40  # columns; pairs of them are tried, and no list has more
_NAMES_A_PLAYER = 1 / 3  # of a column's cells, at least, if it gives the winner; the others may be draws
_MATCH_SCORE = re.compile(r"(?<![0-9/:-])(?:[23] ?[-–] ?[0-3]|[01] ?[-–] ?[23]|1 ?[-–] ?1)(?![0-9/])")

Proposal = tuple[str, tuple[Column, ...]]


def result_columns(table: Table, players: tuple[Column, Column], whole: Table) -> Iterator[Proposal]:
    """`table` has the first rows of `whole`."""
    table = with_short_headings(table, players, Histories(whole, players))
    free = [at for at in table.columns[:WIDEST] if at not in (players[0].at, players[1].at)]
    given = [
        at for at in free if table.label(at).given and table.label(at).has("result", "return", "reversed", "winner")
    ]
    if players[0].role == "winner":
        draws = [at for at in free if table.label(at).has("draw")] or [at for at in free if _tells_of_draws(table, at)]
        scores = winner_and_loser_scores(table, [at for at in free if at not in draws])
        yield WINNER_AND_LOSER, (*(column(table, at, "draw") for at in draws[:1]), *scores)
        return
    for form, columns in _proposals(table, players, free, Histories(whole._replace(labels=table.labels), players)):
        if {each.at for each in columns}.issuperset(given):
            yield form, columns


def _tells_of_draws(table: Table, at: int) -> bool:
    """A column of notes may be all that says which games were drawn."""
    is_for_notes = table.label(at).roles <= {"other"} and not table.label(at).given
    texts = table.sample(at)
    if is_for_notes:
        return any(map(mentions_a_draw, texts))
    return bool(texts) and all(map(mentions_a_draw, texts))


def _proposals(
    table: Table, players: tuple[Column, Column], free: list[int], histories: Histories
) -> Iterator[Proposal]:
    games = [row for row in table.rows if not any(no_opponent(row.at(each.at)) for each in players)]
    filled = {at: [row.at(at) for row in games if row.at(at)] for at in free}
    winners = [at for at in free if _gives_the_winner(table, games, at, players)]
    if any(table.label(at).has("winner") or _states_the_result(table.label(at), filled[at]) for at in free):
        # A column that names one of the two may say who went first, or who reported the game.
        winners = [at for at in winners if table.label(at).has("winner", "result") or not table.label(at).text]
    winner = next((at for at in winners if not is_score_of(table.label(at), "winner")), None)
    filled = _without_records(table, players, filled, histories, has_winner=winner is not None)
    winner = _outcome_beside_scores(table, players, games, filled) if winner is None else winner
    beside = () if winner is None else (column(table, winner, "winner", "result"),)
    cells = {at: texts for at, texts in filled.items() if at != winner}
    headed, single = _single_results(table, cells, has_winner=winner is not None)
    for at in single:
        for form in (ONE_RESULT, WINNER_FIRST) if beside else (ONE_RESULT,):
            yield form, (column(table, at, "result", "total"), *beside)
    if both := _two_games(table, cells, headed):
        yield TWO_GAMES, both
    pairs = list(score_pairs(table, players, _without_running_totals(table, cells, headed)))
    pairs = [pair for pair in pairs if not _contradicts_the_result(table, games, pair, headed)]
    if any(mostly(map(_MATCH_SCORE.search, cells[at])) for at in headed):
        pairs = [pair for pair in pairs if table.label(pair[0]).given]  # they could only say less
    won = [pair for pair in pairs if are_games_won(table, games, pair)]
    for one, two in won or pairs:  # match points beside them say less
        has_seats = table.label(one).side is not None or table.label(one).number is not None
        for form in (TWO_SCORES, WINNER_FIRST) if beside and not has_seats else (TWO_SCORES,):
            yield form, (*score_columns(table, one, two, cells), *beside)
    if beside and not (headed and cells[headed[0]]) and not won:
        yield WINNER, beside
    if players[1].role == "opponent" and not (beside or pairs or _has_a_result(table, cells)):
        yield from _own_scores(table, players, cells, histories)


def _without_records(
    table: Table, players: tuple[Column, Column], cells: Cells, histories: Histories, *, has_winner: bool
) -> Cells:
    """Leaves out what tells how the players stand. With a result in another column, less proof is needed."""
    pairs = score_pairs(table, players, cells)
    rises = 1 if has_winner or _has_a_result(table, cells) else RISES_THAT_PROVE
    running = {at for pair in pairs if histories.are_running(pair, rises) for at in pair}
    running |= {at for at in cells if at - 1 in running and table.label(at).has("draw") and not table.label(at).given}
    return {at: texts for at, texts in cells.items() if at not in running and not histories.is_a_record(at)}


def _own_scores(table: Table, players: tuple[Column, Column], cells: Cells, histories: Histories) -> Iterator[Proposal]:
    """A row for each player, with their score alone. The opponent's is in the opponent's row."""
    for at, texts in cells.items():
        figures = [score_in(text) for text in texts]
        is_a_score = table.label(at).has(*SCORE_HEADINGS) and mostly(each is not None for each in figures)
        if is_a_score and max(filter(None, figures), default=0) > 1 and not histories.rises((players[0].at, at)):
            yield OWN_SCORE, (column(table, at, "result", *SCORE_HEADINGS),)


def _has_a_result(table: Table, cells: Cells) -> bool:
    return any(_states_the_result(table.label(at), texts) for at, texts in cells.items())


def _states_the_result(label: Label, texts: Sequence[str]) -> bool:
    """By its heading or, under one such as `W/L`, by its words."""
    if label.side is not None or not mostly(_MATCH_SCORE.search(text) or _is_a_result(text) for text in texts):
        return False
    if label.has("result"):
        return not label.has("total") or mostly(score_in(text) is None for text in texts)
    outcomes = {written.sides[0].outcome for text in set(texts) if text.isalpha() and (written := result_between(text))}
    return bool(label.text) and not label.roles and outcomes >= {Outcome.WIN, Outcome.LOSS}


def _headed_as_results(table: Table, cells: Cells) -> list[int]:
    headed = [at for at in cells if table.label(at).has("result") and table.label(at).side is None]
    return headed + [at for at in cells if at not in headed and _states_the_result(table.label(at), cells[at])]


def _outcome_beside_scores(
    table: Table, players: tuple[Column, Column], games: Sequence[GridRow], cells: Cells
) -> int | None:
    """A column that says only who won, as `Win` does, where others give the match's score. The two must agree."""
    headed = _headed_as_results(table, cells)
    scores = [at for at in cells if at in headed or table.label(at).has("games_won")]
    scores = [at for at in scores if mostly(map(_MATCH_SCORE.search, cells[at]))]
    for at in (at for at in headed if at not in scores and not table.label(at).given):
        if not cells[at] or any((score_in(text) or 0) > 1 for text in cells[at]):
            continue
        if scores and not mostly(map(looks_like_a_game, cells[at])):
            return at
        others = {other: texts for other, texts in cells.items() if other != at}
        if any(are_games_won(table, games, pair) for pair in score_pairs(table, players, others)):
            return at
    return None


def _contradicts_the_result(table: Table, games: Sequence[GridRow], pair: tuple[int, int], headed: list[int]) -> bool:
    """Figures that give a game another result than its own column does are the players' totals so far."""
    stated = [at for at in headed if at not in pair and not table.label(at).has("total")]
    if not stated or table.label(pair[0]).given:
        return False
    for row in games:
        written, scores = result_between(row.at(stated[0])), two_scores(row.at(pair[0]), row.at(pair[1]), "")
        if written and scores and row.at(stated[0]) and written.sides[0].outcome != scores[0].outcome:
            return True
    return False


def _without_running_totals(table: Table, cells: Cells, headed: list[int]) -> Cells:
    """Beside a column that is headed as the result and holds results, Points are running totals."""
    if not any(_states_the_result(table.label(at), cells[at]) for at in headed):
        return cells
    return {
        at: texts for at, texts in cells.items() if table.label(at).has("result") or not table.label(at).has("total")
    }


def _gives_the_winner(table: Table, games: Sequence[GridRow], at: int, players: tuple[Column, Column]) -> bool:
    if table.label(at).has("loser"):
        return False
    if table.label(at).has("round", "board") and not table.label(at).has("winner"):
        return False  # where the players go by numbers, these can match by chance
    filled = [row for row in games if row.at(at)]
    named = sum(row.at(at) in (row.at(players[0].at), row.at(players[1].at)) for row in filled)
    return table.label(at).has("winner") or named > _NAMES_A_PLAYER * len(filled)


def _single_results(table: Table, cells: Cells, *, has_winner: bool) -> tuple[list[int], list[int]]:
    """The columns that are headed as the result, and all that could hold it alone."""
    labels = {at: table.label(at) for at in cells}
    headed = _headed_as_results(table, cells)
    readable = [at for at, label in labels.items() if _could_hold_results(label, cells[at])]
    if headed:  # a result to the right of every heading was pushed there by a stray separator
        readable = [at for at in readable if at < len(table.labels)]
    totals = {at for at, label in labels.items() if label.has("total")}
    if set(headed) & set(readable) - totals:  # then Points are running totals
        headed, readable = ([at for at in each if at not in totals] for each in (headed, readable))
    unheaded = [at for at in readable if at not in headed and labels[at].side != 1 and not labels[at].has("return")]
    if any(_states_the_result(labels[at], cells[at]) for at in headed):
        # Another column must not win for being filled where a game has no result yet. A stray separator may fill one.
        unheaded = [at for at in unheaded if not labels[at].text or labels[at].given]
    elif has_winner:
        unheaded = [at for at in unheaded if labels[at].given or not all(map(str.isdigit, cells[at]))]
    return headed, headed + unheaded


def _could_hold_results(label: Label, texts: Sequence[str]) -> bool:
    if label.has("result"):
        return mostly(map(_is_a_result, texts))
    is_other = label.sure and label.roles == {"other"} and not mostly(map(looks_like_a_game, texts))  # a time, say
    if is_other or label.has("round", "board", "date") or (label.text and _are_counts(label, texts)):
        return False
    return mostly(map(_is_a_result, texts))


def _are_counts(label: Label, texts: Sequence[str]) -> bool:
    """Drawn games and games won are mostly 0 or 1, as a result may be."""
    if not all(map(str.isdigit, texts)):
        return False
    return label.has("draw", "games_lost") or set(texts) == {"0"} or sum(text not in ("0", "1") for text in texts) > 1


def _two_games(table: Table, cells: Cells, headed: list[int]) -> tuple[Column, ...]:
    """The columns of a pair's first game and of its later ones, if there are such."""
    numbered = {at for at in cells if table.label(at).has("return", "reversed") or numbers_a_game(table.label(at))}
    found = numbered | {at for at, texts in cells.items() if mostly(map(looks_like_a_game, texts))}
    both = sorted(found if len(found) > 1 else {*numbered, *headed[:1]})
    are_copies = not numbered and len({tuple(cells[at]) for at in both}) == 1
    if len(both) < 2 or are_copies:
        return ()
    roles = {at: "reversed" if table.label(at).has("reversed") else "return" for at in both[1:]}
    later = [column(table, at, role, "game", "result") for at, role in roles.items()]
    return column(table, both[0], "result", "game"), *later


def _is_a_result(text: str) -> bool:
    if seat_named(text):
        return True
    written = None if looks_like_a_date(text) else result_between(text)
    return written is not None and not written.unknown_words
