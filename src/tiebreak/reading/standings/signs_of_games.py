"""What tells games that could not be read from standings alone. In doubt, it is games, and the file is refused."""

import re
from collections.abc import Sequence

from tiebreak.event.notation.lexicon import CROSSES
from tiebreak.event.notation.tokens import with_halves
from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.numbers import parse_count
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.corrections import PLAYER_DETAILS
from tiebreak.reading.games.seated import SEATS
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Attempt
from tiebreak.reading.tables.labels import KEYS, PERSON, Label, has_both_sides
from tiebreak.reading.tables.looks import figure_of, looks_like_a_mark, looks_like_a_result, pieces_of
from tiebreak.reading.tables.table import SAMPLE, Table

_OF_GAMES = ("opponent", "colour", "winner", "loser", "return", "white", "black", "result", "round")
_OF_A_PLAYER = (*KEYS, *PLAYER_DETAILS, "total", "figure", "other")
_COUNTS = ("w", "d", "l", "t", "p", "+", "=", "-")  # headings of wins, draws, losses and games played
_RECORD = re.compile(r"[0-9]+ ?[-/–] ?[0-9]+(?: ?[-/–] ?[0-9]+)?")  # wins, losses and draws, as in 3-1-0
_FIGURES = re.compile(r"[0-9½]+")
_SOME_COLUMNS = 2  # one odd column may be anything; games take one for each round or opponent


def shows_games(attempt: Attempt) -> bool:
    """A name, a school and counts of wins and losses can pass for a game. Places or falling points show otherwise."""
    if attempt.cards is not None:
        return not attempt.refusal
    if attempt.plan.layout == SEATS:
        return True
    table = attempt.plan.table
    names, totals = table.headed("name", "surname"), table.headed("total")
    if len(names) != 1 or len(totals) != 1 or len(set(table.sample(names[0]))) < len(table.sample(names[0])):
        return True
    points = [figure for text in table.sample(totals[0]) if (figure := figure_of(text)) is not None]
    are_falling = max(points, default=0) > 1 and points == sorted(points, reverse=True)
    return not (are_falling or any(table.label(at).sure for at in table.headed("rank")))


def has_results(table: Table) -> bool:
    """Whether a table that is no standings may be the games."""
    if has_both_sides(table.labels) or table.headed("opponent", "winner"):
        return True
    cells = [cell for row in table.rows[:SAMPLE] for cell in row.cells]
    marks = sum(with_halves(cell) == "½" or cell in CROSSES for cell in cells)
    return marks > 1 or sum(map(_holds_a_result, cells)) > 1


def may_hold_games(table: Table, rows: Sequence[GridRow], name: int, rounds: Sequence[int]) -> bool:
    """`rounds` are the columns that are headed as rounds; their cells are checked as they are read."""
    rows = rows[:SAMPLE]
    names = [row.at(name) for row in rows]
    return (
        _is_headed_for_games(table, rounds)
        or _has_rows_for_games(table, rows, names)
        or _is_a_grid(table, rows, rounds)
        or _lists_results(table, rows)
        or _has_unread_rounds(table, rows, name, rounds)
    )


def _is_headed_for_games(table: Table, rounds: Sequence[int]) -> bool:
    """Two columns of players, a column about games, or rounds that are not one column each from the first."""
    labels = [table.label(at) for at in table.columns if at not in rounds and not _is_a_tally(table, at)]
    if sum(label.sure and label.has("name") for label in labels) > 1 or any(map(_is_about_games, labels)):
        return True
    return any(table.label(at).number not in (None, round_) for round_, at in enumerate(rounds, 1))


def _is_a_tally(table: Table, at: int) -> bool:
    """`For` and `Against` in a league's table, where they come before the points."""
    is_a_league = table.headed("rank") and any(at < total for total in table.headed("total"))
    return bool(is_a_league) and table.label(at).text.lower() in ("for", "against", "f", "a")


def _lists_results(table: Table, rows: Sequence[GridRow]) -> bool:
    """A column headed "Games" may count them or list them."""
    counts = [at for at in table.headed("figure") if not table.label(at).has("total", "rank", "ignore")]
    return any(_holds_a_result(row.at(at)) for at in counts for row in rows)


def _has_unread_rounds(table: Table, rows: Sequence[GridRow], name: int, rounds: Sequence[int]) -> bool:
    names = [row.at(name) for row in rows]
    others = [at for at in table.columns if at not in rounds and not _is_understood(table, at)]
    texts = {at: [text for row in rows if (text := row.at(at))] for at in others if at >= name}
    if any(_holds_a_result(text) for column in texts.values() for text in column):
        return True
    return sum(_could_be_a_round(table.label(at), texts[at], names) for at in texts if at != name) >= _SOME_COLUMNS


def _has_rows_for_games(table: Table, players: Sequence[GridRow], names: list[str]) -> bool:
    """Names that come again and again, or results on lines of their own."""
    if 2 * len({tuple(row.at(at) for at in table.headed(*PERSON, "forename")) for row in players}) <= len(names):
        return True
    if mostly(len(_FIGURES.findall(name)) > 1 for name in names):
        return True  # the names have swallowed cells
    if sum(_holds_a_result(cell) for row in table.titles for cell in row.cells) > 1:
        return True
    read = {row.number for row in players}
    between = [row for row in table.rows[:SAMPLE] if row.number not in read]
    if 2 * sum(len(row.filled) > 1 and row.number < players[-1].number for row in between) > len(players):
        return True
    return any(_holds_a_result(cell) for row in between for cell in row.cells)


def _is_a_grid(table: Table, rows: Sequence[GridRow], rounds: Sequence[int]) -> bool:
    """A column for each player, with nothing scored where a player meets themselves."""
    if len(rounds) < len(rows) - 1 or not all(table.label(at).is_bare_number for at in rounds):
        return False
    return not any(figure_of(row.at(at)) for row, at in zip(rows, rounds, strict=False))


def _is_about_games(label: Label) -> bool:
    if label.has("total") and label.number is not None:
        return True
    return label.has(*_OF_GAMES) and not label.has(*_OF_A_PLAYER) and label.sure and len(label.text) > 1


def _is_understood(table: Table, at: int) -> bool:
    label = table.label(at)
    is_short = label.is_a_code or (len(label.text) == 1 and bool(senses("letters", label.text)))
    # With a cross below it, such a heading is a player's initials.
    is_a_figure = label.text.lower() in _COUNTS or (is_short and set(CROSSES).isdisjoint(table.sample(at)))
    return is_a_figure or (label.has(*_OF_A_PLAYER) and label.sure)


def _holds_a_result(text: str) -> bool:
    return looks_like_a_result(text) or any(map(looks_like_a_result, pieces_of(text)))


def _could_be_a_round(label: Label, texts: list[str], names: list[str]) -> bool:
    """Marks, opponents' names, figures with no heading, or figures mixed with signs and letters."""
    texts = [text.rstrip("\\*") or text for text in texts]  # a star marks the tie-break that decided
    if all(text in ("-", "0") for text in texts):
        return False
    if not label.text or label.text in names or all(map(looks_like_a_mark, texts)):
        return True
    odd = [text for text in texts if figure_of(text) is None and not _RECORD.fullmatch(text)]
    if 2 * sum(text in names or any(map(str.isdigit, text)) for text in odd) > len(texts):
        return True
    is_numbered = any(map(str.isdigit, label.text)) and not label.has("figure")
    return is_numbered and all(parse_count(text) in range(len(names) + 1) for text in texts)
