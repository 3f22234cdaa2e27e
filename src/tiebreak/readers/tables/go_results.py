"""The European Go Federation's result table (.h9): words between spaces, with the heading in a comment."""

import re
from collections.abc import Callable
from functools import cache
from itertools import takewhile
from statistics import median_high

from tiebreak.model import limits
from tiebreak.model.errors import InputError
from tiebreak.model.numbers import parse_number
from tiebreak.readers.containers.grid import Grid, grid_rows
from tiebreak.readers.tables.labels import Label, label_of
from tiebreak.readers.tables.table import Table
from tiebreak.readers.text import lines_of

_ROUND = re.compile(r"[0-9]{1,5}[-+=?](?:[/!][wb]?[0-9]?)?|--?|free", re.I)
_PLAYER = re.compile(r"(?im)^ {0,9}[0-9]{1,5}\.? +\S{1,60} +\S{1,60} +[0-9]{1,2} ?[kdp]\b.{0,200}? [0-9]{1,5}[-+=]")
_RUN_TOGETHER = re.compile(r"SOSOS|SODOS|SDOS|SOS(?:-[12])?|MMS|NBW|CUSS|\S+")
_FIGURE = re.compile(r"SOS.*|SODOS|SDOS|MMS?|NBW|CUSS|PT|WINS")
_START = 20_000  # characters; the comments that open a file are far shorter
_FEWEST_WORDS = 5  # in a player's line: place, surname, forename, grade and a result
_ABOUT_THE_PLAYER = {"RK", "RANK", "GRADE", "STR", "CO", "COUNTRY", "CL", "CL.", "CLUB"}


def is_go_results(text: str) -> bool:
    return len(_PLAYER.findall(text[:_START])) > 1


def go_table(text: str) -> Table:
    comments, players = [], []
    for number, line in enumerate(lines_of(text), 1):
        limits.at_most(len(line), limits.CELL_LENGTH, f"characters in line {number}")
        words = line.partition(";")[0].partition("|")[0].split()
        if len(words) >= _FEWEST_WORDS and words[0][0].isdigit():
            players.append((number, words))
        elif line.strip():
            comments.append(line.strip("; \t"))
    is_round = cache(lambda word: _ROUND.fullmatch(word) is not None)
    counts = [_from_the_end(words, is_round) for _, words in players]
    rounds = median_high(counts)
    for (number, _), count in zip(players, counts, strict=True):
        if count != rounds or not rounds:
            problem = f"this line does not end in {rounds} results such as 12+/w0, as the others do"
            raise InputError(f"line {number}: {problem}.", place=f"line {number}")
    figures = min(_from_the_end(words[3:-rounds], _is_number) for _, words in players)
    heading = next((line for line in reversed(comments) if re.search(r"(?i)\bname\b", line)), "")
    details = min(len(words) for _, words in players) - 3 - figures - rounds
    labels = [*_figure_labels(heading, details), *[""] * figures][:figures]
    rows = [(number, [words[0], " ".join(words[1:3]), *words[-rounds - figures :]]) for number, words in players]
    fields = dict(re.findall(r"\b(EV|DT)\[([^\]]*)\]", "\n".join(comments)))
    grid = Grid(grid_rows("line", rows), fields.get("EV", ""), fields.get("DT", "") and f"Date: {fields['DT']}")
    fixed = [Label(roles=frozenset({"rank"})), Label(roles=frozenset({"name"}))]
    numbered = [Label(roles=frozenset({"round"}), number=round_) for round_ in range(1, rounds + 1)]
    return Table(grid, [], [*fixed, *map(label_of, labels), *numbered], grid.rows, go=True)


def _figure_labels(heading: str, details: int) -> list[str]:
    """The labels after the name and so many details (grade, country, club), whatever those are called."""
    words = [word for word in _RUN_TOGETHER.findall(heading.upper().partition("NAME")[2]) if not word[0].isdigit()]
    first = next(
        (at for at, word in enumerate(words[:details]) if _FIGURE.fullmatch(word) or label_of(word).has("total")),
        details,
    )
    return [word for word in words[first:] if word not in _ABOUT_THE_PLAYER]


def _is_number(word: str) -> bool:
    return parse_number(word) is not None


def _from_the_end(words: list[str], fits: Callable[[str], bool]) -> int:
    """How many of the last words fit."""
    return len(list(takewhile(fits, reversed(words))))
