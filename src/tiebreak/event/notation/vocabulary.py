"""The words of every language, from the files in `languages`. Lists, crosstables and dates all use these."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tiebreak.event.names import name_words

_FOLDER = Path(__file__).parents[2] / "languages"
_NOTHING: frozenset[str] = frozenset()
_LONGEST_PHRASE = 4  # words, as in "not yet played"


@cache
def _languages() -> list[dict[str, Any]]:
    """English is first, as it is preferred where two languages fit equally."""
    import tomllib

    paths = sorted(_FOLDER.glob("*.toml"), key=lambda path: (path.stem != "english", path))
    return [tomllib.loads(path.read_text("utf-8")) for path in paths]


def _words(text: str) -> list[str]:
    return [word for part in text.split(",") if (word := part.strip())]


def _listed(language: dict[str, Any], section: str, key: str) -> list[str]:
    return _words(language.get(section, {}).get(key, ""))


@lru_cache(maxsize=50_000)
def folded(text: str) -> str:
    """Text without capitals, accents, spaces or punctuation."""
    if text.isascii() and text.isalnum():  # most words of most languages, and much quicker
        return text.lower()
    return "".join(name_words(text))


@cache
def _index(section: str) -> Mapping[str, frozenset[str]]:
    index: dict[str, frozenset[str]] = {}
    for language in _languages():
        for key, words in language.get(section, {}).items():
            for word in map(folded, _words(words)):
                index[word] = index.get(word, _NOTHING) | {key}
    return index


def senses(section: str, text: str) -> frozenset[str]:
    """The keys under which any language lists this text in that section."""
    return _index(section).get(folded(text), _NOTHING)


def is_foreign(section: str, word: str, headings: Iterable[str]) -> bool:
    """Whether the word is in that section neither in English nor in a language that fits these headings best."""

    def words_of(language: dict[str, Any], section: str) -> set[str]:
        return {folded(each) for words in language.get(section, {}).values() for each in _words(words)}

    languages, wanted = _languages(), set(map(folded, headings))
    fits = [len(wanted & words_of(language, "headings")) for language in languages]
    own = [language for language, fit in zip(languages, fits, strict=True) if fit == max(fits)]
    return not any(folded(word) in words_of(language, section) for language in (languages[0], *own))


def is_summary(text: str) -> bool:
    """Whether this stands in place of a name in a row of totals or statistics."""
    return "summary" in senses("words", text)


@cache
def spellings(section: str, key: str) -> list[str]:
    """Every word under a key, in lower case, the longest first."""
    words = {word.lower() for language in _languages() for word in _listed(language, section, key)}
    return sorted(words, key=lambda word: (-len(word), word))


def phrases(section: str, words: list[str]) -> Iterator[tuple[str, frozenset[str]]]:
    """The words grouped into the longest phrases that the section lists, each with its senses, if it has any."""
    start = 0
    while start < len(words):
        ends = range(min(start + _LONGEST_PHRASE, len(words)), start + 1, -1)
        end = next((end for end in ends if senses(section, "".join(words[start:end]))), start + 1)
        phrase = " ".join(words[start:end])
        yield phrase, senses(section, phrase)
        start = end


@cache
def letter_pairs(first: str, second: str) -> list[tuple[str, str]]:
    """The letters for two opposites, such as white and black, as each language pairs them."""
    pairs = [
        (one.lower(), other.lower())
        for language in _languages()
        for one in _listed(language, "letters", first)
        for other in _listed(language, "letters", second)
        if one != other
    ]
    return list(dict.fromkeys(pairs))


@cache
def _counted(section: str) -> Mapping[str, int]:
    """The words of a list such as the months, each with its number from 1."""
    return {
        folded(word): number
        for language in reversed(_languages())
        for number, words in enumerate(language.get(section, "").split(";"), 1)
        for word in _words(words)
    }


def month_of(word: str) -> int | None:
    name, months = folded(word), _counted("months")
    return next((months[name[:length]] for length in range(len(name), 0, -1) if name[:length] in months), None)


def ordinal_of(word: str) -> int | None:
    return _counted("ordinals").get(folded(word))
