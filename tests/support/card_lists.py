"""Invented lists of card matches."""

from fractions import Fraction

import tiebreak
from tests.support.answers import values
from tests.support.reading import read

# Round, the two players, and the games that each won.
MATCHES = [
    (1, "Ann", "Bob", 2, 0),
    (1, "Cy", "Di", 1, 2),
    (1, "Eve", "Flo", 1, 1),
    (2, "Ann", "Di", 2, 1),
    (2, "Cy", "Eve", 0, 2),
    (2, "Flo", "Bob", 2, 1),
    (3, "Eve", "Ann", 1, 2),
    (3, "Di", "Flo", 0, 2),
    (3, "Bob", "Cy", 2, 0),
]
POINTS = {"Ann": 9, "Bob": 3, "Cy": 0, "Di": 3, "Eve": 4, "Flo": 7}
ANNS_GAMES = Fraction(6, 8)
DECKS = {"Ann": "Burn", "Bob": "Elves", "Cy": "Tron", "Di": "Storm", "Eve": "Mill", "Flo": "Dredge"}


def rows(row, matches=MATCHES):
    """Of `<one|two|drawn>`, the part that fits the match is kept."""
    lines = []
    for round_, a, b, x, y in matches:
        text = row
        while "<" in text:
            start, end = text.index("<"), text.index(">")
            text = text[:start] + text[start + 1 : end].split("|")[2 if x == y else y > x] + text[end + 1 :]
        ids = {"i": 101 + list(DECKS).index(a), "j": 101 + list(DECKS).index(b)}
        lines.append(text.format(r=round_, a=a, b=b, x=x, y=y, d=DECKS[a], e=DECKS[b], **ids))
    return "\n".join(lines)


def ranked(text):
    table = tiebreak.standings(read(text, teams=False), rules="mtg")
    assert [notice.code for notice in table.notices if notice.level != "note"] == []
    return table


def anns_games(table):
    return Fraction(values(table, "GW")["Ann"]) / 100
