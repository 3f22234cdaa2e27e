"""What is the same in every spelling of a name."""

import re

# Letters that are no accented form of a plain one, but are typed as one on other keyboards.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "ı": "i", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "þ": "th", "ħ": "h"}
)


def name_words(name: str) -> list[str]:
    """A name's words without case, accents or punctuation."""
    text = name.casefold()
    if not text.isascii():
        from unicodedata import combining, normalize

        text = "".join(letter for letter in normalize("NFKD", text) if not combining(letter)).translate(_PLAIN_LETTERS)
    return re.findall(r"[^\W_]+", text) or [name]


def name_key(name: str) -> tuple[str, ...]:
    """The same for every order of a name's words, as in "Lin, Ada" and "Ada Lin"."""
    return tuple(sorted(name_words(name)))
