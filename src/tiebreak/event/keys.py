"""Keys, by which an edit names an entrant. A row's number changes when a file is sorted again, and a key never does.

A key is the name that the entrant first had, so that a message can quote it and a newer source can be matched to it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from tiebreak.event.edits import Misfit
from tiebreak.event.names import name_key
from tiebreak.event.players import Player
from tiebreak.event.section import Section


def keys_of(section: Section) -> tuple[str, ...]:
    if section.keys:
        return section.keys
    namesakes = defaultdict(list)
    for player in section.players:
        namesakes[name_key(player.called)].append(player)
    keys: dict[str, str] = {}
    for players in namesakes.values():
        keys |= dict(zip((each.id for each in players), _told_apart(players), strict=True))
    return tuple(keys[player.id] for player in section.players)


def _told_apart(namesakes: Sequence[Player]) -> list[str]:
    """By the most lasting detail in which they all differ."""
    if len(namesakes) == 1:
        return [namesakes[0].called]
    for detail in ("fide_id", "born", "club", "rating"):
        values = [getattr(player, detail) for player in namesakes]
        if all(values) and len(set(values)) == len(values):
            return [f"{player.called} ({value})" for player, value in zip(namesakes, values, strict=True)]
    return [f"{player.called} ({player.id})" for player in namesakes]


class Positions:
    """Finds an entrant by key, in whatever order and with whatever accents a newer source writes the name."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._exact = {key: at for at, key in enumerate(keys)}

    @cached_property
    def _by_words(self) -> dict[tuple[str, ...], int]:
        return {name_key(key): at for key, at in self._exact.items()}

    def add(self, key: str, at: int) -> None:
        self._exact[key] = self._by_words[name_key(key)] = at

    def get(self, key: str) -> int | None:
        return self._exact[key] if key in self._exact else self._by_words.get(name_key(key))

    def __getitem__(self, key: str) -> int:
        at = self.get(key)
        if at is None:
            raise Misfit("misfit-no-entrant", player=key)
        return at
