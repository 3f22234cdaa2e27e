"""The knockout that follows a Swiss or the groups. Its games are no rounds, as only the leaders play them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import comb

from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.results import MISSED, WINS
from tiebreak.messages.notices import Notice, note, question, warning
from tiebreak.reading.corrections import PLAY_OFF, Corrections
from tiebreak.reading.games.rounds import rounds_from_order
from tiebreak.reading.listed_games import ListedGame

_NUMBER = re.compile(r" ?#?[0-9]{1,3}$| [A-H]$")
_ASIDE = re.compile(r"[^\d(]{0,12}[0-9]{1,3}\.? ?(?:\(|[-–:] ?)([^\W\d][^()]{0,30})\)?")
_FOR_A_PLACE = re.compile(r"(?i)[0-9]{1,2}(?:rd|th) ?(?:[/&-] ?[0-9]{1,2}th(?: place)?|place)(?: .*)?")
_ROUNDS_BEFORE_A_CUT = 2  # at least; otherwise the whole event is a knockout
_FIELD_FOR_A_FINAL = 4  # players; among fewer, a round of one game is a whole round
_SMALLEST_GROUP = 4  # players; three may all meet in a knockout with a second chance


@lru_cache(maxsize=1024)
def names_a_knockout(text: str) -> bool:
    """`Top 8`, `KO`, `Semifinal 2`, `5th place` or `Round 5 (Final)`."""
    if aside := _ASIDE.fullmatch(text):
        return names_a_knockout(aside[1]) or _is_a_final(aside[1])
    return any(_is_a(kind, text) for kind in ("knockout", "semifinal")) or _is_for_a_place(text)


def _is_a(kind: str, text: str) -> bool:
    return any(kind in senses("words", each) for each in (text, _NUMBER.sub("", text)))


def _is_for_a_place(text: str) -> bool:
    return _is_a("third_place", text) or bool(_FOR_A_PLACE.fullmatch(text))


@lru_cache(maxsize=1024)
def stage_of(stage: str, round_: str) -> str:
    """What in a row's cells may mark it as part of a knockout, if anything does."""
    is_ticked = len(stage) > 1 and "yes" in senses("words", stage)  # a letter may name a group
    if is_ticked or names_a_knockout(stage) or _is_a_final(stage):
        return stage
    return round_ if names_a_knockout(round_) or _is_a_final(round_) else ""


def _is_a_final(text: str) -> bool:
    return text == "F" or "final" in senses("words", text)


def swiss_and_cut(
    games: list[ListedGame], corrections: Corrections
) -> tuple[list[ListedGame], list[ListedGame], list[Notice]]:
    """A knockout that none of its players qualified for in the list is read as it is."""
    answer = corrections.meanings.get(PLAY_OFF, "").casefold()
    if not any(game.stage for game in games) and answer not in ("yes", "no") and (first := _first_of_a_knockout(games)):
        if answer != "top-cut":
            doubt = question("looks-like-a-cut", round=first)
            return games, [], [doubt.set_by("means", f"{PLAY_OFF}=top-cut", f"{PLAY_OFF}=no")]
        games = [game._replace(stage="knockout") if (game.round or 0) >= first else game for game in games]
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
    cut = [game for game in marked if game.second or game.sides[0].outcome not in MISSED]
    may_go_on = len(cut) == 1 and _is_a("semifinal", cut[0].stage)
    return others, cut, [warning("cut-may-go-on", **facts).at(cut[0].place)] if may_go_on else []


def _first_of_a_knockout(games: Sequence[ListedGame]) -> int | None:
    """The round from which the field halves down to one game, with only the winners playing on."""
    rounds: dict[int, list[ListedGame]] = {}
    for game in games:
        rounds.setdefault(game.round or 0, []).append(game)
    first = last = max(rounds, default=0)
    if len(rounds.get(last, ())) != 1:
        return None
    while len(before := rounds.get(first - 1, [])) == 2 * len(rounds[first]):
        won = {
            name for game in before for name, own in zip(game.names, game.results, strict=False) if own.outcome in WINS
        }
        if _players(rounds[first]) != won:
            break
        first -= 1
    return first if _ROUNDS_BEFORE_A_CUT < first < last else None


def in_rounds_after(swiss_rounds: int, cut: Sequence[ListedGame]) -> list[ListedGame]:
    """The stages with most games go first, as a list may start with the final. In a stage, the list's order holds."""
    stages: dict[str, list[ListedGame]] = {}
    for game in cut:
        is_numbered = "knockout" not in senses("words", game.stage)  # as "Semifinal 2" is, and "Top 8" is not
        stages.setdefault(_NUMBER.sub("", game.stage).casefold() if is_numbered else game.stage, []).append(game)
    numbered: list[ListedGame] = []
    for games in sorted(stages.values(), key=lambda games: _when(games[0].stage, len(games))):
        before = max((game.round or 0 for game in numbered), default=swiss_rounds)
        numbered += (game._replace(round=before + (game.round or 0)) for game in rounds_from_order(games))
    return numbered


def _when(stage: str, games: int) -> tuple[bool, int, bool, bool]:
    return _is_for_a_place(stage), -games, _is_a_final(stage), _is_a("semifinal", stage)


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
