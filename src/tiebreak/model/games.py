"""A tournament from a list of games, whether a program or a file supplied it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY, Cards, Entry
from tiebreak.model.crosscheck import crosscheck
from tiebreak.model.errors import InputError, quoted
from tiebreak.model.notation import Sides, is_bye_word, parse_bye, parse_result
from tiebreak.model.notices import from_texts
from tiebreak.model.numbers import as_number, listed, show
from tiebreak.model.results import ABSENT, PLAYED, Colour, Outcome
from tiebreak.model.tournament import Declared, Player, Teams, Tournament


class Game(NamedTuple):
    """`first` has White. With no `second` it is a bye; with no `result` it is still to be played."""

    round: int
    first: str
    second: str | None = None
    result: str = ""


def checked_player(player: Player | str) -> Player:
    player = player if isinstance(player, Player) else Player(player)
    for value, what, most in ((player.rating, "rating", limits.RATING), (player.number, "number", 10**9)):
        if value is not None and not (isinstance(value, int) and 0 <= value <= most):
            raise InputError(f"The {what} of {quoted(player.id)} must be a whole number from 0 to {most:,}.")
    start = as_number(player.start_score, f"The start score of {quoted(player.id)}")
    return player._replace(
        id=str(player.id), name=str(player.name or player.id), rating=player.rating or None, start_score=start
    )


def from_games(
    games: Sequence[Game],
    players: Iterable[Player | str] = (),
    *,
    places: Sequence[str] = (),
    teams: bool | None = False,
    colours: bool = True,
) -> Tournament:
    """`places` says where each game was written. With `teams` None, the scores decide."""
    limits.at_most(len(games), limits.GAMES, "games")
    places = places or [f"game {number}" for number in range(1, len(games) + 1)]
    field = [checked_player(player) for player in players]
    for what, keys in (("player", [p.id for p in field]), ("number", [p.number for p in field if p.number])):
        if twice := [key for key, count in Counter(keys).items() if count > 1]:
            raise InputError(f"The list of players has a duplicate {what}: {quoted(twice[0])}.")
    position = {player.id: at for at, player in enumerate(field)}
    closed = bool(field)
    rows: list[list[Entry]] = [[] for _ in field]
    written: dict[tuple[int, int], int] = {}
    warnings: list[str] = []
    sides_of = cache(_sides)

    def seat(name: str) -> int:
        if name not in position:
            if closed:
                raise InputError(f"{quoted(name)} is not in the list of players.")
            limits.at_most(len(field) + 1, limits.PLAYERS, "players")
            position[name] = len(field)
            field.append(Player(name, name))
            rows.append([])
        return position[name]

    def enter(player: int, round_: int, entry: Entry, number: int) -> None:
        row = rows[player]
        row += [(NOBODY, ABSENT)] * (round_ + 1 - len(row))
        if (player, round_) in written and row[round_] != entry:
            raise InputError(
                f"{field[player].label} already has another game or result in this round "
                f"({places[written[player, round_]]}). "
                "Each player has one game a round; correct the entry that is wrong."
            )
        row[round_], written[player, round_] = entry, number

    repeated = []
    for number, game in enumerate(games):
        if not isinstance(game.round, int) or not 1 <= game.round <= limits.ROUNDS:
            raise InputError(f"{places[number]}: the round must be from 1 to the limit of {limits.ROUNDS}.")
        try:
            own, other = sides_of("" if game.result is None else str(game.result), game.second is not None, colours)
            first = seat(str(game.first))
            second = NOBODY if game.second is None else seat(str(game.second))
            if first == second:
                raise InputError(f"{field[first].label} is paired against themselves.")
            if (earlier := written.get((first, game.round - 1))) is not None and games[earlier] == game:
                repeated.append(places[number])
            enter(first, game.round - 1, (second, own), number)
            if second != NOBODY:
                enter(second, game.round - 1, (first, other), number)
        except InputError as error:
            who = " against ".join(str(name) for name in game[1:3] if name is not None)
            raise InputError(f"{places[number]}, round {game.round}, {who}: {error}") from None

    cards = Cards.of(rows)
    if not cards.last_round_paired:
        raise InputError("There are no games between two players.")
    if missing := sorted(set(range(1, cards.rounds)) - {game.round for game in games}):
        raise InputError(
            f"There are no games for round {missing[0]}, though there are for round {cards.rounds}. Add them."
        )
    if repeated:
        warnings.append(f"A game that is listed twice is counted once: {listed(repeated)}.")
    warnings += crosscheck(cards, [player.label for player in field], lambda *_: "")
    return with_match_scores(Tournament(tuple(field), cards), teams, warnings)


def _sides(text: str, paired: bool, colours: bool) -> Sides:
    if not paired:
        return parse_bye(text), ABSENT
    if is_bye_word(text) and "forfeit" not in text.lower() and not text[0].isdigit():
        raise InputError(f"the result is {quoted(text)}, but there is an opponent. Leave the opponent empty.")
    own, other = parse_result(text)
    return (own._replace(colour=Colour.WHITE), other._replace(colour=Colour.BLACK)) if colours else (own, other)


def with_match_scores(event: Tournament, teams: bool | None, warnings: list[str]) -> Tournament:
    """Decide what scores such as 2-1 are: single games, matches between players, or team matches."""
    cards = event.cards
    scores = [r.games for r in cards.results if r.games and r.outcome in PLAYED]
    sums = {sum(games) for games in scores}
    matches = any(total > 1 for total in sums)
    _refuse_slips(event)
    if teams is None:
        halves = any(games.won % 1 and games.won + games.lost > 1 for games in scores)
        teams = (len(sums) == 1 and (halves or 4 <= max(sums) <= 20)) or (halves and max(sums) <= 20 and len(sums) <= 3)
        if teams:
            warnings.append("The scores are taken as team matches, with match points first; --no-teams overrides.")
    if not teams:
        if not matches:
            cards = cards.mapped(lambda r: r._replace(games=None) if r.games and not r.games.drawn else r)
        return Tournament(event.players, cards, notices=from_texts(warnings))

    boards = -(-max(sums, default=1) // 1)
    limits.at_most(boards, limits.BOARDS, "boards")
    if len(sums) > 1:
        warnings.append(f"Match scores add up to {listed(map(show, sorted(sums)))}; {boards} boards are assumed.")
    # What a team bye is worth is up to the event, so the bare word leaves it open.
    cards = cards.mapped(
        lambda r: r._replace(outcome=Outcome.UNVALUED_BYE) if r.outcome == Outcome.PAIRING_BYE and not r.games else r
    )
    return Tournament(
        event.players, cards, declared=Declared(bye="win"), teams=Teams(boards), notices=from_texts(warnings)
    )


def _refuse_slips(event: Tournament) -> None:
    """One mistyped score, ½-1 among single games or 25-15 among matches, must not change the kind of event."""
    cards = event.cards
    played = cards.has(*PLAYED) & (cards.opponent != NOBODY)
    halves = played & cards.column(lambda r: bool(r.games and (r.games.won % 1 or r.games.lost % 1)))
    if not halves.any():
        return
    totals = cards.column(lambda result: float(sum(result.games or [1])))
    usual, count = Counter(totals[played].tolist()).most_common(1)[0]
    odd = np.argwhere(halves & (totals > 1) if usual == 1 else played & (totals > 2 * usual))
    if len(odd) and 2 * count > played.sum():
        player, round_ = odd[0].tolist()
        other, result = cards.entry(player, round_)
        score = "-".join(map(show, (result.games or ())[:2]))
        raise InputError(
            f"round {round_ + 1}, {event.players[player].label} against {event.players[other].label}: the score is "
            f"{score}, but most scores add up to {usual:g}. Correct it."
        )
