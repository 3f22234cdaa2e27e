"""What one cell of a round-robin grid could stand for."""

import re
from functools import lru_cache

from tiebreak.event.notation.lexicon import mark_named, outcome_named
from tiebreak.event.notation.results import plain_result
from tiebreak.event.notation.sides import Sides, forfeited
from tiebreak.event.notation.tokens import with_halves
from tiebreak.event.numbers import HALF, parse_number
from tiebreak.event.results import Outcome, Result
from tiebreak.event.scoring import Scoring
from tiebreak.messages.figures import Number
from tiebreak.reading.crosstables.marks import outcome_worth

LONGEST_QUOTE = 40  # characters of a cell in a message
_GAME = re.compile(r"[01] ?[fk]|[-+=½0-9wdlr*?]")
_WHOLE_GAME = r"(?:1-0|0-1|½-½|1:0|0:1|½:½)"
_WHOLE_GAMES = re.compile(rf"{_WHOLE_GAME}(?:[ ,/;]+{_WHOLE_GAME})+")
# `+ 1` and `= 0` may be the two games of a double round robin.
_NAMES_AN_OPPONENT = re.compile(r"[-+=](?! [01]$) ?[0-9]+|[0-9]+[-+=]|[wdl] ?[0-9]+|[0-9]+ ?[wdl].*")


@lru_cache(maxsize=4096)
def is_grid_cell(text: str) -> bool:
    """Whether a cell could be a result against the opponent of its column, which it does not name."""
    word = with_halves(text)
    if _NAMES_AN_OPPONENT.fullmatch(word):
        return False
    return bool(games_in(word) or sides_in(word)) or parse_number(word) is not None or outcome_named(word) is not None


def games_in(word: str) -> list[str]:
    """The player's mark for each game of `1 ½` or `1-0 ½-½`; none if the cell holds anything else."""
    if _WHOLE_GAMES.fullmatch(word):
        return [game[0] for game in re.findall(_WHOLE_GAME, word)]
    return [] if re.sub(r"[ ,/;>]", "", _GAME.sub("", word)) else _GAME.findall(word)


def sides_in(word: str) -> Sides | None:
    """Both sides of one game or match, as in `1-0` or `2½:1½`."""
    is_one_score = re.search(r".[-:/].", word) and not _WHOLE_GAMES.fullmatch(word)
    return plain_result(word) if is_one_score else None


def single_game(mark: str, scoring: Scoring) -> Result | None:
    forfeit = re.fullmatch(r"([01]) ?[fk]", mark)
    points = parse_number(forfeit[1] if forfeit else mark)
    outcome = mark_named(mark) if points is None else outcome_worth(points, scoring)
    if outcome is None:
        return None
    return forfeited(Result(outcome)) if forfeit else Result(outcome)


def summed_games(points: Number, games: int) -> list[Result | None]:
    """The games that a sum stands for. It does not tell two draws from a win each, so as many as can be are draws."""
    lead = int(2 * points) - games
    if points % HALF or abs(lead) > games:
        return [None] * games
    decided = [Result(Outcome.WIN if lead > 0 else Outcome.LOSS)] * abs(lead)
    return [*decided, *[Result(Outcome.DRAW)] * (games - len(decided))]
