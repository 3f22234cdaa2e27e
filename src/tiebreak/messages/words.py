"""Sentences with named facts. Each is whole, so that it can be translated, and is filled in like `str.format`:

| Field | Gives |
|---|---|
| `{fact}` | Text, another message, a number or a date; a list as "a, b and c" |
| `{fact:quoted}` | The user's own text, in quotation marks |
| `{fact:,}` | A whole number with its thousands marked |
| `{fact:# round|# rounds}` | The plural form that fits, with the number at `#`. A language lists all its forms |
| `{fact:is|are}` | The same for a list, which counts as one or as two |
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from functools import cache
from string import Formatter
from typing import Any

from tiebreak.messages.figures import Number, figure, show, show_day
from tiebreak.messages.languages import ENGLISH, Language, language_called
from tiebreak.messages.message import Message

_LONGEST_QUOTE = 40  # characters: enough to find the text again
_STARTS_WITH_A_FIGURE = re.compile(r"\W?\d")
# With them go halves of characters, which JSON can spell but no file can hold.
_CONTROLS = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"
# Unicode's Bidi_Control. The joiners stay, since Persian and Indic names are spelt with them.
_DIRECTIONS = r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"


def say(text: str, /, **facts: object) -> Message:
    """`text` is a literal, which Babel finds. Said with no facts it is a pattern, and can be said again with them."""
    pattern, context = text.parts[:2] if isinstance(text, Message) else (text, "")
    return Message(_sentence, (pattern, context, facts))


def say_as(context: str, text: str, /, **facts: object) -> Message:
    """For a word with several senses, such as "Table". `context` tells a translator which is meant."""
    return Message(_sentence, (text, context, facts))


@cache
def fields(text: str) -> list[tuple[str, str, str]]:
    """The text before each field, and that field's name and form."""
    return [(before, name or "", form or "") for before, name, form, _ in Formatter().parse(text)]


def _sentence(language: Language, text: str, context: str, facts: Mapping[str, Any]) -> str:
    words = language.own_words(text, context)
    if not facts:
        return words
    grammar = language_called(ENGLISH) if words == text else language
    parts = []
    for before, name, form in fields(words):
        parts.append(before)
        if "|" in form:
            count, forms = _count(facts[name]), form.split("|")
            parts.append(forms[grammar.plural_form(count)].replace("#", _spelt(language, count)))
        elif name:
            # A notice gives a fact of its own for each form, as in {setting:bye}.
            own = f"{name}:{form}"
            parts.append(_spelt(language, facts[own] if own in facts else facts[name], form))
    return "".join(parts)


def _count(fact: Any) -> Number:
    if isinstance(fact, Message) and fact.spell is _list:
        fact = fact.parts[0]
    if isinstance(fact, list | tuple):
        return min(len(fact), 2)
    if isinstance(fact, str):
        return Fraction(fact) if re.fullmatch(r"[+-]?[0-9]+(\.[0-9]+)?", fact) else 1
    count: Number = fact
    return count


def _spelt(language: Language, fact: Any, form: str = "") -> str:
    if isinstance(fact, list | tuple):
        fact = listed(quoted(each) if form == "quoted" else each for each in fact)
    elif form == "quoted":
        fact = quoted(fact)
    elif form == ",":
        fact = figure(f"{fact:,}")
    elif type(fact) is Fraction:  # `isinstance` is slow for an abstract class
        fact = show(fact)
    elif isinstance(fact, date):
        fact = show_day(fact)
    is_in_another = isinstance(fact, Message) and fact.language != language.code
    return fact.spell(language, *fact.parts) if is_in_another else str(fact)


def listed(items: Iterable[object], most: int = 8, joiner: str = "and") -> Message:
    """'a, b and c', or with the joiner "or"; shortened if there are many."""
    words = list(items)
    if len(words) > most:
        words = [*words[: most - 1], say_as("the end of a list", "{count} more", count=len(words) - most + 1)]
    return Message(_list, (words, joiner))


def _list(language: Language, items: Sequence[object], joiner: str) -> str:
    words = [_spelt(language, each) for each in items]
    if len(words) < 2:
        return "".join(words)
    ending = language.own_words("{others} or {last}") if joiner == "or" else language.own_words("{others} and {last}")
    # Semicolons where the items have commas of their own, as "Lin, Ada" and "3,5" do.
    between = language.semicolon if language.code != ENGLISH and any("," in each for each in words) else ", "
    return ending.format(others=between.join(words[:-1]), last=words[-1])


def joined(parts: Iterable[object], between: str = ", ") -> Message:
    """Things that are each whole, one after another. Those that are empty are left out."""
    return Message(_one_after_another, ([part for part in parts if part != ""], between))


def _one_after_another(language: Language, parts: Sequence[object], between: str) -> str:
    words = [_spelt(language, each) for each in parts]
    if between == ", " and language.decimal_mark == "," and all(map(_STARTS_WITH_A_FIGURE.match, words)):
        between = "; "  # "2, 1" would look like one number
    return (language.semicolon if between == "; " else _spelt(language, between)).join(words)


def sentences(*parts: str) -> Message:
    return joined(parts, " ")


def about(subject: str, message: str) -> Message:
    """With a name or a label in front."""
    return say("{subject}: {message}", subject=subject, message=message)


def capitalised(text: str) -> Message:
    return Message(_with_a_capital, (text,))


def _with_a_capital(language: Language, text: str) -> str:
    words = _spelt(language, text)
    return words[:1].upper() + words[1:]


def quoted(text: object) -> Message:
    """The user's own text, short and printable enough for a message."""
    return Message(_in_quotation_marks, (text if isinstance(text, Message) else str(text)[: _LONGEST_QUOTE + 1],))


def _in_quotation_marks(language: Language, text: str) -> str:
    whole = _spelt(language, text)
    shown = "".join(letter if letter.isprintable() else "?" for letter in whole[:_LONGEST_QUOTE])
    marks = language.own_words("'{text}'", "quotation marks")
    return marks.format(text=f"{shown}..." if len(whole) > _LONGEST_QUOTE else shown)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    spellings = {choice.casefold(): choice for choice in choices}
    word = word[:60].casefold()
    swapped = [spelling for spelling in spellings if sorted(spelling) == sorted(word)]
    near = swapped or get_close_matches(word, spellings, n=1, cutoff=0.5)
    return spellings[near[0]] if near else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence with the nearest choice, or nothing if none is near."""
    near = nearest(word, choices)
    return say("Did you mean {word}?", word=near) if near else ""


def plural(count: Number, noun: str) -> str:
    """In English alone, for a `repr`."""
    return f"{show(count)} {noun}{'' if count == 1 else 's'}"


def without_controls(text: str) -> str:
    """The text with a space for each control character, and with no marks of direction. Other text is unchanged."""
    if text.isprintable():
        return text
    cleaned = re.sub(_CONTROLS, " ", re.sub(_DIRECTIONS, "", text))
    return text if cleaned == text else " ".join(cleaned.split())
