"""What each mark and word may mean. Every reader and every option asks here, and `vocabulary` adds the languages."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from tiebreak.event.notation.sides import Sides
from tiebreak.event.notation.vocabulary import letter_pairs, senses
from tiebreak.event.results import Outcome, Result

T = TypeVar("T")


def _by_text(table: Mapping[str, T]) -> dict[str, T]:
    return {text: meaning for texts, meaning in table.items() for text in texts.split()}


# What a recipe, the page and the option `means` call each outcome.
NAMED = {
    "win": Outcome.WIN,
    "draw": Outcome.DRAW,
    "loss": Outcome.LOSS,
    "pending": Outcome.PENDING,
    "forfeit-win": Outcome.FORFEIT_WIN,
    "forfeit-loss": Outcome.FORFEIT_LOSS,
    "bye": Outcome.PAIRING_BYE,
    "full-bye": Outcome.FULL_BYE,
    "half-bye": Outcome.HALF_BYE,
    "zero-bye": Outcome.ZERO_BYE,
    "absent": Outcome.ABSENT,
    "open-bye": Outcome.UNVALUED_BYE,
}
NAME_OF = {outcome: name for name, outcome in NAMED.items()}
OF_A_GAME = (Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.PENDING, Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS)

# One player's side of a game.
MARKS = {"": Outcome.PENDING} | _by_text(
    {
        "w": Outcome.WIN,
        "d = r": Outcome.DRAW,
        "l": Outcome.LOSS,
        "+": Outcome.FORFEIT_WIN,
        "-": Outcome.FORFEIT_LOSS,
        "* ? .": Outcome.PENDING,
    }
)
PLAYED_SIGNS = {"+": Outcome.WIN, "-": Outcome.LOSS}  # in a table that writes its wins in no other way
BESIDE_A_NAME = {"x": Outcome.DRAW, "f": Outcome.FORFEIT_LOSS, "-": Outcome.FORFEIT_LOSS}  # in a column for each side
CROSSES = ("x", "X", "*")  # on the diagonal of a grid

# A crosstable's cell that names no opponent.
LONE_MARKS = {"": Outcome.ABSENT} | _by_text(
    {
        "+ w exe pab +b": Outcome.PAIRING_BYE,
        "= d h =b =h": Outcome.HALF_BYE,
        "+f": Outcome.FORFEIT_WIN,
        "l z -b": Outcome.ZERO_BYE,
        "- . .. ...": Outcome.ABSENT,
        "bye u f b": Outcome.UNVALUED_BYE,  # each is a full point in one program and nothing in another
    }
)

# A score sheet. Its F is no TRF's and no wall chart's.
SHEET_MARKS = {"": Outcome.PENDING} | _by_text(
    {
        "W": Outcome.WIN,
        "D =": Outcome.DRAW,
        "L": Outcome.LOSS,
        "B BW": Outcome.FULL_BYE,
        "F FW": Outcome.FORFEIT_WIN,
        "H HB": Outcome.HALF_BYE,
        "FL": Outcome.FORFEIT_LOSS,
        "N": Outcome.ABSENT,
    }
)

# Both sides of a game, the first-named player's first.
_GAMES = {"": (Outcome.PENDING, Outcome.PENDING)} | _by_text(
    {
        "1 w win won white w-l": (Outcome.WIN, Outcome.LOSS),
        "0 l loss lost black b l-w": (Outcome.LOSS, Outcome.WIN),
        "½ = d draw drawn tie remis jigo d-d x-x =-= ½-½ ½½ ½/½": (Outcome.DRAW, Outcome.DRAW),
        "½-0": (Outcome.DRAW, Outcome.LOSS),
        "0-½": (Outcome.LOSS, Outcome.DRAW),
        "+ +- +/- +-- 1f fw x-f 1-f w+f forfeitwin forfeit-win": (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS),
        "-+ -/+ --+ 0f fl f-x f-1 b+f forfeitloss forfeit-loss": (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_WIN),
        "-/- --- f-f doubleforfeit double-forfeit": (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_LOSS),
        "* ? - pending postponed adjourned": (Outcome.PENDING, Outcome.PENDING),
    }
)
GAMES: dict[str, Sides] = {text: (Result(own), Result(other)) for text, (own, other) in _GAMES.items()}

# The result of a player who had no opponent, in a list or an option.
BYES = _by_text(
    {
        "bye pab exe u": Outcome.PAIRING_BYE,
        "fullbye fullpointbye fpb": Outcome.FULL_BYE,
        "halfbye halfpointbye ½bye bye½ hpb hb h": Outcome.HALF_BYE,
        "zerobye zeropointbye 0bye bye0 zpb z": Outcome.ZERO_BYE,
        "absent notpaired unpaired withdrawn dropped": Outcome.ABSENT,
        "forfeitwin fw 1f 1f0f": Outcome.FORFEIT_WIN,
        "forfeitloss fl 0f 0f1f": Outcome.FORFEIT_LOSS,
    }
)
# What a game's result is when it is against nobody.
AS_A_BYE = {
    Outcome.WIN: Outcome.PAIRING_BYE,
    Outcome.FORFEIT_WIN: Outcome.PAIRING_BYE,
    Outcome.DRAW: Outcome.HALF_BYE,
    Outcome.LOSS: Outcome.ZERO_BYE,
    Outcome.FORFEIT_LOSS: Outcome.ZERO_BYE,
    Outcome.PENDING: Outcome.UNVALUED_BYE,
}

# The keys of the languages' files.
_BYE_SENSES = {
    "half_bye": Outcome.HALF_BYE,
    "zero_bye": Outcome.ZERO_BYE,
    "full_bye": Outcome.FULL_BYE,
    "bye": Outcome.PAIRING_BYE,
    "absent": Outcome.ABSENT,
    "nobody": Outcome.UNVALUED_BYE,
}
_RESULT_SENSES = ("draw", "win", "loss", "pending")


def outcome_named(words: str) -> Outcome | None:
    """By a word of any language, such as `Remis`, with or without the `to` of `lost to`."""
    verb, _, last = words.rpartition(" ")
    said = senses("results", words)
    if not said and senses("words", last) & {"versus", "before_the_opponent"}:
        said = senses("results", verb)
    return next((NAMED[sense] for sense in _RESULT_SENSES if sense in said), None)


def bye_named(words: str) -> Outcome | None:
    said = senses("byes", words)
    return next((outcome for sense, outcome in _BYE_SENSES.items() if sense in said), None)


def mark_named(mark: str) -> Outcome | None:
    """One side of a game, as a sign, a letter or a word."""
    if len(mark) <= 1:
        return MARKS.get(mark)
    return NAMED[mark] if NAMED.get(mark) in OF_A_GAME else outcome_named(mark)


def facing_itself(mark: str, others: Collection[str]) -> Outcome | None:
    """What a mark on both sides of a game stands for, if a language with the table's `others` says."""
    if "versus" in senses("words", mark):
        return Outcome.PENDING
    letters = [each for each in others if len(each) == 1 and each.isalpha() and each != mark]
    is_of_the_language = not letters or any((each, mark) in letter_pairs("win", "draw") for each in letters)
    return Outcome.DRAW if is_of_the_language and "draw" in senses("letters", mark) else None


def are_win_and_loss(one: str, other: str) -> bool:
    """Whether some language has these letters for them, and none has them the other way round."""
    pairs = letter_pairs("win", "loss")
    return (one, other) in pairs and (other, one) not in pairs


def says_forfeit(word: str) -> bool:
    return "forfeit" in senses("results", word)
