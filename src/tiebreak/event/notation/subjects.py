"""Whom a result in words speaks of, and what it says of them: `Bob lost to Ann`, `Victoire des Noirs`."""

import re
from functools import cache
from typing import NamedTuple

from tiebreak.event.names import name_words
from tiebreak.event.notation.vocabulary import folded, phrases, senses, spellings

VERBS = {"win", "draw", "loss"}
_FOR_BOTH = {"draw", "pending"}  # so it does not matter who is named
_PREPOSITIONS = {"versus", "before_the_opponent", "in_favour_of"}
_SCORE = "0-0"  # stands for any score among the words, none of which has a dash
_LONGEST_ARTICLE = 3  # letters, as in "Victoire des Noirs"; the prepositions of most languages are as short
_STEM = 4  # letters; the rest of a colour's name changes with its case, as in "Wygrana czarnych"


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
    who, rival = places[subject], min((at for at, side in places.items() if side != places[subject]), default=None)
    is_by_name = any(len(words[at]) > 1 and words[at] in of_names for at in places)
    if rival is None:
        is_in_doubt = is_by_name and _is_the_opponent(words[: min(places)], names[who])
        owns_the_score = is_by_name and _is_beside_the_score(words, places, said)
    else:
        between = [word for word in words[subject:rival] if word not in of_names]
        is_in_doubt = not _says_whose_result(between, words, has_a_verb=verb is not None)
        owns_the_score = is_by_name and _SCORE in words[subject:]
    is_a_name_alone = verb is None and _SCORE not in words
    is_in_doubt |= is_a_name_alone and (rest == ["0"] or any("sign_of_a_loss" in _senses(word) for word in rest))
    unknown = [phrase for phrase in unknown if not _is_idle(phrase)]
    return Told(who, said, unknown, rival is not None, owns_the_score, is_in_doubt and not said & _FOR_BOTH)


def side_named(text: str) -> int | None:
    """0 for White, Home and the like, and 1 for their opposites."""
    roles = senses("headings", text)
    if roles & {"white", "home"}:
        return 0
    return 1 if roles & {"black", "away"} else None


def _words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", " ".join(name_words(text)))


def _senses(word: str) -> frozenset[str]:
    return senses("results", word) | senses("words", word) | senses("beside_a_name", word)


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
    if in_full or any(len(words[at]) > 1 for at in parts):  # the A of Leeds A is an article too
        parts = {at: side for at, side in parts.items() if len(words[at]) > 1}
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


def _is_idle(word: str) -> bool:
    """An article, a preposition, an initial or a tag such as GM."""
    meanings = _senses(word)
    return "negation" not in meanings and (len(word) <= _LONGEST_ARTICLE or bool(meanings & _PREPOSITIONS))


def _is_the_opponent(before: list[str], name: list[str]) -> bool:
    """After `beat` or `lost to`, a name is not that of the player whose result it is."""
    if not before or before[-1] in name or (len(before) == 1 and len(before[0]) == 1):  # the V of `V. Jones`
        return False
    is_lost = any("loss" in _senses(word) for word in before)
    last = _senses(before[-1])
    return bool(last & {"versus", "takes_an_opponent"}) or (is_lost and "before_the_opponent" in last)


def _says_whose_result(between: list[str], words: list[str], has_a_verb: bool) -> bool:
    """`between` are the words from the subject to the other player. Some may be read either way round."""
    if has_a_verb:
        is_a_win_too = any({"loss", "takes_an_opponent"} <= _senses(word) for word in between)  # as `defeat` is
        return not is_a_win_too and between[-1:] != ["by"]
    is_a_pairing = all("versus" in _senses(word) for word in between)
    return words[0] == _SCORE or _SCORE in between or (_SCORE in words and is_a_pairing)


def _is_beside_the_score(words: list[str], places: dict[int, int], said: set[str]) -> bool:
    """As in `Bob 1-0 on time` and `2-1 to Bob`, and not in `1-0 (Bob resigned)` or `1-0 (DQ Bob)`."""
    before, after = (
        [word for word in part if len(word) > 1 and "in_favour_of" not in _senses(word)]
        for part in (words[: min(places)], words[max(places) + 1 :])
    )
    return after[:1] == [_SCORE] or (before == [_SCORE] and not after and "forfeit" not in said)
