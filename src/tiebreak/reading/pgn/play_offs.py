"""Play-off and Armageddon games, which settle a tie and are no rounds."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from tiebreak.messages.notices import Notice, note, question
from tiebreak.reading.corrections import PLAY_OFF, Corrections
from tiebreak.reading.listed_games import ListedGame, points_in
from tiebreak.reading.pgn.tags import Tags
from tiebreak.reading.pgn.titles import names_a_play_off


def without_named_play_offs(games: list[Tags], corrections: Corrections) -> tuple[list[Tags], list[Notice]]:
    """An event that is all play-off is read as it is."""
    kept: list[Tags] = []
    places = []
    for game in games:
        if names_a_play_off(f"{game.get('event', '')} {game.get('stage', '')}") or _is_play_off_round(game):
            places.append(game["place"])
        else:
            kept.append(game)
    if not places or not kept or _answer(corrections) == "no":
        return games, []
    return kept, [_left_out(places)]


def _is_play_off_round(game: Tags) -> bool:
    return not game.get("round", "").replace(".", "").isdigit() and names_a_play_off(game.get("round", ""))


def without_likely_play_offs(
    games: list[ListedGame], clocks: Mapping[str, str], corrections: Corrections
) -> tuple[list[ListedGame], list[Notice]]:
    """`clocks` has the time control of the game at each place."""
    answer = _answer(corrections)
    extra = [] if answer == "no" else _deciders(games, clocks) or _after_the_schedule(games, clocks)
    if not extra:
        return games, []
    places, left_out = [game.place for game in extra], set(map(id, extra))
    players = list(dict.fromkeys(name for game in extra for name in game.names))
    doubt = question("pgn-play-off-guessed", games=len(extra), players=players).at(places[0])
    notice = _left_out(places) if answer == "yes" else doubt.set_by("means", f"{PLAY_OFF}=yes", f"{PLAY_OFF}=no")
    return [game for game in games if id(game) not in left_out], [notice]


def _answer(corrections: Corrections) -> str:
    return corrections.meanings.get(PLAY_OFF, "").casefold()


def _left_out(places: Sequence[str]) -> Notice:
    return note("pgn-play-off", games=len(places)).at(places[0]).set_by("means", f"{PLAY_OFF}=no")


def _deciders(games: Sequence[ListedGame], clocks: Mapping[str, str]) -> list[ListedGame]:
    """Games at another time control that follow a draw between the same players in the same round."""
    if len(set(clocks.values())) < 2:
        return []
    first_games: dict[object, ListedGame] = {}
    found = []
    for game in games:
        first = first_games.setdefault((game.round, frozenset(game.names)), game)
        if game.round and game.second and clocks[game.place] != clocks[first.place]:
            if first.sides[0].outcome != first.sides[1].outcome:
                return []  # a second game after a decisive one is part of the schedule
            found.append(game)
    return found


def _after_the_schedule(games: Sequence[ListedGame], clocks: Mapping[str, str]) -> list[ListedGame]:
    """The last rounds, if at most half the field plays in them and they look like a play-off."""
    rounds: dict[object, list[ListedGame]] = defaultdict(list)
    is_numbered = any(game.round for game in games)
    for game in games:
        if game.second:
            rounds[game.round if is_numbered else game.day].append(game)
    in_order = [rounds[key] for key in sorted(rounds, key=lambda key: (not key, key))]
    fields = [len({name for game in each for name in game.names}) for each in in_order]
    most, end = max(fields, default=0), len(fields)
    while end and 2 * fields[end - 1] <= most:
        end -= 1
    # The first small round may be the schedule's last, of which only some games were kept.
    for start in range(end, min(end + 2, len(in_order))):
        extra = [game for each in in_order[start:] for game in each]
        later = set(map(id, extra))
        if _is_play_off([game for game in games if id(game) not in later], extra, clocks):
            return extra
    return []


def _is_play_off(schedule: Sequence[ListedGame], extra: Sequence[ListedGame], clocks: Mapping[str, str]) -> bool:
    """Two signs of three: the players are level, they meet more often than any pair did, the time control is new."""
    points = points_in(schedule)
    are_level = all(len({points[name] for name in game.names}) == 1 for game in extra)
    met = Counter(frozenset(game.names) for game in schedule if game.second)
    again, most = Counter(frozenset(game.names) for game in extra), max(met.values())
    meet_more = any(met[pair] + times > most for pair, times in again.items())
    usual = {clocks[game.place] for game in schedule}
    has_new_clock = all(clocks[game.place] and clocks[game.place] not in usual for game in extra)
    return [are_level, meet_more, has_new_clock].count(True) >= 2
