"""Names in fixed columns. Some programs count columns in characters and others, such as gacrux, in bytes."""

from unicodedata import normalize

from tiebreak.reading.text import tidy

NAME_WIDTH = 33
TEAM_NAME_WIDTH = 32
# Latin letters and signs that are no accented form of a plain one.
_PLAIN = str.maketrans(
    dict(zip("øØłŁıđĐðÐħĦ‘’“”–—", "oOlLidDdDhH''\"\"--", strict=True))
    | {"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "þ": "th", "Þ": "Th"}
)


def name_field(name: str, width: int) -> str:
    """The name in so many bytes. It loses its accents, as on FIDE's lists, and so is as many characters too.

    Letters of other scripts stay.
    """
    plain = "".join(map(_plain, tidy(name).translate(_PLAIN)))
    fitting = plain.encode(errors="replace")[:width].decode(errors="ignore")
    return fitting + " " * (width - len(fitting.encode()))


def ascii_field(text: str, width: int) -> str:
    """A lesser field, each character in its place. One that has no plain form becomes a space."""
    letters = (_plain(letter.translate(_PLAIN))[0] for letter in text[:width])
    return "".join(letter if letter.isascii() and letter.isprintable() else " " for letter in letters).ljust(width)


def _plain(letter: str) -> str:
    return normalize("NFD", letter).encode("ascii", "ignore").decode() or letter
