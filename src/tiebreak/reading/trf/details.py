"""What a 001 record says of the person. A value that is odd or ambiguous is left unknown."""

import re
from datetime import date

SEXES = {"m": "m", "M": "m", "w": "f", "W": "f", "f": "f", "F": "f"}
# TRF06 has one or two letters for a title.
OLD_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM", "WG": "WGM", "WM": "WIM", "WF": "WFM", "WC": "WCM"}

Birth = tuple[int | None, date | None]  # the year, and the day where that is known too

_YEAR = "(1[89][0-9]{2}|20[0-9]{2})"
_YEAR_FIRST = re.compile(rf"{_YEAR}(?:[-/.]([0-9]{{1,2}})[-/.]([0-9]{{1,2}})|[-/.? 0]*)")
_YEAR_LAST = re.compile(rf"([0-9]{{1,2}})[-/.]([0-9]{{1,2}})[-/.]{_YEAR}")
_EMPTY_DATE_YEARS = (1899, 1900)  # databases and spreadsheets count days from here, and print that for no date
_MONTHS = 12


def fide_id(text: str) -> str:
    """The digits. Programs write 0 for a player who has no id."""
    digits = text.strip().lstrip("0")
    return digits if digits.isdigit() and digits.isascii() else ""


def birth(text: str) -> Birth:
    """The standard has 2001/12/31. Files also have 2001/00/00, 2001 and 31.12.2001."""
    if not text:
        return None, None
    if found := _YEAR_FIRST.fullmatch(text):
        year, month, day = int(found[1]), int(found[2] or 0), int(found[3] or 0)
    elif found := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, found.groups())
        month, day = sorted((first, second))
        if day <= _MONTHS and day != month:
            day = 0  # either could be the month
    else:
        return None, None
    if year in _EMPTY_DATE_YEARS:
        return None, None
    try:
        return year, date(year, month, day)
    except ValueError:
        return year, None
