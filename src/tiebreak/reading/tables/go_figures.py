"""Which figure of a Go table is the score. Headings are often out of line with their columns, or missing.

The score is the column whose sums over the opponents give a later one, or else the first that falls down the table.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tiebreak.messages.figures import Number

SCORE_LABELS = ("mms", "mm", "mcmahon", "score", "nbw", "pts", "points", "wins")  # the likeliest first
_SEARCHED = 6  # columns; the format has room for four figures
_HIGHEST_SCORE = 60  # 9 dan starts on 38, and the longest events have 10 rounds; a rating is far higher

Figures = Sequence[Number | None]  # one column, down the table; None for a garbled cell


class Meeting(NamedTuple):
    opponent: int  # the row, from 0; negative for none
    stones: int  # given, or taken if negative


def labels_in_line(labels: list[str], columns: Sequence[Figures], games: Sequence[Sequence[Meeting]]) -> list[str]:
    """A label for each column: the heading's, moved along if the figures show that the score stands elsewhere."""
    words = [label.lower() for label in labels]
    headed = next((words.index(word) for word in SCORE_LABELS if word in words), None)
    searched = list(enumerate(columns[:_SEARCHED]))
    sos_of = _sos_columns(searched, games)
    possible = [at for at, figures in searched if at not in sos_of.values() and _could_be_score(figures)]
    proved = [at for at in sos_of if at not in sos_of.values()]
    found = headed if headed in possible else next(iter(proved or possible), None)
    padded = [*labels, *[""] * len(columns)]
    if found is None or found == headed or (not proved and headed is not None and _varies(columns, headed)):
        return padded[: len(columns)]
    if "sos" in words and found in sos_of:
        shift = sos_of[found] - words.index("sos")
    else:
        shift = 0 if headed is None else found - headed
    moved = _moved_along(padded, shift, len(columns))
    moved[found] = "Score" if headed is None else labels[headed]
    return moved


def _sos_columns(columns: list[tuple[int, Figures]], games: Sequence[Sequence[Meeting]]) -> dict[int, int]:
    """For each column that a later one sums over the opponents, where that one stands."""
    return {at: other for at, score in columns for other, sos in columns if other > at and _is_sos(sos, score, games)}


def _moved_along(labels: list[str], shift: int, columns: int) -> list[str]:
    """With no label of a score left among them."""
    moved = [labels[at - shift] if at >= shift else "" for at in range(columns)]
    return ["" if label.lower() in SCORE_LABELS else label for label in moved]


def _legible(figures: Iterable[Number | None]) -> list[Number]:
    return [figure for figure in figures if figure is not None]


def _varies(columns: Sequence[Figures], at: int) -> bool:
    return at < len(columns) and len(set(_legible(columns[at]))) > 1


def _could_be_score(column: Figures) -> bool:
    """A table runs from the highest score down."""
    figures = _legible(column)
    falls = all(above >= below for above, below in pairwise(figures))
    return falls and figures[-1] < figures[0] <= _HIGHEST_SCORE


def _is_sos(sos: Figures, score: Figures, games: Sequence[Sequence[Meeting]]) -> bool:
    """Whether it is the sum of the opponents' scores, for most of those who were paired in every round."""
    agree = []
    for figure, card in zip(sos, games, strict=True):
        met = _legible(score[game.opponent] for game in card if 0 <= game.opponent < len(score))
        if figure is not None and len(met) == len(card):
            plain = sum(met)
            agree.append(figure in (plain, plain + sum(game.stones for game in card)))
    return len(set(_legible(score))) > 1 and 2 * sum(agree) > max(len(agree), 2)
