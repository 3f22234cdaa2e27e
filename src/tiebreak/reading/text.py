"""Bytes to text, and text to lines."""

from codecs import BOM_UTF8
from unicodedata import normalize

from tiebreak.messages import limits
from tiebreak.messages.errors import LimitError, OptionError, refusal
from tiebreak.messages.notices import question
from tiebreak.messages.words import quoted, without_controls

# Browsers take these as Windows-1252 too, and a page that says UTF-8 and is not was saved again by Windows.
_READ_AS_WESTERN = (None, "ascii", "latin_1", "utf_8", "utf_16")
CODE_PAGES = ("cp1250", "cp1251", "cp1252")  # Central European, Cyrillic and Western


def decode(data: bytes, encoding: str | None) -> str:
    return text_and_encoding(data, encoding)[0]


def text_and_encoding(data: bytes, encoding: str | None) -> tuple[str, str]:
    if encoding and not data.startswith(BOM_UTF8):  # a text that says it is UTF-8 is, whatever files go with it
        try:
            text = data.decode(encoding)
        except LookupError:
            raise OptionError(f"Unknown encoding {quoted(encoding)}. Try utf-8 or cp1252.", "encoding") from None
        except ValueError:
            raise refusal(question("not-that-encoding", encoding=encoding).set_by("encoding", *CODE_PAGES)) from None
    else:
        from charset_normalizer import from_bytes
        from charset_normalizer.utils import any_specified_encoding

        # The library scores a sample as prose, and so prefers 12wÂ½ or 12w˝ to 12w½. Given no sample, it takes the
        # first encoding that is valid. That is why there can be only one code page: the declared one, or the Western.
        declared = any_specified_encoding(data)
        likely = ["utf_8", "utf_16", "cp1252" if declared in _READ_AS_WESTERN else str(declared)]
        match = from_bytes(data, steps=1, chunk_size=0, cp_isolation=likely, preemptive_behaviour=False).best()
        text = "\0" if match is None else str(match)
        encoding = "" if match is None else match.encoding
    if "\0" in text:
        raise refusal(question("binary-file").set_by("encoding", *CODE_PAGES))
    return text.lstrip("\ufeff").rstrip("\x1a"), encoding


def lines_of(text: str) -> list[str]:
    """Split at CR, LF and CRLF only: `str.splitlines` would also split inside a misread name."""
    return with_line_feeds(text).split("\n")


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def line_count(text: str) -> int:
    """Near enough for a limit, without splitting the text."""
    return max(text.count("\n"), text.count("\r"))


def too_long(place: str, what: str, advice: str = "") -> LimitError:
    message = f"{place}: {what} is longer than the limit of {limits.CELL_LENGTH:,} characters. {advice}"
    return LimitError(message.rstrip(), place=place)


def tidy(text: str) -> str:
    """Text on one line, with single spaces, one spelling of each accent and no control characters."""
    if not text.isprintable():
        text = without_controls(text).replace("\u200b", " ").replace("\ufeff", " ")
    return " ".join(normalize("NFC", text).split())
