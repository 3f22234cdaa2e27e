"""The columns of a list that could hold the result."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from tiebreak.model.notation import looks_like_a_date
from tiebreak.model.numbers import Number
from tiebreak.model.tournament import name_words
from tiebreak.readers.containers.grid import GridRow
from tiebreak.readers.games.result_cells import (
    ONE_RESULT,
    TWO_GAMES,
    TWO_SCORES,
    WINNER,
    WINNER_AND_LOSER,
    WINNER_FIRST,
    mentions_a_draw,
    score_in,
    two_scores,
)
from tiebreak.readers.majority import mostly
from tiebreak.readers.plans import Column, column
from tiebreak.readers.tables.labels import Label
from tiebreak.readers.tables.looks import looks_like_a_game, looks_like_a_name
from tiebreak.readers.tables.table import Table
from tiebreak.readers.vocabulary import senses
from tiebreak.readers.written_results import (
    no_opponent,
    result_between,
)

_SCORE_HEADINGS = ("result", "total", "games_won")
WIDEST = 40  # columns; pairs of them are tried, and no list has more
_LONGEST_SCORE = len("10.5")
_NAMES_A_PLAYER = 1 / 3  # of a column's cells, at least, if it gives the winner; the others may be draws
_ADDING_UP = 3 / 4  # of the rows, if two columns are the sides' scores; the others are forfeits or slips
MOST_GAMES_WON = 3  # in a best of five
_FIRST_MATCHES = 2  # these are in the first round, however small the event
_MATCH_SCORE = re.compile(r"(?<![0-9/:-])(?:[23] ?[-–] ?[0-3]|[01] ?[-–] ?[23]|1 ?[-–] ?1)(?![0-9/])")

Proposal = tuple[str, tuple[Column, ...]]
_Cells = dict[int, list[str]]  # by column, those that are filled in the rows of games
_Figures = list[tuple[Number | None, Number | None]]


def result_columns(table: Table, players: tuple[Column, Column]) -> Iterator[Proposal]:
    free = [at for at in table.columns[:WIDEST] if at not in (players[0].at, players[1].at)]
    given = [
        at for at in free if table.label(at).given and table.label(at).has("result", "return", "reversed", "winner")
    ]
    if players[0].role == "winner":
        draws = [at for at in free if table.label(at).has("draw")] or [at for at in free if _tells_of_draws(table, at)]
        scores = _winner_and_loser_scores(table, [at for at in free if at not in draws])
        yield WINNER_AND_LOSER, (*(column(table, at, "draw") for at in draws[:1]), *scores)
        return
    for form, columns in _proposals(table, players, free):
        if {each.at for each in columns}.issuperset(given):
            yield form, columns


def _winner_and_loser_scores(table: Table, free: list[int]) -> list[Column]:
    """`Score`, or `Winner score` and `Loser score`."""
    if whole := [at for at in free if table.label(at).has("result")]:
        return [column(table, whole[0], "result")]
    own, other = ([at for at in free if _is_score_of(table.label(at), role)] for role in ("winner", "loser"))
    if not (own and other):
        return []
    return [column(table, own[0], "white_score", "winner"), column(table, other[0], "black_score", "loser")]


def _is_score_of(label: Label, role: str) -> bool:
    """As `Opponent score` is the opponent's."""
    rest = "".join(name_words(label.text)[1:])
    return label.has(role) and not label.given and bool(senses("headings", rest) & {"result", "games_won"})


def _tells_of_draws(table: Table, at: int) -> bool:
    """A column of notes may be all that says which games were drawn."""
    is_for_notes = table.label(at).roles <= {"other"} and not table.label(at).given
    texts = table.sample(at)
    if is_for_notes:
        return any(map(mentions_a_draw, texts))
    return bool(texts) and all(map(mentions_a_draw, texts))


def _proposals(table: Table, players: tuple[Column, Column], free: list[int]) -> Iterator[Proposal]:
    games = [row for row in table.rows if not any(no_opponent(row.at(each.at)) for each in players)]
    filled = {at: [row.at(at) for row in games if row.at(at)] for at in free}
    winner = next((at for at in free if _gives_the_winner(table, games, at, players)), None)
    winner = _outcome_beside_scores(table, players, games, filled) if winner is None else winner
    beside = () if winner is None else (column(table, winner, "winner", "result"),)
    cells = {at: texts for at, texts in filled.items() if at != winner}
    headed, single = _single_results(table, cells)
    for at in single:
        for form in (ONE_RESULT, WINNER_FIRST) if beside else (ONE_RESULT,):
            yield form, (column(table, at, "result", "total"), *beside)
    if both := _two_games(table, cells, headed):
        yield TWO_GAMES, both
    pairs = list(_score_pairs(table, players, _without_running_totals(table, cells, headed)))
    pairs = [pair for pair in pairs if not _contradicts_the_result(table, games, pair, headed)]
    won = [pair for pair in pairs if _are_games_won(table, games, pair)]
    for one, two in won or pairs:  # match points beside them say less
        yield TWO_SCORES, (*_score_columns(table, one, two, cells), *beside)
    if beside and not (headed and cells[headed[0]]) and not won:
        yield WINNER, beside


def _outcome_beside_scores(
    table: Table, players: tuple[Column, Column], games: Sequence[GridRow], cells: _Cells
) -> int | None:
    """A column that says only who won, as `Win` does, where others give the match's score. The two must agree."""
    headed = [at for at in cells if table.label(at).has("result") and table.label(at).side is None]
    for at in (at for at in headed if not table.label(at).given):
        if not cells[at] or mostly(map(_MATCH_SCORE.search, cells[at])):
            continue
        others = {other: texts for other, texts in cells.items() if other != at}
        is_in_words = mostly(map(looks_like_a_name, cells[at]))
        if is_in_words and any(mostly(map(_MATCH_SCORE.search, others[other])) for other in headed if other != at):
            return at
        if any(_are_games_won(table, games, pair) for pair in _score_pairs(table, players, others)):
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


def _are_games_won(table: Table, games: Sequence[GridRow], pair: tuple[int, int]) -> bool:
    """Unlike a player's record so far, these reach 2 in the first matches, and never go much higher."""
    most = [max(score_in(row.at(at)) or 0 for at in pair) for row in games]
    starts_high = max(most[:_FIRST_MATCHES], default=0) > 1
    return table.label(pair[0]).has("games_won") and starts_high and max(most) <= MOST_GAMES_WON


def _without_running_totals(table: Table, cells: _Cells, headed: list[int]) -> _Cells:
    """Beside a column that is headed as the result and holds results, Points are running totals."""
    if not any(mostly(map(_is_a_result, cells[at])) and not table.label(at).has("total") for at in headed):
        return cells
    return {
        at: texts for at, texts in cells.items() if table.label(at).has("result") or not table.label(at).has("total")
    }


def _gives_the_winner(table: Table, games: Sequence[GridRow], at: int, players: tuple[Column, Column]) -> bool:
    if table.label(at).has("round", "board") and not table.label(at).has("winner"):
        return False  # where the players go by numbers, these can match by chance
    filled = [row for row in games if row.at(at)]
    named = sum(row.at(at) in (row.at(players[0].at), row.at(players[1].at)) for row in filled)
    return table.label(at).has("winner") or named > _NAMES_A_PLAYER * len(filled)


def _single_results(table: Table, cells: _Cells) -> tuple[list[int], list[int]]:
    """The columns that are headed as the result, and all that could hold it alone."""
    labels = {at: table.label(at) for at in cells}
    headed = [at for at, label in labels.items() if label.has("result") and label.side is None]
    readable = [at for at, label in labels.items() if _could_hold_results(label, cells[at])]
    if headed:  # a result to the right of every heading was pushed there by a stray separator
        readable = [at for at in readable if at < len(table.labels)]
    totals = {at for at, label in labels.items() if label.has("total")}
    if set(headed) & set(readable) - totals:  # then Points are running totals
        headed, readable = ([at for at in each if at not in totals] for each in (headed, readable))
    unheaded = [at for at in readable if at not in headed and labels[at].side != 1 and not labels[at].has("return")]
    return headed, headed + unheaded


def _could_hold_results(label: Label, texts: Sequence[str]) -> bool:
    if label.has("result"):
        return mostly(map(_is_a_result, texts))
    if label.has("round", "board", "date") or (label.text and _are_counts(label, texts)):
        return False
    return mostly(map(_is_a_result, texts))


def _are_counts(label: Label, texts: Sequence[str]) -> bool:
    """Drawn games and games won are mostly 0 or 1, as a result may be."""
    if not all(map(str.isdigit, texts)):
        return False
    return label.has("draw", "games_lost") or set(texts) == {"0"} or sum(text not in ("0", "1") for text in texts) > 1


def _two_games(table: Table, cells: _Cells, headed: list[int]) -> tuple[Column, ...]:
    """The columns of a pair's first game and of its later ones, if there are such."""
    numbered = {at for at in cells if table.label(at).has("return", "reversed") or _numbers_a_game(table.label(at))}
    found = numbered | {at for at, texts in cells.items() if mostly(map(looks_like_a_game, texts))}
    both = sorted(found if len(found) > 1 else {*numbered, *headed[:1]})
    are_copies = not numbered and len({tuple(cells[at]) for at in both}) == 1
    if len(both) < 2 or are_copies:
        return ()
    roles = {at: "reversed" if table.label(at).has("reversed") else "return" for at in both[1:]}
    later = [column(table, at, role, "game", "result") for at, role in roles.items()]
    return column(table, both[0], "result", "game"), *later


def _score_columns(table: Table, one: int, two: int, cells: _Cells) -> tuple[Column, ...]:
    draws = [column(table, at, "draw") for at in table.headed("draw") if at in cells and at not in (one, two)]
    first = column(table, one, "white_score", *_SCORE_HEADINGS)
    return first, column(table, two, "black_score", *_SCORE_HEADINGS), *draws[:1]


def _numbers_a_game(label: Label) -> bool:
    return label.number is not None and label.has("game")


def _is_a_result(text: str) -> bool:
    written = None if looks_like_a_date(text) else result_between(text)
    return written is not None and not written.unknown_words


def _score_pairs(table: Table, players: tuple[Column, Column], cells: _Cells) -> Iterator[tuple[int, int]]:
    """Two columns whose figures always add up to the same, or that are headed as each side's score."""
    short = [at for at, texts in cells.items() if mostly(len(text) <= _LONGEST_SCORE for text in texts)]
    figures = {at: [score_in(row.at(at)) for row in table.rows] for at in short}
    adding_up, headed = [], []
    for one, two in combinations(cells, 2):
        labels = table.label(one), table.label(two)
        both = list(zip(figures.get(one, ()), figures.get(two, ()), strict=False))
        if any(label.has("games_lost") for label in labels) and not all(each.is_headed for each in players):
            continue  # standings have wins and losses too
        if _add_up(both) and not any(label.has("round", "board") for label in labels):
            adding_up.append((one, two))
        elif _are_headed_as_scores(labels) and not _are_running_totals(both):
            headed.append((one, two))
    if adding_up:  # then Totals are running totals
        headed = [pair for pair in headed if table.label(pair[0]).has("result", "games_won")]
    for one, two in sorted(adding_up + headed):
        sides = _sides((table.label(one), table.label(two)))
        is_turned = sides == (1, 0) or (sides != (0, 1) and players[0].at > players[1].at)
        yield (two, one) if is_turned else (one, two)


def _sides(labels: tuple[Label, Label]) -> tuple[int | None, ...]:
    """`Losses` and `Opponent score` are the second player's, and the column beside them is then the first's."""
    sides = tuple(label.side if label.number is None else label.number - 1 for label in labels)
    if sides == (None, None) and _is_against(labels[0]) != _is_against(labels[1]):
        return tuple(int(_is_against(label)) for label in labels)
    return sides


def _is_against(label: Label) -> bool:
    return label.has("games_lost") or _is_score_of(label, "opponent")


def _are_headed_as_scores(labels: tuple[Label, Label]) -> bool:
    if set(_sides(labels)) != {0, 1} and labels[0].text != labels[1].text:
        return False
    if any(label.has("games_lost") for label in labels):
        return any(label.has("games_won") for label in labels)
    if {label.has("games_won") for label in labels if not label.given and not _is_against(label)} == {True, False}:
        return False  # one player's games, and the other's match points
    return all((label.has(*_SCORE_HEADINGS) or _is_against(label)) and not _numbers_a_game(label) for label in labels)


def _add_up(figures: _Figures) -> bool:
    sums = Counter(own + other for own, other in figures if own is not None and other is not None)
    usual, count = sums.most_common(1)[0] if sums else (0, 0)
    filled = sum(pair != (None, None) for pair in figures)
    return usual > 0 and count > _ADDING_UP * sums.total() and 2 * sums.total() > filled


def _are_running_totals(figures: _Figures) -> bool:
    """The points before each game: everyone starts on 0."""
    both = [pair for pair in figures if None not in pair]
    return bool(both) and all(pair == (0, 0) for pair in both[:2])
