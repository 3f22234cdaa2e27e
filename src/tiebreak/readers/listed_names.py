"""The names in a list of games: those that mean nobody, that carry figures, or that are spelt two ways."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches

import numpy as np

from tiebreak.model.results import Outcome
from tiebreak.model.tournament import Tournament, name_words

_WITH_FIGURES = re.compile(r"(.*\S) ?[(\[](?:([0-9]{3,4})\b)?[0-9½.,/ ]*[)\]]")
_NOBODY = re.compile(
    r"[\W_]*(?:(?:bye|byes|free|freilos|spielfrei|exempt|exento|vrij|libre|riposo|wolny|walkover|none|nobody|n/a"
    r"|no opponent|not paired|unpaired|nicht ausgelost|sin emparejar|non appari[ée]|non abbinato|"
    r"pab|forfeit|default|dummy|descansa|descanso|folga|wolny los|pauza|volno|frirond|пропуск)[\W_]*[0-9]?[\W_]*)?"
    r"|-[12]"  # Swiss-Manager's numbers for a bye and for not paired
)


def is_nobody(name: str) -> bool:
    """Whether this is a way of writing that there is no opponent."""
    return (
        len(name) < 30 and bool(_NOBODY.fullmatch(name.casefold())) and all(c.isalnum() or c < "\u2100" for c in name)
    )


def without_figures(seats: Iterable[tuple[object, str]], warnings: list[str]) -> dict[str, tuple[str, int | None]]:
    """The name and rating in each `Ann (1800)` or `Ann (1½)`, from (round, name), where that is the list's habit.

    Brackets are kept where they tell apart two who play in the same round.
    """
    written = set(seats)
    found = {name: _WITH_FIGURES.fullmatch(name) for name in {name for _, name in written} if not is_nobody(name)}
    parts = {name: (each[1], int(each[2] or 0) or None) for name, each in found.items() if each}
    if 2 * len(parts) <= len(found):
        return {}
    taken = Counter((round_, parts.get(name, (name,))[0]) for round_, name in written if name in found)
    shared = {name for (_, name), count in taken.items() if count > 1}
    parts = {name: parts[name] for name in sorted(parts) if parts[name][0] not in shared}
    first: dict[str, str] = {}
    for name, (plain, _) in parts.items():
        if (other := first.setdefault(plain, name)) != name:
            warnings.append(f"Figures in brackets are no part of a name: {other} and {name}, for one, are one player.")
            break
    return parts


def lookalikes(event: Tournament) -> list[str]:
    """A misspelt or shortened name makes a second player, who is present exactly when the first is absent."""
    present = ~event.cards.has(Outcome.ABSENT)
    partial = np.flatnonzero(~present.all(axis=1)).tolist()
    rare = sorted(partial, key=lambda at: present[at].sum())[:30]
    pairs = set()
    for at in rare:
        free = ~(present[partial] & present[at]).any(axis=1)
        others = [event.players[other].name for other, fits in zip(partial, free.tolist(), strict=True) if fits][:300]
        name = event.players[at].name
        near = [
            each
            for each in get_close_matches(name, others, 2, 0.85)
            if each.rstrip("0123456789") != name.rstrip("0123456789")
        ]
        words = set(name_words(name))
        near += [each for each in others if words <= (theirs := set(name_words(each))) or words >= theirs]
        pairs |= {" and ".join(sorted((name, each))) for each in near}
    text = f"These names are alike and never play in the same round: {'; '.join(sorted(pairs))}."
    return [f"{text} They count as two players; correct the spelling if they are one."] if pairs else []
