"""A list of games repeats each player's rating, title and the like with every game."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from tiebreak.messages.notices import Notice
from tiebreak.reading.details import Details, about_unreadable, detail
from tiebreak.reading.listed_games import ListedGame


class ListedDetails:
    """Reads details, and keeps those that it cannot read."""

    def __init__(self) -> None:
        self._detail = cache(detail)
        self._unreadable: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)  # by role and player

    def of(self, name: str | None, place: str, texts: Iterable[tuple[str, str]]) -> Details:
        """`texts` has each role with its text."""
        details: Details = {}
        for role, text in texts:
            known = self._detail(role, text)
            if known is None and name:
                self._unreadable[role].setdefault(name, {"place": place, "text": text, "player": name})
            details |= known or {}
        return details

    def notices(self, games: Sequence[ListedGame]) -> list[Notice]:
        """The details that could not be read, and that none of the player's other games gives."""
        notices = []
        for role, cells in self._unreadable.items():
            given = {name for game in games for name, own in zip(game.names, game.details, strict=False) if role in own}
            if unknown := [cell for name, cell in cells.items() if name not in given]:
                notices.append(about_unreadable(role, unknown))
        return notices
