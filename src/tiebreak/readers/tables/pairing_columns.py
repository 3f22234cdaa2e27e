"""Which columns of a pairing list hold the round, the players and the result."""

import re
from typing import NamedTuple

from tiebreak.model.notation import with_halves
from tiebreak.model.numbers import parse_number
from tiebreak.readers.containers.grid import Row
from tiebreak.readers.tables.labels import squeezed

_FIRST = "white|weiss|blancs?|blancas|bianco|wit|белые|home|heim|p1|nrw|(?:player|team|name|spieler|joueur)(?:1|a|one)"
_SECOND = (
    "black|schwarz|noirs?|negras|nero|zwart|черные|away|gast|visitors?|p2|nrs|(?:player|team|name|spieler|"
    "joueur)(?:2|b|two)"
)
_SCORE = "score|result|res|points|pts|games|gameswon|wins|goals|gp"
_RATING = "rating|elo|rtg|twz"
_LABELS = {
    role: re.compile(pattern)
    for role, pattern in {
        "round": "round|roundno|roundnumber|rd|rnd|r|runde|ronde|ronda|turno|тур|week|matchday",
        "first": f"(?:player)?(?:{_FIRST})(?:player|name|team)?",
        "second": f"(?:player)?(?:{_SECOND})(?:player|name|team)?",
        "player": "player|name|team|teilnehmer|spieler|joueur|jugador",
        "opponent": "opponent|opp|versus|against|gegner",
        "result": (
            "result|results|res|score|outcome|matchresult|matchscore|erg|ergebnis|resultat|resultado|risultato|"
            "uitslag|результат"
        ),
        "score": f"(?:{_FIRST}|{_SECOND})(?:{_SCORE})|(?:{_SCORE})(?:{_FIRST}|{_SECOND}|1|2|a|b)",
        "points": "points|pts|games|wins",
        "draws": "draws|drawn|ties",
        "winner": "winner",
        "rating": f"(?:{_FIRST}|{_SECOND})?(?:{_RATING})(?:{_FIRST}|{_SECOND}|1|2)?",
        "date": "date|datum",
        "section": "section|event|tournament|division|group",
    }.items()
}
_PAIR = re.compile(r"[0-9½.]{1,4} ?[-:] ?[0-9½.]{1,4}")


class Columns(NamedTuple):
    first: int
    second: int
    result: list[int]  # one column; or the two scores, and perhaps the draws
    found: dict[str, list[int]]
    teams: bool | None
    colours: bool

    def one(self, role: str) -> int | None:
        return self.found[role][0] if self.found[role] else None


def columns_of(labels: list[str]) -> Columns | None:
    if len(labels) < 3 or any(parse_number(label) is not None for label in labels[:3]):
        return None
    words = [squeezed(label) for label in labels]
    found = {
        role: [at for at, word in enumerate(words) if pattern.fullmatch(word)] for role, pattern in _LABELS.items()
    }
    # White Team is only the club where there is a White too, and Score the running total where there is a Result.
    for role, lesser in (("first", "team"), ("second", "team"), ("result", "score")):
        found[role] = [at for at in found[role] if lesser not in words[at]] or found[role]
    sides = found["first"][:1] + found["second"][:1]
    mirrored = len(sides) < 2 and bool(found["opponent"])
    if len(sides) < 2:
        sides = (found["player"][:1] + found["opponent"][:1]) if mirrored else found["player"][:2]
    scores = next((found[role] for role in ("score", "result") if len(found[role]) == 2), [])
    result = found["result"] if len(found["result"]) == 1 else scores or found["winner"] or found["points"]
    if len(sides) < 2 or len(result) not in (1, 2):
        return None
    if len(result) == 2:
        second_first = re.search(f"{_SECOND}|[2b]$", words[result[0]]) or (
            sides[0] > sides[1] and words[result[0]] == words[result[1]]
        )
        result = (result[::-1] if second_first else result) + found["draws"][:1]
    teams = "team" in words[sides[0]] or None
    return Columns(sides[0], sides[1], result, found, teams, not mirrored)


def side_named(text: str) -> int | None:
    """0 for White, Home, Player 1 and the like, and 1 for their opposites."""
    word = {"w": "white", "b": "black"}.get(text) or squeezed(text)
    return next((side for side, role in enumerate(("first", "second")) if _LABELS[role].fullmatch(word)), None)


def unheaded(rows: list[Row]) -> Columns | None:
    """Round, player, player, result."""
    fitting = sum(
        len(r.cells) == 4 and r.cells[0].isdigit() and bool(_PAIR.fullmatch(with_halves(r.cells[3]))) for r in rows[:20]
    )
    return columns_of(["round", "white", "black", "result"]) if 2 * fitting > len(rows[:20]) else None
