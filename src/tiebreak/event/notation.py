"""A game's result as people write it: `1-0`, `½`, `+/-`, `2-1`, `bye`."""

import re

from tiebreak.event.numbers import parse_number
from tiebreak.event.results import MatchScore, Outcome, Result, outcome_of
from tiebreak.messages.errors import InputError
from tiebreak.messages.words import quoted

Sides = tuple[Result, Result]

_WIN, _DRAW, _LOSS, _PRESENT, _MISSING, _PENDING = map(
    Result, (Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS, Outcome.PENDING)
)
_SPELT: dict[str, Sides] = {
    word: sides
    for words, sides in {
        "1 w win won white w-l": (_WIN, _LOSS),
        "0 l loss lost black b l-w": (_LOSS, _WIN),
        "½ = d draw drawn tie remis jigo d-d x-x =-= ½-½ ½½ ½/½": (_DRAW, _DRAW),
        "½-0": (_DRAW, _LOSS),
        "0-½": (_LOSS, _DRAW),
        "+ +- +/- +-- 1f fw x-f 1-f w+f forfeitwin forfeit-win": (_PRESENT, _MISSING),
        "-+ -/+ --+ 0f fl f-x f-1 b+f forfeitloss forfeit-loss": (_MISSING, _PRESENT),
        "-/- --- f-f doubleforfeit double-forfeit": (_MISSING, _MISSING),
        "* ? - pending postponed adjourned": (_PENDING, _PENDING),
    }.items()
    for word in words.split()
} | {"": (_PENDING, _PENDING)}
_BYES = {
    word: outcome
    for words, outcome in {
        "bye pab exe u": Outcome.PAIRING_BYE,
        "fullbye fullpointbye fpb": Outcome.FULL_BYE,
        "halfbye halfpointbye ½bye bye½ hpb hb h": Outcome.HALF_BYE,
        "zerobye zeropointbye 0bye bye0 zpb z": Outcome.ZERO_BYE,
        "absent notpaired unpaired withdrawn dropped": Outcome.ABSENT,
        "forfeitwin fw 1f 1f0f": Outcome.FORFEIT_WIN,
        "forfeitloss fl 0f 0f1f": Outcome.FORFEIT_LOSS,
    }.items()
    for word in words.split()
}
_ALONE = {
    Outcome.WIN: Outcome.PAIRING_BYE,
    Outcome.FORFEIT_WIN: Outcome.PAIRING_BYE,
    Outcome.DRAW: Outcome.HALF_BYE,
    Outcome.LOSS: Outcome.ZERO_BYE,
    Outcome.FORFEIT_LOSS: Outcome.ZERO_BYE,
    Outcome.PENDING: Outcome.UNVALUED_BYE,
}
_FORFEIT = re.compile(r"\(?(?:forfeit|default|def|w/o|wo|ff|f|k)\.?\)?")
_DATE = re.compile(
    r"\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}.*|\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]*[^\W\d]{3,9}\.?[-/.\d]*|[^\W\d]{3,9}[-/.]*\d\d?"
    r"|0\d-\d\d|[34]\d{4}|\d\d?-\d\d-\d\d(?:am|pm)?"
)
_MONTH = re.compile("jan|feb|fév|fev|mar|mär|mrt|apr|avr|ene|gen|may|mai|dec|dez|янв|фев")


def with_halves(text: str) -> str:
    """Lower case, with one kind of dash and one spelling of a half."""
    return re.sub(r"(?<![0-9])(?:1/2|0?[.,]50?)(?![0-9])", "½", re.sub("[–—−]", "-", text.lower()))


def looks_like_a_date(text: str) -> bool:
    word = text.lower().replace(" ", "").replace(":", "-")
    return bool(_DATE.fullmatch(word) and (_MONTH.search(word) or not re.search(r"[^\W\d]{3}", word)))


def parse_result(text: str) -> Sides:
    """Both sides of a game or match, the first-named player's first."""
    word = with_halves(text).replace(" ", "").replace(":", "-")
    whole = re.sub(r"^([01])[.,]0+$", r"\1", word)  # a spreadsheet's 1.0
    if whole in _SPELT:
        return _SPELT[whole]
    if re.fullmatch(r"[bw]\+(?:r|res|resign|t|time|[0-9.,½]*)", word):  # Go: the winning colour and the margin
        return _SPELT["white" if word[0] == "w" else "black"]
    if looks_like_a_date(text):
        raise InputError(
            f"the result {quoted(text)} looks like a score that a spreadsheet turned into a date or a time. "
            "Format the column as text and type the results again, or use two score columns."
        )
    plain = _FORFEIT.sub("", word)
    parts = [parse_number(part) for part in plain.split("-")]
    score = [part for part in parts if part is not None and part >= 0]
    if len(parts) not in (2, 3) or len(score) < len(parts) or (len(score) == 3 and not isinstance(score[2], int)):
        raise InputError(
            f"{quoted(text)} is not a result. Write 1-0, 0-1, ½-½, a match score such as 2-1, "
            "+/- or -/+ for a forfeit, -/- for a double forfeit, or nothing if the game is still to be played."
        )
    own, other, drawn = score[0], score[1], int(sum(score[2:]))
    if plain != word:
        sides = (_PRESENT if own > other else _MISSING), (_PRESENT if other > own else _MISSING)
        if own + other <= 1:
            return sides
    elif own == other == drawn == 0:
        return _LOSS, _LOSS
    else:
        sides = Result(outcome_of(own, other)), Result(outcome_of(other, own))
    return sides[0]._replace(games=MatchScore(own, other, drawn)), sides[1]._replace(
        games=MatchScore(other, own, drawn)
    )


def _bye_word(text: str) -> str:
    return re.sub(r"[-_ ()]", "", with_halves(text))


def parse_bye(text: str) -> Result:
    """The result of a player who had no opponent."""
    word = _bye_word(text)
    if word in _BYES:
        return Result(_BYES[word])
    if word in ("", "*", "?"):
        return Result(Outcome.UNVALUED_BYE)
    try:
        own = parse_result(re.sub(r"(?i)bye|[()]|(?<=[0-9½]) ?-$", "", text.strip()))[0]
    except InputError:
        raise InputError(
            f"{quoted(text)} is not a result for a player with no opponent. "
            "Write bye for the points of a win, half-bye for those of a draw, zero-bye or forfeit-win."
        ) from None
    if own.match_score:
        # A match recorded as lost with no opponent is a round that was missed, and counts as lost.
        outcome = Outcome.FORFEIT_LOSS if own.outcome == Outcome.LOSS else _ALONE[own.outcome]
        return own._replace(outcome=outcome)
    return Result(_ALONE[own.outcome])


def other_way_round(text: str) -> str:
    """A score with its sides swapped, and any drawn games still last; any other text as it is."""
    sides = re.fullmatch(r"([0-9½.,]*f?|[-+]) ?([-:/]) ?([0-9½.,]*f?|[-+])( ?- ?[0-9]+)?", with_halves(text))
    return sides[3] + sides[2] + sides[1] + (sides[4] or "") if sides else text


def is_bye_word(text: str) -> bool:
    return _bye_word(text) in _BYES and len(text) > 2
