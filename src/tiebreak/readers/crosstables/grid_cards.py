"""Applying a plan whose columns are opponents. Each cell is checked against its mirror across the diagonal."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY, Cards, Entry
from tiebreak.model.crosscheck import Contradiction, contradictions, crosscheck
from tiebreak.model.errors import refusal
from tiebreak.model.games import with_colours
from tiebreak.model.inspection import GUESSED, LABELLED, PROVED, Choice
from tiebreak.model.notation import Sides, looks_like_a_date, with_halves
from tiebreak.model.notices import Notice, note, question, warning
from tiebreak.model.numbers import Number, parse_number
from tiebreak.model.results import ABSENT, Outcome, Result
from tiebreak.model.scoring import CHESS, Scoring
from tiebreak.readers.corrections import Corrections
from tiebreak.readers.crosstables.cell_forms import TWO_RESULTS
from tiebreak.readers.crosstables.marks import outcome_worth, scoring_of
from tiebreak.readers.crosstables.totals import total_column
from tiebreak.readers.plans import DECIDED, Attempt, Plan
from tiebreak.readers.vocabulary import senses
from tiebreak.readers.written_results import PENDING, forfeited, is_spreadsheet_error, plain_result, scored

MARKS, SEVERAL, SUMMED = "one game", "several games", "two games, summed"
SCORES, MATCH_POINTS, WHITE_ROWS = (
    "both sides of a game or match",
    "one side of a match",
    "White in rows, Black in columns",
)
FORMS = (MARKS, SEVERAL, SUMMED, SCORES, MATCH_POINTS, WHITE_ROWS)

_GAME = re.compile(r"[01] ?[fk]|[-+=½0-9wdlr*?]")
_LETTERS = {
    **dict.fromkeys(("w", "win"), Outcome.WIN),
    **dict.fromkeys(("d", "=", "r", "draw"), Outcome.DRAW),
    **dict.fromkeys(("l", "loss"), Outcome.LOSS),
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
    **dict.fromkeys(("", "*", "?", ".", "pending"), Outcome.PENDING),
}
_OPPOSITE = {
    Outcome.WIN: Outcome.LOSS,
    Outcome.LOSS: Outcome.WIN,
    Outcome.FORFEIT_WIN: Outcome.FORFEIT_LOSS,
    Outcome.FORFEIT_LOSS: Outcome.FORFEIT_WIN,
}
# Mirror cells that differ in more than this share of the pairs are two games, and in fewer are slips.
_SLIPS = 1 / 4

Pair = tuple[int, int]
Texts = dict[Pair, list[str]]  # a player's cells against an opponent
Results = dict[Pair, list[Result | None]]


@lru_cache(maxsize=4096)
def is_grid_cell(text: str) -> bool:
    """Whether a cell could be a result against the opponent of its column, which it does not name."""
    word = with_halves(text)
    if re.fullmatch(r"[-+=] ?[0-9]+|[0-9]+[-+=]|[wdl] ?[0-9]+|[0-9]+ ?[wdl].*", word):
        return False
    return (
        bool(_games_in(word)) or parse_number(word) is not None or _sides_in(word) is not None or _word_in(word) != word
    )


def _games_in(word: str) -> list[str]:
    return [] if re.sub(r"[ ,/;]", "", _GAME.sub("", word)) else _GAME.findall(word)


def _word_in(word: str) -> str:
    return next((sense for sense in ("draw", "win", "loss", "pending") if sense in senses("results", word)), word)


def _sides_in(word: str) -> Sides | None:
    return plain_result(word) if re.search(r".[-:/].", word) else None


def berger_round(first: int, second: int, size: int) -> int:
    """The round, from 0, in which two players meet in the Berger tables; both count from 0."""
    rounds = size - 1 + size % 2
    low, high = sorted((first, second))
    return (2 * low if high == rounds else low + high) % rounds


def _single(mark: str, scoring: Scoring) -> Result | None:
    forfeit = re.fullmatch(r"([01]) ?[fk]", mark)
    points = parse_number(forfeit[1] if forfeit else mark)
    outcome = (
        _LETTERS.get(_word_in(mark) if len(mark) > 1 else mark) if points is None else outcome_worth(points, scoring)
    )
    if outcome is None:
        return None
    return forfeited(Result(outcome)) if forfeit else Result(outcome)


def _opposite(result: Result | None) -> Result | None:
    if result is None:
        return None
    games = result.games and result.games._replace(won=result.games.lost, lost=result.games.won)
    return Result(_OPPOSITE.get(result.outcome, result.outcome), result.colour.other, games=games)


def _figures(texts: Texts) -> Counter[Number]:
    return Counter(points for cell in texts.values() for text in cell if (points := parse_number(text)) is not None)


def _as_marks(texts: Texts) -> Results:
    scoring = scoring_of(_figures(texts))
    return {pair: [_single(text, scoring) for text in cell] for pair, cell in texts.items()}


def _as_several(texts: Texts) -> Results | None:
    split = {pair: [game for text in cell for game in _games_in(text) or [text]] for pair, cell in texts.items()}
    filled = [cell for cell in texts.values() if any(cell)]
    scores = sum(_sides_in(cell[0]) is not None and "/" not in cell[0] for cell in filled)
    doubled = sum(len(split[pair]) > len(texts[pair]) for pair in texts)
    if not doubled or 2 * scores > len(filled):
        return None
    return {pair: [_single(text, CHESS) for text in cell] for pair, cell in split.items()}


def _sums(texts: Texts) -> Iterator[tuple[Pair, Number | None, Number | None]]:
    for (me, other), cell in texts.items():
        yield (me, other), parse_number(cell[0]), parse_number(texts[other, me][0])


def _as_summed(texts: Texts) -> Results | None:
    """Without a half anywhere, 2, 1 and 0 are as likely one game, and are read so."""
    totals = Counter(own + other for _, own, other in _sums(texts) if own is not None and other is not None)
    if 2 * totals[2] <= totals.total() or not any(points % 1 for points in _figures(texts)):
        return None
    results: Results = {}
    for pair, own, other in _sums(texts):
        if own is None or own + (other or 0) != 2:  # a forfeit of both games, or only the first game so far
            single = _single(texts[pair][0], CHESS)
            results[pair] = [single, single if own is None else PENDING[0]]
        else:
            results[pair] = [_single(str(float(points)), CHESS) for points in TWO_RESULTS.get(own, (2, 2))]
    return results


def _as_scores(texts: Texts) -> Results | None:
    sides = {pair: [_sides_in(text) for text in cell] for pair, cell in texts.items()}
    if not any(any(cell) for cell in sides.values()):
        return None
    return {
        pair: [both[0] if both else _single(text, CHESS) for both, text in zip(sides[pair], cell, strict=True)]
        for pair, cell in texts.items()
    }


def _as_match_points(texts: Texts) -> Results | None:
    """Two single games added up, or a slip, cannot be told from a match of two boards."""
    results: Results = {}
    for (me, other), cell in texts.items():
        results[me, other] = []
        for text, mirror in zip(cell, texts[other, me], strict=True):
            own, conceded = parse_number(text), parse_number(mirror)
            if own is None or conceded is None:
                results[me, other].append(_single(text, CHESS) if own is None else None)
            else:
                results[me, other].append(scored(own, conceded)[0] if own + conceded > 2 else None)
    return results if any(each and each.games for cell in results.values() for each in cell) else None


def _as_white_rows(texts: Texts) -> Results | None:
    own = _as_scores(texts) or _as_marks(texts)
    if any(len(cell) > 1 for cell in own.values()):
        return None
    results: Results = {}
    for (me, other), (as_white,) in own.items():
        as_black = _opposite(own[other, me][0])
        games = [as_white and with_colours((as_white, as_white))[0], as_black and with_colours((as_black, as_black))[1]]
        results[me, other] = games if me < other else games[::-1]
    return results


_READERS: dict[str, Callable[[Texts], Results | None]] = {
    MARKS: lambda texts: None if _as_summed(texts) else _as_marks(texts),
    SEVERAL: _as_several,
    SUMMED: _as_summed,
    SCORES: _as_scores,
    MATCH_POINTS: _as_match_points,
    WHITE_ROWS: _as_white_rows,
}


def apply(plan: Plan, corrections: Corrections) -> Attempt | None:
    """None where the cells are plainly not written in the plan's form."""
    size = len(plan.lines)
    texts = {
        (me, other): [
            with_halves(corrections.meaning(row.at(at))) for row in plan.lines[me] for at in plan.spans[other]
        ]
        for me in range(size)
        for other in range(size)
        if me != other
    }
    filled_sides = {me < other for (me, other), cell in texts.items() if any(cell)}
    results = _READERS[plan.form](texts)
    if results is None or (plan.form == WHITE_ROWS and len(filled_sides) < 2):
        return None
    if len(filled_sides) == 1:  # filled in on one side of the diagonal only
        for me, other in (pair for pair in texts if (pair[0] < pair[1]) not in filled_sides):
            results[me, other] = [_opposite(each) for each in results[other, me]]
    attempt = _checked(plan, texts, _in_step(results))
    return _if_credible(attempt, texts) if plan.form == WHITE_ROWS else attempt


def _in_step(results: Results) -> Results:
    """Two players may list their games in different orders, as when each gives the one with White first."""
    for (me, other), own in results.items():
        expected = [each and each.outcome for each in map(_opposite, results[other, me])]
        outcomes = [each and each.outcome for each in own]
        if me < other and outcomes != expected and outcomes[::-1] == expected:
            own.reverse()
    return results


def _checked(plan: Plan, texts: Texts, results: Results) -> Attempt:
    size = len(plan.lines)
    rounds, cycles = size - 1 + size % 2, max(map(len, results.values()))
    limits.at_most(rounds * cycles, limits.ROUNDS, "rounds")
    rows: list[list[Entry]] = [[(NOBODY, ABSENT)] * (rounds * cycles) for _ in range(size)]
    for (me, other), games in results.items():
        for cycle, game in enumerate([*games, *[PENDING[0]] * (cycles - len(games))]):
            rows[me][cycle * rounds + berger_round(me, other, size)] = other, game or PENDING[0]
    cards = Cards.of(rows)
    wrong = contradictions(cards)
    faulty = {(me, rows[me][round_][0]) for me, round_ in zip(*wrong.nonzero(), strict=True)}
    unreadable = [pair for pair, games in results.items() if None in games]
    faulty |= {*unreadable, *_scores_that_differ(results)}
    read = sum(bool(text) for pair, cell in texts.items() if pair not in faulty for text in cell)
    scoring = scoring_of(_figures(texts)) if plan.form in (MARKS, WHITE_ROWS) else CHESS
    agreeing = total_column(plan, cards, scoring)[1]
    choices = [Choice("a cell holds", plan.form, PROVED)]
    attempt = Attempt(
        plan, read * DECIDED // 2, len(faulty), agreeing=agreeing, choices=choices, cards=cards, scoring=scoring
    )
    who = [f"{line[0].at(plan.at('name'))} ({id_})" for line, id_ in zip(plan.lines, plan.numbering.ids, strict=True)]
    if fault := _fault(plan, who, unreadable, _scores_that_differ(results)):
        return attempt._replace(refusal=refusal(fault))
    try:
        notices = crosscheck(cards, who, lambda me, round_: _where(plan, me, rows[me][round_][0]), rounds_known=False)
    except Contradiction as error:
        return attempt._replace(refusal=error)
    dashes = [
        {"first": who[a], "second": who[b]} for (a, b), cell in texts.items() if a < b and cell == texts[b, a] == ["-"]
    ]
    if dashes:
        notices.append(warning("dashes-in-grid", games=dashes))
    return attempt._replace(notices=[*notices, note("summed-games")] if plan.form == SUMMED else notices)


def _scores_that_differ(results: Results) -> list[Pair]:
    """2-1 on one side, and 0-2 on the other."""
    return [
        (me, other)
        for (me, other), games in results.items()
        for own, mirror in zip(games, results[other, me], strict=False)
        if own and mirror and own.games and mirror.games and own.games.won != mirror.games.lost
    ]


def _cell(plan: Plan, me: int, other: int) -> str:
    return " ".join(filter(None, (row.at(at) for row in plan.lines[me] for at in plan.spans[other])))[:40]


def _where(plan: Plan, me: int, other: int) -> str:
    return f"{plan.lines[me][0].place}, cell '{_cell(plan, me, other)}'"


def _fault(plan: Plan, who: Sequence[str], unreadable: list[Pair], differing: list[Pair]) -> Notice | None:
    if not (unreadable or differing):
        return None
    me, other = (unreadable or differing)[0]
    text, place = _cell(plan, me, other), plan.lines[me][0].place
    if is_spreadsheet_error(text):
        return question("spreadsheet-error", text=text).at(place)
    facts = {"text": text, "player": who[me], "opponent": who[other], "mirror": _cell(plan, other, me)}
    if not unreadable:
        return question("grid-scores-differ", **facts).at(place)
    return question("grid-cell-is-a-date" if looks_like_a_date(text) else "unreadable-grid-cell", **facts).at(place)


def _if_credible(attempt: Attempt, texts: Texts) -> Attempt | None:
    """No cell checks another in a grid of White against Black, so something else must speak for that reading."""
    plan = attempt.plan
    corner = any(label.has("white") and label.has("black") for label in plan.table.labels)
    corner = corner or plan.table.label(plan.at("name") or 0).side == 0
    if corner or 2 * attempt.agreeing > len(plan.lines) + 1:
        how = LABELLED if corner else PROVED
        # It goes before a single round robin that happens to fit too.
        return attempt._replace(explained=attempt.explained + 1, choices=[Choice("a cell holds", plan.form, how)])
    single = _checked(plan, texts, _as_scores(texts) or _as_marks(texts))
    if single.faults <= max(2, _SLIPS * len(texts)) or 2 * single.agreeing > len(plan.lines):
        return None
    doubt = question("white-against-black").set_by("column", f"white={plan.table.heading(plan.at('name') or 0)}")
    guess = Choice("a cell holds", plan.form, GUESSED)
    return attempt._replace(explained=attempt.explained - 1, notices=[*attempt.notices, doubt], choices=[guess])
