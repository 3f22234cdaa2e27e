"""Each listed game's round: where the list has none, and where a round has two games."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tiebreak.event.notation.sides import TWO_RESULTS, scored, turned, winners
from tiebreak.event.results import Outcome, Result
from tiebreak.messages.errors import refusal
from tiebreak.messages.notices import Notice, note, question, warning
from tiebreak.reading.dates import possible_days
from tiebreak.reading.listed_games import ListedGame
from tiebreak.reading.majority import mostly

_MIRRORED_BY_CHANCE = 3  # pairs; so few may each meet twice with the same winner

_Meetings = dict[tuple[int | None, frozenset[str]], list[int]]  # where a round's pair, or lone player, is listed


def is_one_cycle(games: Sequence[ListedGame]) -> bool:
    """Whether the whole list is called one round, though most players meet several opponents in it."""
    if len({game.round for game in games}) != 1 or games[0].round is None:
        return False
    pairs = {frozenset(game.names) for game in games if game.second}
    opponents = Counter(name for pair in pairs for name in pair)
    return mostly(count > 1 for count in opponents.values())


def stray_last_round(games: Sequence[ListedGame]) -> list[Notice]:
    """A last round of one game, whose players both miss the same earlier round, may be that round mistyped."""
    last = max((game.round or 0 for game in games), default=0)
    in_the_last = [game for game in games if game.round == last]
    if len(in_the_last) != 1 or not in_the_last[0].second:
        return []
    game = in_the_last[0]
    played = {each.round for each in games if each.first in game.names or each.second in game.names}
    missed = {each.round or 0 for each in games} - played - {0}
    if len(missed) != 1:
        return []
    facts = {"first": game.first, "second": game.second, "round": last, "missed": missed.pop()}
    return [warning("stray-round", **facts).at(game.place)]


def rounds_from_dates(games: Sequence[ListedGame]) -> list[ListedGame] | None:
    """Each date is a round, if most players play on each and nobody meets two opponents on one."""
    if 2 * sum(game.round is None for game in games) < len(games):
        raise refusal(question("game-without-round").at(next(game.place for game in games if game.round is None)))
    days = list(dict.fromkeys(game.day for game in games))
    if not all(map(possible_days, days)):
        return None
    if all(len(possible_days(day)) == 1 for day in days):
        days.sort(key=possible_days)
    seats = {(game.day, name, frozenset(game.names)) for game in games for name in game.names}
    players = len({name for _, name, _ in seats})
    if len({seat[:2] for seat in seats}) < len(seats) or 2 * len(seats) < players * len(days):
        return None
    round_of = {day: round_ for round_, day in enumerate(days, 1)}
    return [game._replace(round=round_of[game.day]) for game in games]


def rounds_from_order(games: Sequence[ListedGame]) -> list[ListedGame]:
    last: dict[str, int] = defaultdict(int)
    numbered = []
    for game in games:
        round_ = max(last[name] for name in game.names) + 1
        last.update(dict.fromkeys(game.names, round_))
        numbered.append(game._replace(round=round_))
    return numbered


def one_game_a_round(games: Sequence[ListedGame], has_colours: bool) -> tuple[Sequence[ListedGame], list[Notice]]:
    """Where most pairs meet twice in a round, each game gets a round of its own."""
    meetings: _Meetings = defaultdict(list)
    for at, game in enumerate(games):
        meetings[game.round, frozenset(game.names)].append(at)
    pairs = [listed for (_, names), listed in meetings.items() if len(names) > 1]
    doubled = [listed for listed in pairs if len(listed) > 1]
    is_the_habit = bool(doubled) and 2 * len(doubled) >= len(pairs)
    if not is_the_habit or _are_repeats([(games[listed[0]], games[listed[1]]) for listed in doubled], has_colours):
        return games, []
    rounds = max(game.round or 0 for game in games)
    in_cycles = rounds > 1 and max(listed[0] for listed in doubled) < min(listed[1] for listed in doubled)
    return _renumbered(games, meetings, max(map(len, pairs)), rounds if in_cycles else None)


def _are_repeats(twins: Sequence[tuple[ListedGame, ListedGame]], has_colours: bool) -> bool:
    """Whether each is one game that is listed twice, or told from each side."""
    if all(one.first == two.first and one.sides == two.sides and one.place != two.place for one, two in twins):
        return True
    return not has_colours and all(one.first == two.second and _mirrors(one, two) for one, two in twins)


def _renumbered(
    games: Sequence[ListedGame], meetings: _Meetings, each: int, cycle: int | None
) -> tuple[list[ListedGame], list[Notice]]:
    """A pair's `each` games follow one another, or stand a `cycle` of rounds apart."""
    renumbered, short_byes = [], []
    for (round_, names), listed in meetings.items():
        played = [games[at] for at in listed]
        if len(names) == 1:
            played = _byes(played, each)
            scores = played[0].sides[0].outcome not in (Outcome.ABSENT, Outcome.ZERO_BYE)
            if scores and len(played) < each and not cycle:
                short_byes.append(played[0].place)
        for nth, game in enumerate(played):
            number = nth * cycle + (round_ or 0) if cycle else ((round_ or 0) - 1) * each + nth + 1
            renumbered.append(game._replace(round=number))
    notices = [note("second-cycle") if cycle else note("games-a-round", games=each)]
    if short_byes:
        notices.append(question("bye-counts-once", places=short_byes, games=each))
    return renumbered, notices


def told_once(games: Sequence[ListedGame]) -> list[ListedGame] | None:
    """Where every game is listed for each of its players, the first telling of each; else None."""
    unanswered: Counter[tuple[object, ...]] = Counter()
    first_told = []
    for game in games:
        won = winners(game.sides)
        mirror = game.second, game.first, won[::-1]
        if unanswered[mirror]:
            unanswered[mirror] -= 1
            continue
        first_told.append(game)
        if game.second:
            unanswered[game.first, game.second, won] += 1
    return None if unanswered.total() or len(games) - len(first_told) <= _MIRRORED_BY_CHANCE else first_told


def _mirrors(one: ListedGame, two: ListedGame) -> bool:
    return winners(one.sides) == winners(two.sides)[::-1]


def _byes(listed: list[ListedGame], each: int) -> list[ListedGame]:
    """A bye of 2, or of 2-0, is one for each of the round's games."""
    bye = listed[0].sides[0]
    if len(listed) == 1 and each in (bye.points, bye.games and bye.games.won):
        return [listed[0]._replace(sides=(Result(Outcome.PAIRING_BYE), listed[0].sides[1]))] * each
    return listed


def as_single_games(games: Sequence[ListedGame]) -> tuple[Sequence[ListedGame], list[Notice]]:
    """Between two players, 1½-½ is two games, and then so are 2-0 and 1-1."""
    scores = Counter(game.sides[0].games[:2] for game in games if game.second and game.sides[0].games)
    of_two = sum(count for score, count in scores.items() if sum(score) == 2)
    has_halves = any(sum(score) == 2 and score[0] % 1 for score in scores)
    if not has_halves or 2 * of_two <= scores.total() or any(sum(score) > 2 for score in scores):
        return games, []
    singles = []
    for game in games:
        score = game.sides[0].games
        if game.second and score and sum(score) == 2 and score.won in TWO_RESULTS:
            one, two = (scored(points, 1 - points) for points in TWO_RESULTS[score.won])
            singles += [
                game._replace(sides=one),
                game._replace(first=game.second, second=game.first, sides=turned(two)),
            ]
        else:
            singles.append(game)
    return singles, [note("summed-games")]
