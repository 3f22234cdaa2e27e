"""Saved events and seasons: the .tiebreak format. Every version that was ever written must still open."""

import re

EVENT_FORMAT, SEASON_FORMAT = "tiebreak saved event", "tiebreak season"
EXTENSION = ".tiebreak"


def is_saved(data: bytes, name: str = "") -> bool:
    """The name counts too, so that a file whose start is lost is called damaged, and not read as some table."""
    return name.lower().endswith(EXTENSION) or _says(data, EVENT_FORMAT) or is_season(data)


def is_season(data: bytes) -> bool:
    return _says(data, SEASON_FORMAT)


def _says(data: bytes, format_: str) -> bool:
    is_json = data[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
    return is_json and re.search(rb'"format":\s*"%b"' % format_.encode(), data) is not None
