"""A game's result in figures or signs: `1-0`, `½`, `+/-`, `2-1`."""

import re
from functools import lru_cache

from tiebreak.event.notation.lexicon import GAMES
from tiebreak.event.notation.sides import Sides, scored
from tiebreak.event.notation.tokens import looks_like_a_date, with_halves
from tiebreak.event.numbers import parse_number
from tiebreak.event.results import MatchScore, Outcome, Result

_FORFEIT = re.compile(r"\(?(?:forfeit|default|def|w/o|wo|ff|f|k)\.?\)?")


@lru_cache(maxsize=4096)
def plain_result(text: str) -> Sides | None:
    """Both sides of a game or match, the first-named player's first. It may also be a word of English."""
    word = with_halves(text).replace(" ", "").replace(":", "-")
    whole = re.sub(r"^([01])[.,]0+$", r"\1", word)  # a spreadsheet's 1.0
    if whole in GAMES:
        return GAMES[whole]
    if re.fullmatch(r"[bw]\+(?:r|res|resign|t|time|[0-9.,½]*)", word):  # Go: the winning colour and the margin
        return GAMES["white" if word[0] == "w" else "black"]
    plain = _FORFEIT.sub("", word)
    parts = [parse_number(part) for part in plain.split("-")]
    score = [part for part in parts if part is not None and part >= 0]
    if len(parts) not in (2, 3) or len(score) < len(parts) or looks_like_a_date(text):
        return None
    own, other, drawn = score[0], score[1], sum(score[2:])
    if not isinstance(drawn, int):
        return None
    if plain == word:
        return scored(own, other, drawn)
    first, second = (
        Result(
            Outcome.FORFEIT_WIN if made > conceded else Outcome.FORFEIT_LOSS,
            games=MatchScore(made, conceded, drawn) if own + other > 1 else None,
        )
        for made, conceded in ((own, other), (other, own))
    )
    return first, second
