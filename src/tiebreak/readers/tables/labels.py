"""What a column's heading says that it holds."""

import re
from enum import Enum, auto
from functools import lru_cache
from itertools import count, takewhile

from tiebreak.model.tournament import name_words


class Role(Enum):
    NAME = auto()
    FORENAME = auto()
    TEAM = auto()
    RANK = auto()
    NUMBER = auto()
    ORDER = auto()  # a rank in some tables and a start number in others
    RATING = auto()
    TOTAL = auto()
    TITLE = auto()
    FEDERATION = auto()
    START_SCORE = auto()
    LATE = auto()
    OTHER = auto()  # about the player, and no figure to audit


_WORDS = {
    Role.NAME: "name names player players playername playersname fullname surname lastname participant participants "
    "competitor engine "
    "teilnehmer spieler nom joueur nombre jugador nome giocatore naam speler namn navn nazwisko nazwiskoimie jmeno "
    "имя фио игрок участник фамилия фамилияимя",
    Role.FORENAME: "firstname forename vorname prenom",
    Role.TEAM: "team teamname mannschaft equipe equipo squadra команда",
    Role.RANK: (
        "rk rank ranking pos position pl place plc platz rang puesto clas classement plaats место rg mj hely "
        "м miejsce poradi sira sija"
    ),
    Role.NUMBER: "no sno snr stnr startno startnr startnumber startrank number num pair pairnum pairingnumber seed tpn "
    "startnummer ini noini ном",
    Role.ORDER: "nr n",
    Role.RATING: (
        "rtg rating elo rtgi rtgn rtng rat fiderating nwz dwz twz rapide blitz grade prertg irtg nrtg рейт рейтинг"
    ),
    Role.TOTAL: "pts points point total tot score totalpts totalpoints punkte pkt pkte punti puntos ptos punten poang "
    "poeng pontos punkty очки",
    Role.TITLE: "title t tit titel titre",
    Role.FEDERATION: "fed fede federation country land nat pais фед",
    Role.START_SCORE: "start startscore startingscore startmms initialscore smms mcmahon mms",
    Role.LATE: "late latearrival",
    Role.OTHER: "id locid fideid uscfid memberid fideno club clubcity city verein cat category ligue origin sex gender "
    "typ type gr group age year born birth birthyear st state prize postrtg school level co",
}
_ROLES = {name_words(word)[0]: role for role, words in _WORDS.items() for word in words.split()}
_ROUND_WORD = "r|rd|rnd|round|runde|ronde|ronda|rond|runda|turno|tour|kolo|тур|game|g"
_PART_WORD = "opp|opponent|res|result|col|colour|color"
_ROUND = re.compile(
    rf"(?:{_ROUND_WORD}|{_PART_WORD}|#)[\W_]*([0-9]{{1,3}})(?:[\W_].*)?"
    rf"|([0-9]{{1,3}})(?:st|nd|rd|th|e)?[\W_]{{0,2}}(?:{_ROUND_WORD})?\.?(?<![-+=])"
)


def squeezed(label: str) -> str:
    return "".join(name_words(label))


@lru_cache(maxsize=4096)
def role_of(label: str) -> Role | None:
    if label in ("#", "№"):
        return Role.ORDER
    if re.search(r"\+ ?/? ?-|±", label) and not label.startswith(("+", "±")):
        return Role.OTHER  # Rtg+/- is a change of rating, not a rating
    words = name_words(label)
    role = _ROLES.get("".join(words))
    if role is None and len(words) > 1 and (words[0] == "name" or _ROLES.get("".join(words[:2])) == Role.NAME):
        return Role.NAME
    return role


def round_of(label: str) -> int | None:
    found = _ROUND.fullmatch(label.lower()) if len(label) < 40 else None
    return int(found[1] or found[2]) if found else None


def round_spans(labels: list[str]) -> list[range]:
    """The columns of rounds 1, 2, 3 and so on. A round may spread over several columns."""
    numbers = [round_of(label) for label in labels]
    best: list[range] = []
    for first in [at for at, number in enumerate(numbers) if number == 1][:4]:
        starts, end = [first], first + 1
        for at in range(first + 1, len(labels)):
            if numbers[at] == len(starts) + 1:
                starts.append(at)
            elif labels[at] and numbers[at] != len(starts):
                break
            end = at + 1
        if len(starts) > 1:
            width = starts[-1] - starts[-2]
            end = min(starts[-1] + width, end) if end < len(labels) else starts[-1] + width
        if len(starts) > len(best):
            best = [range(start, stop) for start, stop in zip(starts, [*starts[1:], end], strict=True)]
    # Round columns need not be side by side: a running score may stand between them.
    apart = [range(at := numbers.index(n), at + 1) for n in takewhile(numbers.__contains__, count(1))]
    return apart if len(apart) > len(best) else best


def column_of(labels: list[str], *roles: Role) -> int | None:
    """The first column with the first of these roles that any column has."""
    found = [role_of(label) for label in labels]
    return next((found.index(role) for role in roles if role in found), None)
