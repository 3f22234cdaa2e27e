"""Users' text, without what could command a terminal or turn the rest of a line around."""

import re

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# Unicode's Bidi_Control. The joiners stay, since Persian and Indic names are spelt with them.
_DIRECTIONS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def without_controls(text: str) -> str:
    """The text with a space for each control character, and with no marks of direction. Other text is unchanged."""
    if text.isprintable():
        return text
    cleaned = _CONTROLS.sub(" ", _DIRECTIONS.sub("", text))
    return text if cleaned == text else " ".join(cleaned.split())
