"""Bytes to text, and text to lines."""

import re

from tiebreak.model.errors import InputError, OptionError, quoted

_LIKELY_ENCODINGS = ["utf_8", "utf_16", "cp1250", "cp1251", "cp1252"]


def decode(data: bytes, encoding: str | None) -> str:
    if encoding:
        try:
            text = data.decode(encoding)
        except LookupError:
            raise OptionError(f"Unknown encoding {quoted(encoding)}. Try utf-8 or cp1252.", "encoding") from None
        except ValueError:
            raise InputError(f"The file is not {quoted(encoding)} text. Try another --encoding.") from None
    else:
        from charset_normalizer import from_bytes

        # The library scores for prose, and takes a crosstable's ½ for noise: by its own order 12w½ reads as 12wВЅ.
        matches = from_bytes(data, cp_isolation=_LIKELY_ENCODINGS, threshold=10)
        match = max(matches, key=lambda each: ("utf_8" in each.could_be_from_charset, "½" in str(each)), default=None)
        text = "\0" if match is None else str(match)
    if "\0" in text:
        raise InputError("This is a binary file, not a tournament. If it is text, name its encoding with --encoding.")
    return text.lstrip("\ufeff").rstrip("\x1a")


def lines_of(text: str) -> list[str]:
    """Split at CR, LF and CRLF only: `str.splitlines` would also split inside a misread name."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def tidy(text: str) -> str:
    """Text on one line, with single spaces and no control characters."""
    return " ".join((text if text.isprintable() else re.sub(r"[\x00-\x1f\x7f-\x9f\u200b\ufeff]", " ", text)).split())
