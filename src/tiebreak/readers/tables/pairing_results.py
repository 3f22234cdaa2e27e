"""The result in a row of a pairing list, from however many cells say it, with the first player's side first."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tiebreak.model.errors import InputError, quoted
from tiebreak.model.notation import other_way_round, parse_result
from tiebreak.model.results import Outcome
from tiebreak.model.tournament import name_words
from tiebreak.readers.containers.grid import Row
from tiebreak.readers.listed_names import is_nobody
from tiebreak.readers.tables.pairing_columns import Columns, side_named

_SCORE = re.compile(r"([0-9]+) ?[-–:] ?([0-9]+)(?: ?- ?[0-9]+)?")
_IN_WORDS = re.compile(r"(?i)(?:(.+) )?(won|lost|draw|drew) (.+)")
_WON = (Outcome.WIN, Outcome.FORFEIT_WIN)


def winner_first(rows: Sequence[Row], columns: Columns) -> bool:
    """Whether the scores beside a Winner column are written like 2-1 whoever won."""
    if not columns.found["winner"] or columns.result == columns.found["winner"] or len(columns.result) > 1:
        return False
    scored = [(row, found) for row in rows if (found := _SCORE.fullmatch(row.at(columns.result[0])))]
    seconds = any(_side(row, columns, row.at(columns.one("winner"))) == 1 for row, _ in scored)
    return seconds and all(float(found[1]) >= float(found[2]) for _, found in scored)


def result_of(row: Row, columns: Columns, turned: bool) -> str:
    """`turned` says that the winner's score is written first."""
    winner = row.at(columns.one("winner"))
    side = _side(row, columns, winner)
    by_winner = "" if side is None else ("1-0", "0-1")[side]
    if columns.result == columns.found["winner"]:
        return by_winner or winner
    text = _written(row, columns)
    if not winner or is_nobody(row.at(columns.first)) or is_nobody(row.at(columns.second)):
        return text or by_winner
    if not text:
        return by_winner or (winner if _winners(winner) == (False, False) else "")
    side = {"1": 0, "2": 1}.get(winner) if side is None else side
    text = other_way_round(text) if turned and side and _SCORE.fullmatch(text) else text
    won = _winners(text)
    if won and side is None and any(won):
        raise InputError(f"{row.place}: the winner is {quoted(winner)}, who is neither player. Write the name in full.")
    if won and side is not None and won != (side == 0, side == 1):
        raise InputError(
            f"{row.place}: the winner is {quoted(winner)}, but the result {quoted(text)} says otherwise. Correct one."
        )
    return text


@lru_cache(maxsize=256)
def _winners(text: str) -> tuple[bool, ...] | None:
    """Whether each side won. None for what is no result; that is refused later, with the round and the players."""
    try:
        return tuple(each.outcome in _WON for each in parse_result(text))
    except InputError:
        return None


def _side(row: Row, columns: Columns, text: str) -> int | None:
    """0 or 1, if this names the first or the second player: in full, by their column, or by part of the name."""
    if not text:
        return None
    word, players = text.casefold(), [row.at(columns.first).casefold(), row.at(columns.second).casefold()]
    if word in players:
        return players.index(word)
    if (side := side_named(word)) is not None:
        return side
    fitting = [side for side, name in enumerate(players) if set(name_words(word)) <= set(name_words(name))]
    return fitting[0] if len(fitting) == 1 and not word.isdigit() and _winners(word) is None else None


def _written(row: Row, columns: Columns) -> str:
    cells = [row.at(at) for at in columns.result]
    if len(cells) == 1 or not any(cells):
        return _without_words(row, columns, cells[0])
    if not all(cells[:2]):
        if is_nobody(row.at(columns.first)) or is_nobody(row.at(columns.second)):
            return cells[0] or cells[1]
        raise InputError(f"{row.place}: only one of the two scores is entered. Enter both, or neither.")
    return "-".join(filter(None, cells))


def _without_words(row: Row, columns: Columns, text: str) -> str:
    """Card-game software writes `Ada won 2-1-0`, `Lost 1-2` and `1-1-0 Draw`. Words that disagree are kept."""
    if " " not in text:
        return text
    if text.casefold() == f"{row.at(columns.first)} was assigned a bye".casefold():
        return "bye"
    found = _IN_WORDS.fullmatch(re.sub(r"(?i)^(\S+) (draw)$", r"\2 \1", text))
    score = found and _SCORE.fullmatch(found[3])
    if not (found and score):
        return text
    side, lead = _side(row, columns, found[1]) if found[1] else 0, float(score[1]) - float(score[2])
    agreed = {"won": lead > 0, "lost": lead < 0}.get(found[2].lower(), lead == 0)
    return text if side is None or not agreed else other_way_round(score[0]) if side else score[0]
