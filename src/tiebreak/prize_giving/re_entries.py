"""A player who withdraws and enters again has two rows, and competes with the later one alone.

No format marks a re-entry, so it is known by the name, the details and the rounds that each row played.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from tiebreak.event.names import name_key
from tiebreak.event.players import Player
from tiebreak.event.results import MISSED, Outcome
from tiebreak.messages.notices import Notice, question, warning
from tiebreak.prize_giving.contests import Entrant
from tiebreak.ranking.no_club import real_club
from tiebreak.ranking.preparation import PreparedSection

_MARK = re.compile(
    r"\([^()]*\)$|\bre-?ent(?:ry|ered)\b|(?-i: RE$)", re.IGNORECASE
)  # which a director may add to the name


def re_entries(prepared: PreparedSection, entrants: list[Entrant]) -> dict[int, Notice]:
    """By its card, each entry that a later one replaced."""
    last_round = _last_rounds(prepared)
    replaced = {}
    for entries in _namesakes(entrants):
        later = max(entries, key=lambda each: last_round[each.card])
        for each in entries:
            if last_round[each.card] < last_round[later.card] and _is_one(each.player, later.player):
                labels = {"earlier": each.player.label, "later": later.player.label}
                replaced[each.card] = warning("prize-re-entry", player=each.name, **labels)
    return replaced


def paid_twice(prepared: PreparedSection, winners: list[Entrant]) -> Iterator[Notice]:
    """Ask about winners who may still be one player. Those who both played to the end are two."""
    last_round = _last_rounds(prepared)
    final = max(last_round, default=0)
    for entries in _namesakes(winners):
        if not final or any(last_round[each.card] < final for each in entries):
            yield question("prize-paid-twice", players=[each.player.label for each in entries]).set_by("exclude")


def _is_one(earlier: Player, later: Player) -> bool:
    """A name alone is not enough: a school may bring two unrated children of one name."""
    same_rating = earlier.rating and earlier.rating == later.rating
    return bool(same_rating or (earlier.fide_id and earlier.fide_id == later.fide_id))


def _last_rounds(prepared: PreparedSection) -> list[int]:
    """By card, the last round in which the player took part; 0 if that is not known."""
    cards = prepared.cards
    came = ~cards.has(Outcome.FORFEIT_LOSS, *MISSED) & prepared.section.rounds_known
    return list((came * np.arange(1, cards.rounds + 1)).max(axis=1, initial=0).tolist())


def _namesakes(entrants: list[Entrant]) -> Iterator[list[Entrant]]:
    """The entries of each name that has several, unless their details show different people."""
    by_name = defaultdict(list)
    for each in entrants:
        by_name[name_key(_MARK.sub("", each.name))].append(each)
    for entries in by_name.values():
        details = zip(
            *((each.player.fide_id, each.player.born, real_club(each.player)) for each in entries), strict=True
        )
        if len(entries) > 1 and all(len(set(filter(None, values))) <= 1 for values in details):
            yield entries
