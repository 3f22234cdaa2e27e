"""The columns of a list that could hold the result, and what a row's cells in them say."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from tiebreak.model.errors import refusal
from tiebreak.model.notation import Sides, looks_like_a_date, with_halves
from tiebreak.model.notices import question
from tiebreak.model.numbers import Number, parse_count, parse_number
from tiebreak.model.results import Outcome, Result
from tiebreak.readers.plans import Column, column
from tiebreak.readers.tables.labels import Label, label_of
from tiebreak.readers.tables.looks import looks_like_a_game
from tiebreak.readers.tables.table import Table
from tiebreak.readers.vocabulary import senses
from tiebreak.readers.written_results import (
    DRAWN,
    PENDING,
    WON,
    WrittenResult,
    forfeited,
    no_opponent,
    result_between,
    scored,
    turned,
    winners,
)

ONE_RESULT, TWO_SCORES, TWO_GAMES = "one result", "a score for each side", "two games"
WINNER, WINNER_FIRST, WINNER_AND_LOSER = "the winner's name", "the winner's score first", "winner and loser"
_SCORE_HEADINGS = ("result", "total", "games_won")
_WIDEST = 40

Proposal = tuple[str, tuple[Column, ...]]


def result_columns(table: Table, players: tuple[Column, Column]) -> Iterator[Proposal]:
    free = [at for at in table.columns[:_WIDEST] if at not in (players[0].at, players[1].at)]
    given = [
        at for at in free if table.label(at).given and table.label(at).has("result", "return", "reversed", "winner")
    ]
    if players[0].role == "winner":
        draws = [at for at in free if table.label(at).has("draw")] or [at for at in free if _only_draws(table, at)]
        scores = [column(table, at, "result") for at in free if at not in draws and table.label(at).has("result")]
        yield WINNER_AND_LOSER, (*(column(table, at, "draw") for at in draws[:1]), *scores[:1])
        return
    proposals = list(_proposals(table, players, free))
    yield from [each for each in proposals if set(given) <= {result.at for result in each[1]}]


def _only_draws(table: Table, at: int) -> bool:
    texts = table.sample(at)
    return bool(texts) and all("draw" in senses("results", text) or with_halves(text) in "½-½=" for text in texts)


def _proposals(table: Table, players: tuple[Column, Column], free: list[int]) -> Iterator[Proposal]:
    games = [
        row for row in table.rows if not (no_opponent(row.at(players[0].at)) or no_opponent(row.at(players[1].at)))
    ]
    cells = {at: [row.at(at) for row in games if row.at(at)] for at in free}

    def mostly(at: int, are: int) -> bool:
        return 2 * are > len(cells[at])

    named = {at: sum(row.at(at) in (row.at(players[0].at), row.at(players[1].at)) for row in games) for at in free}
    winner = [at for at in free if table.label(at).has("winner") or 3 * named[at] > len(cells[at]) > 0][:1]
    beside = tuple(column(table, at, "winner") for at in winner)
    free = [at for at in free if at not in winner]
    readable = [at for at in free if mostly(at, sum(_is_a_result(text) for text in cells[at]))]
    readable = [
        at for at in readable if not table.label(at).has("round", "board", "date") or table.label(at).has("result")
    ]
    headed = [at for at in free if table.label(at).has("result") and table.label(at).side is None]
    if headed:  # a result to the right of every heading was pushed there by a stray separator
        readable = [at for at in readable if at < len(table.labels)]
    if any(at in readable and not table.label(at).has("total") for at in headed):  # so Points are running totals
        readable = [at for at in readable if not table.label(at).has("total")]
        headed = [at for at in headed if not table.label(at).has("total")]
    for at in dict.fromkeys(headed + readable):
        if table.label(at).side != 1 and (at in headed or not table.label(at).has("return")):
            yield ONE_RESULT, (column(table, at, "result", "total"), *beside)
            if beside:
                yield WINNER_FIRST, (column(table, at, "result", "total"), *beside)
    whole = [at for at in free if mostly(at, sum(map(looks_like_a_game, cells[at])))]
    numbered = [at for at in free if table.label(at).has("return", "reversed") or _numbers_a_game(table.label(at))]
    both = sorted({*whole, *numbered} if len({*whole, *numbered}) > 1 else {*numbered, *headed[:1]})
    if len(both) > 1 and (numbered or len({tuple(cells[at]) for at in both}) > 1):
        later = [
            column(table, at, "reversed" if table.label(at).has("reversed") else "return", "game", "result")
            for at in both[1:]
        ]
        yield TWO_GAMES, (column(table, both[0], "result", "game"), *later)
    for one, two in _score_pairs(table, players, cells, free):
        draws = [column(table, at, "draw") for at in table.headed("draw") if at in free and at not in (one, two)]
        first, second = (
            column(table, at, role, *_SCORE_HEADINGS) for at, role in ((one, "white_score"), (two, "black_score"))
        )
        yield TWO_SCORES, (first, second, *draws[:1], *beside)
    if beside and not (headed and cells[headed[0]]):
        yield WINNER, beside


def _numbers_a_game(label: Label) -> bool:
    return label.number is not None and label.has("game")


def _is_a_result(text: str) -> bool:
    written = None if looks_like_a_date(text) else result_between(text, "", "")
    return written is not None and not written.unknown_words


def _score_pairs(
    table: Table, players: tuple[Column, Column], cells: dict[int, list[str]], free: list[int]
) -> Iterator[tuple[int, int]]:
    """Two columns that are headed as each side's score, or whose figures always add up to the same."""
    short = [
        at for at in free if cells[at] and 2 * sum(len(text) <= len("10.5") for text in cells[at]) > len(cells[at])
    ]
    for one, two in combinations(free, 2):
        labels = table.label(one), table.label(two)
        sides = [label.side if label.number is None else label.number - 1 for label in labels]
        headed = all(label.has(*_SCORE_HEADINGS) and not _numbers_a_game(label) for label in labels)
        headed = headed and (set(sides) == {0, 1} or labels[0].text == labels[1].text)
        figures = [(_figure(row.at(one)), _figure(row.at(two))) for row in table.rows] if {one, two} <= {*short} else []
        sums = Counter(own + other for own, other in figures if own is not None and other is not None)
        usual, count = sums.most_common(1)[0] if sums else (0, 0)
        adding_up = (
            usual > 0 and 4 * count > 3 * sums.total() and not any(label.has("round", "board") for label in labels)
        )
        if adding_up or (headed and not _are_running_totals(figures)):
            is_turned = sides == [1, 0] or (set(sides) != {0, 1} and players[0].at > players[1].at)
            yield (two, one) if is_turned else (one, two)


def _figure(text: str) -> Number | None:
    return parse_number(with_halves(text))


def _are_running_totals(figures: list[tuple[Number | None, Number | None]]) -> bool:
    """The points before each game: everyone starts on 0."""
    both = [pair for pair in figures if None not in pair]
    return bool(both) and all(pair == (0, 0) for pair in both[:2])


def two_scores(own: str, other: str, drawn: str) -> Sides | None:
    """Each side's own cell: two figures, or two marks that agree, such as W and L, or 1 F and 0 F."""
    if not (own or other):
        return PENDING
    figures = _figure(own), _figure(other)
    if figures[0] is not None and figures[1] is not None and min(figures[0], figures[1]) >= 0:
        draws = parse_count(drawn or "0")
        return None if draws is None else scored(figures[0], figures[1], draws)
    first, second = _own_side(own), _own_side(other)
    if not (first and second and own and other):
        return None
    if {first.outcome, second.outcome} & {Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS}:
        first, second = forfeited(first), forfeited(second)
    return None if winners((first, second)) == (True, True) else (first, second)


def _own_side(text: str) -> Result | None:
    if text in ("-", "F", "f"):
        return Result(Outcome.FORFEIT_LOSS)
    if text in ("X", "x"):
        return Result(Outcome.DRAW)
    written = result_between(text, "", "")
    return written and written.sides[0]


def winner_side(text: str, first: str, second: str) -> Sides | None:
    """What a Winner column says; None if it names neither player."""
    by_heading = label_of(text)
    side = {"1": 0, "2": 1, "a": 0, "b": 1, "w": 0}.get(text.lower())
    if text.casefold() not in (first.casefold(), second.casefold()):
        if side is None and by_heading.number in (1, 2) and by_heading.has("name", "team"):
            side = (by_heading.number or 0) - 1
        if side is not None:
            return turned(WON) if side else WON
    written = result_between(text, first, second)
    return written and written.sides


def beside_the_winner(
    written: WrittenResult, winner: str, names: tuple[str, str], form: str, place: str
) -> WrittenResult:
    """A result and a winner's name must agree."""
    named = winner_side(winner, *names)
    if written.sides == PENDING:
        return WrittenResult(named or PENDING)
    if named is None or named == PENDING:
        if any(winners(written.sides)) and named is None:
            raise refusal(question("winner-is-neither", winner=winner).at(place))
        return written
    sides = turned(written.sides) if form == WINNER_FIRST and winners(named)[1] else written.sides
    if winners(sides) != winners(named):
        raise refusal(question("winner-disagrees", winner=winner).at(place))
    return written._replace(sides=sides)


def winner_and_loser(draw: str, score: str, names: tuple[str, str]) -> WrittenResult | None:
    is_drawn = bool(draw) and draw != "0" and "no" not in senses("words", draw) and draw.strip("-–") != ""
    written = result_between(score, *names) if score else WrittenResult(DRAWN if is_drawn else WON)
    if written and winners(written.sides)[1]:
        return written._replace(sides=turned(written.sides))  # the score is White's first, and Black won
    return written
