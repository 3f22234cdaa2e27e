"""Whom a result in words speaks of, and what it says of them: `Bob lost to Ann`, `Victoire des Noirs`."""

import re
from functools import cache
from typing import NamedTuple

from tiebreak.event.names import name_words
from tiebreak.event.notation.vocabulary import folded, phrases, senses, spellings

VERBS = {"win", "draw", "loss"}
_JOINING = {"versus", "before_the_opponent"}
_SCORE = "0-0"  # stands for any score among the words, none of which has a dash
_LONGEST_ARTICLE = 3  # letters, as in "Victoire des Noirs"; the prepositions of most languages are as short
_STEM = 4  # letters; the rest of a colour's name changes with its case, as in "Wygrana czarnych"
_AFTER_A_WINNER = {"w", "1", "pt", "ot", "so", "tb", "jr", "sr"}  # a win's mark, its kind, or the end of a name


class Told(NamedTuple):
    who: int | None  # 0 for the first player of the pairing, 1 for the second
    said: set[str]  # the senses of the other words
    unknown: list[str]
    names_both: bool = False
    owns_the_score: bool = False  # the score is written beside a name, and not only in the same cell
    is_in_doubt: bool = False  # the words allow either winner


def taken_apart(around_the_score: list[str], first: str, second: str) -> Told:
    words = [word for part in around_the_score for word in (_SCORE, *_words_of(part))][1:]
    names = [_words_of(first), _words_of(second)]
    in_full = _named_in_full(words, names)
    places = (not in_full and _colour_named(words)) or _with_parts_of_names(in_full, words, names)
    of_names = {word for side in places.values() for word in names[side]}
    rest = [word for at, word in enumerate(words) if at not in places and word not in (_SCORE, *of_names)]
    understood = list(phrases("results", rest))
    said = {meaning for _, meanings in understood for meaning in meanings}
    unknown = [phrase for phrase, meanings in understood if not meanings]
    if not places:
        return Told(None, said, unknown)

    verb = next((at for at, word in enumerate(words) if at not in places and _senses(word) & VERBS), None)
    subject = max((at for at in places if at < (verb or 0)), default=min(places))
    who, is_by_name = places[subject], words[subject] in of_names
    idle = _idle_words(words, places, names, has_a_verb=bool(said & VERBS))
    rival = min((at for at, side in places.items() if side != who), default=None)
    if rival is None:
        is_in_doubt = is_by_name and _is_the_opponent(words[: min(places)], names[who])
    else:
        is_in_doubt = not _says_whose_result([word for word in words[subject:rival] if word not in of_names], words)
    owns_the_score = is_by_name and (rival is not None or _is_beside_the_score(words, places, said))
    unknown = [phrase for phrase in unknown if phrase not in idle]
    return Told(who, said, unknown, rival is not None, owns_the_score, is_in_doubt and "draw" not in said)


def side_named(text: str) -> int | None:
    """0 for White, Home and the like, and 1 for their opposites."""
    roles = senses("headings", text)
    if roles & {"white", "home"}:
        return 0
    return 1 if roles & {"black", "away"} else None


def _words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", " ".join(name_words(text)))


def _senses(word: str) -> frozenset[str]:
    return senses("results", word) | senses("words", word)


def _named_in_full(words: list[str], names: list[list[str]]) -> dict[int, int]:
    """By position among the words, the side that is named there. `Ann Lee` goes before `Ann`."""
    places: dict[int, int] = {}
    for side, name in sorted(enumerate(names), key=lambda each: len(each[1])):
        for at in range(len(words)):
            if sorted(words[at : at + len(name)]) == sorted(name):
                places |= dict.fromkeys(range(at, at + len(name)), side)
    return places


def _with_parts_of_names(in_full: dict[int, int], words: list[str], names: list[list[str]]) -> dict[int, int]:
    """A word of both names, or of a result, names nobody. Nor does Jan de Wit's `de` in `victoire de Bob`."""
    parts = {
        at: side
        for at, word in enumerate(words)
        for side in (0, 1)
        if word in names[side] and word not in names[1 - side] and not senses("results", word)
    }
    places = parts | in_full
    prepositions = {at for at in parts if len(words[at]) <= _LONGEST_ARTICLE and places.get(at + 1) == 1 - parts[at]}
    return {at: side for at, side in parts.items() if at not in prepositions} | in_full


@cache
def _colour_stems() -> dict[str, int]:
    words = [(folded(word), side) for side, key in enumerate(("white", "black")) for word in spellings("headings", key)]
    return {word[:_STEM]: side for word, side in words if len(word) > _STEM}


def _colour_named(words: list[str]) -> dict[int, int]:
    """The position of the first colour, with its side."""
    for at, word in enumerate(words):
        side = side_named(word)
        if (side := _colour_stems().get(word[:_STEM]) if side is None else side) is not None:
            return {at: side}
    return {}


def _idle_words(words: list[str], places: dict[int, int], names: list[list[str]], has_a_verb: bool) -> set[str]:
    """Articles, prepositions and initials. With no verb they stand before a name: `Bob DQ` is no win for Bob."""
    candidates = words if has_a_verb else words[: max(places)]
    short = {word for word in candidates if len(word) <= _LONGEST_ARTICLE and (has_a_verb or not word.isdigit())}
    initials = {word[0] for side in places.values() for word in names[side]}
    joining = {word for word in candidates if _senses(word) & _JOINING}
    idle = short | initials | joining | _AFTER_A_WINNER
    return {word for word in idle if "negation" not in _senses(word)}


def _is_the_opponent(before: list[str], name: list[str]) -> bool:
    """After `beat` or `lost to`, a name is not that of the player whose result it is."""
    if not before or before[-1] in {*name, *(word[0] for word in name)}:
        return False
    is_lost = any("loss" in _senses(word) for word in before)
    last = _senses(before[-1])
    return bool(last & {"versus", "takes_an_opponent"}) or (is_lost and "before_the_opponent" in last)


def _says_whose_result(between: list[str], words: list[str]) -> bool:
    """`between` are the words from the subject to the other player. Some may be read either way round."""
    if not any(_senses(word) & VERBS for word in words):
        return _SCORE in words and all(word == _SCORE or "versus" in _senses(word) for word in between)
    if any("loss" in _senses(word) for word in between):  # `Ann lost to Bob`, but `Bob defeat Ann` is a win
        return bool(_senses(between[-1]) & _JOINING)
    return between[-1:] != ["by"]


def _is_beside_the_score(words: list[str], places: dict[int, int], said: set[str]) -> bool:
    """As in `Bob 1-0 on time` and `2-1 to Bob`, and not in `1-0 (Bob resigned)`."""
    after = [word for word in words[max(places) + 1 :] if word != "by" and len(word) > 1]
    return after[:1] == [_SCORE] or not (after or said)
