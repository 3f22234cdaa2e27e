"""What entry forms say of a player who has no club. Those who share such a word are no team."""

from functools import lru_cache

from tiebreak.event.names import name_words
from tiebreak.event.players import Player

# Without spaces, stops or accents, so that "N/A" and "n.a." are one.
_WORDS = {
    *("none", "no", "nil", "null", "nan", "na", "notapplicable", "unknown", "tbd", "tba", "tbc"),
    *("noclub", "noschool", "noteam", "nocb", "unattached", "unatt", "unat", "unaffiliated", "notaffiliated"),
    *("independent", "individual", "private", "notattached", "noaffiliation", "nonmember", "guest", "visitor"),
    *("vereinslos", "vereinlos", "ohneverein", "keinverein", "keinklub", "gast", "kein", "keiner", "keine", "ohne"),
    *("sansclub", "aucun", "sinclub", "ninguno", "independiente", "semclube", "nenhum", "senzaclub", "nessuno"),
    *("geen", "geenclub", "clubloos", "klubblos", "ingen", "brak", "bezklubu", "niezrzeszony", "нет", "безклуба"),
}


@lru_cache(maxsize=4096)  # each category of a fund asks about each player
def is_no_club(text: str) -> bool:
    """Whether it is such a word, or a filler such as "?", "0" or "xxx"."""
    letters = "".join(name_words(text.partition(" (")[0]))
    return letters in _WORDS or not any(each.isalnum() and each not in "0x" for each in letters)


def real_club(player: Player) -> str:
    return "" if is_no_club(player.club) else player.club
