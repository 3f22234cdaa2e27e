"""What Round tags count. `2.1` may be a round and its board, a round and its game, or a cycle and its round."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from tiebreak.messages.notices import Notice, note
from tiebreak.reading.listed_games import ListedGame
from tiebreak.reading.pgn.tags import Tags
from tiebreak.reading.pgn.titles import round_in

Numbers = tuple[int, ...]


def round_numbers(game: Tags) -> Numbers:
    """The parts of the Round tag or, failing that, of the round in the Event tag."""
    return _numbers(game.get("round", "")) or _numbers(round_in(game.get("event", "")))


@lru_cache(maxsize=1024)
def _numbers(text: str) -> Numbers:
    found = re.match(r"[0-9]{1,6}(?:\.[0-9]{1,6}){0,3}", round_in(text) or text)
    numbers = tuple(map(int, found[0].split("."))) if found else ()
    return numbers if numbers and numbers[0] else ()


def with_rounds(games: list[ListedGame], numbers: Sequence[Numbers]) -> tuple[list[ListedGame], list[Notice]]:
    """The games, which come with the first part of their tag as their round, in their real rounds and order."""
    notices = []
    if all(numbers) and any(len(parts) > 1 for parts in numbers):
        seats = {(game.round, name) for game in games for name in game.names}
        if len(seats) < sum(len(game.names) for game in games):
            ordered = sorted(zip(numbers, games, strict=True), key=lambda each: each[0])
            games = [game for _, game in ordered]
            if _are_cycles(games):
                round_of = {key: at for at, key in enumerate(sorted({parts[:2] for parts in numbers}), 1)}
                games = [game._replace(round=round_of[parts[:2]]) for parts, game in ordered]
                notices = [note("pgn-cycles")]
    if all(numbers) and len({game.round for game in games}) == len(games):
        in_order = sorted(games, key=lambda game: game.round or 0)
        # One player's own games, or a round robin of three, do have a round each.
        if any(set(one.names).isdisjoint(two.names) for one, two in pairwise(in_order)):
            return [game._replace(round=None) for game in in_order], [note("pgn-game-numbers")]
    return games, notices


def _are_cycles(games: Sequence[ListedGame]) -> bool:
    """Whether most players meet several opponents under one first number. A few who do are slips."""
    opponents: dict[tuple[int | None, str], set[str]] = defaultdict(set)
    for game in games:
        if game.second:
            opponents[game.round, game.first].add(game.second)
            opponents[game.round, game.second].add(game.first)
    return 2 * sum(len(met) > 1 for met in opponents.values()) >= len(opponents)
