"""The knockout that follows a Swiss or the groups. Its games are no rounds, as only the leaders play them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import comb

from tiebreak.event.notation.vocabulary import senses
from tiebreak.messages.notices import Notice, note
from tiebreak.reading.corrections import PLAY_OFF, Corrections
from tiebreak.reading.games.rounds import rounds_from_order
from tiebreak.reading.listed_games import ListedGame

_NUMBER = re.compile(r" ?[0-9]{1,3}$")
_FIELD_FOR_A_FINAL = 4  # players; among fewer, a round of one game is a whole round
_SMALLEST_GROUP = 4  # players; three may all meet in a knockout with a second chance


@lru_cache(maxsize=1024)
def names_a_knockout(text: str) -> bool:
    """`Top 8`, `KO` or `Semifinal 2`."""
    return any("knockout" in senses("words", each) for each in (text, _NUMBER.sub("", text)))


def stage_of(stage: str, round_: str) -> str:
    """What in a row's cells may mark it as part of a knockout, if anything does."""
    is_ticked = len(stage) > 1 and "yes" in senses("words", stage)  # a letter may name a group
    if is_ticked or names_a_knockout(stage) or _is_a_final(stage):
        return stage
    return round_ if names_a_knockout(round_) or _is_a_final(round_) else ""


def _is_a_final(text: str) -> bool:
    return "final" in senses("words", text)


def swiss_and_cut(
    games: list[ListedGame], corrections: Corrections
) -> tuple[list[ListedGame], list[ListedGame], list[Notice]]:
    """A knockout that none of its players qualified for in the list is read as it is."""
    answer = corrections.meanings.get(PLAY_OFF, "").casefold()
    marked = [game for game in games if game.stage]
    if not marked or answer == "no":
        return games, [], []
    others = [game for game in games if not game.stage]
    if _is_the_last_round(marked, games) or _players(marked).isdisjoint(_players(others)):
        return games, [], []
    facts = {"games": len(marked), "text": marked[0].stage}
    if answer == "yes":
        return others, [], [note("knockout-left-out", **facts).set_by("means", f"{PLAY_OFF}=no").at(marked[0].place)]
    if _is_a_round_robin(marked):
        return games, [], [note("final-group", **facts).set_by("means", f"{PLAY_OFF}=yes").at(marked[0].place)]
    return others, [game for game in marked if game.second], []


def in_rounds_after(swiss_rounds: int, cut: Sequence[ListedGame]) -> list[ListedGame]:
    """The stages with most games go first, as a list may start with the final. In a stage, the list's order holds."""
    stages: dict[str, list[ListedGame]] = {}
    for game in cut:
        is_numbered = "knockout" not in senses("words", game.stage)  # as "Semifinal 2" is, and "Top 8" is not
        stages.setdefault(_NUMBER.sub("", game.stage).casefold() if is_numbered else game.stage, []).append(game)
    numbered: list[ListedGame] = []
    for games in sorted(stages.values(), key=len, reverse=True):
        before = max((game.round or 0 for game in numbered), default=swiss_rounds)
        numbered += (game._replace(round=before + (game.round or 0)) for game in rounds_from_order(games))
    return numbered


def _players(games: Sequence[ListedGame]) -> set[str]:
    return {name for game in games for name in game.names}


def _is_a_round_robin(games: Sequence[ListedGame]) -> bool:
    players, met = len(_players(games)), {frozenset(game.names) for game in games if game.second}
    return players >= _SMALLEST_GROUP and not any(game.further for game in games) and len(met) == comb(players, 2)


def _is_the_last_round(marked: Sequence[ListedGame], games: Sequence[ListedGame]) -> bool:
    """`Final` is only the last round if most of the field plays in it."""
    field, finalists = _players(games), _players(marked)
    is_for_all = len(field) < _FIELD_FOR_A_FINAL or 2 * len(finalists) > len(field)
    is_one_table = len(marked) == 1 and finalists < field and bool(marked[0].further)
    return is_for_all and not is_one_table and all(_is_a_final(game.stage) for game in marked)
