"""What pairing lists and PGN share: from games as they are listed, perhaps without rounds, to a Tournament."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tiebreak.model.cards import NOBODY
from tiebreak.model.errors import InputError
from tiebreak.model.games import Game, from_games
from tiebreak.model.notation import other_way_round
from tiebreak.model.notices import from_texts
from tiebreak.model.numbers import listed
from tiebreak.model.tournament import Tournament
from tiebreak.readers.dates import readings
from tiebreak.readers.listed_names import is_nobody, lookalikes, without_figures


class Listed(NamedTuple):
    """A game as a file lists it."""

    place: str
    round: int | None
    first: str
    second: str
    result: str
    day: str = ""
    ratings: tuple[int | None, int | None] = (None, None)


def from_list(entries: Sequence[Listed], teams: bool | None, colours: bool = True) -> Tournament:
    warnings: list[str] = []
    spelling: dict[str, str] = {}
    respelt: dict[str, None] = {}
    ratings: dict[str, int] = {}
    games = []
    plain = without_figures(((e.round or e.place, name) for e in entries for name in (e.first, e.second)), warnings)
    for entry in entries:
        names: list[str | None] = []
        for written, listed_rating in zip((entry.first, entry.second), entry.ratings, strict=True):
            if is_nobody(written):
                continue
            name, bracketed = plain.get(written, (written, None))
            names.append(known := spelling.setdefault(name.casefold(), name))
            if known != name:
                respelt[f"{name} as {known}"] = None
            if rating := listed_rating or bracketed:
                ratings.setdefault(known, rating)  # C.07 10: the first rating counts
        if not names:
            raise InputError(f"{entry.place}: this game has no player.")
        result = other_way_round(entry.result) if is_nobody(entry.first) else entry.result
        games.append(Game(entry.round or 0, names[0] or "", (*names, None)[1], result))
    if respelt:
        warnings.append(f"Names that differ only in capitals are one player: {listed(respelt)}.")
    rounds_known = True
    if any(entry.round is None for entry in entries):
        games, rounds_known = _with_rounds(entries, games, warnings)
    games = _with_byes_in_points(games, warnings)
    event = from_games(games, places=[entry.place for entry in entries], teams=teams, colours=colours)
    players = tuple(player._replace(rating=ratings.get(player.id)) for player in event.players)
    days = [found[0] for day in {entry.day for entry in entries} if len(found := readings(day)) == 1]
    warnings += [*event.warnings, *lookalikes(event), *_separate_groups(event)]
    return replace(
        event,
        players=players,
        start_date=min(days, default=None),
        rounds_known=rounds_known,
        notices=from_texts(warnings),
    )


def _with_rounds(entries: Sequence[Listed], games: list[Game], warnings: list[str]) -> tuple[list[Game], bool]:
    """Rounds from the dates if those tell them apart, else from the order of the games."""
    if 2 * sum(entry.round is None for entry in entries) < len(entries):
        place = next(entry.place for entry in entries if entry.round is None)
        raise InputError(f"{place}: this game has no round, though most have. Enter its round.")
    days = list(dict.fromkeys(entry.day for entry in entries))
    if all(len(readings(day)) == 1 for day in days):
        days.sort(key=readings)
    round_of = {day: round_ for round_, day in enumerate(days, 1)}
    seats = [(entry.day, name) for entry, game in zip(entries, games, strict=True) for name in game[1:3] if name]
    players = len({name for _, name in seats})
    if all(map(readings, days)) and len(set(seats)) == len(seats) and 2 * len(seats) >= players * len(days):
        warnings.append(f"The games have no round numbers, so each of the {len(days)} dates is taken as a round.")
        return [game._replace(round=round_of[entry.day]) for entry, game in zip(entries, games, strict=True)], True
    last: dict[str | None, int] = defaultdict(int)
    numbered = []
    for game in games:
        round_ = max(last[name] for name in game[1:3] if name) + 1
        last.update(dict.fromkeys(game[1:3], round_))
        numbered.append(game._replace(round=round_))
    warnings.append(
        "The games have no round numbers, so rounds are assumed from their order. Tie-breaks that go by rounds are not "
        "used, and missed rounds may be misplaced; add a Round column to be sure."
    )
    return numbered, False


def _with_byes_in_points(games: list[Game], warnings: list[str]) -> list[Game]:
    """Where every win is written 3-0, a bye of 3 is a win, and a bye of 1 may have been meant as a draw."""
    scores = {game.result.replace(" ", "").replace(":", "-") for game in games if game.second}
    win = next((n for n in "23" if scores - {"", "1-1", "0-0"} <= {f"{n}-0", f"0-{n}"} and scores - {"", "1-1"}), None)
    if win and any(not game.second and game.result == "1" for game in games):
        warnings.append(
            f"Wins are written {win}-0, but a bye of 1 counts as a win too. For a draw's points, write half-bye."
        )
    return [game._replace(result="bye") if not game.second and game.result == win else game for game in games]


def _separate_groups(event: Tournament) -> list[str]:
    """After three rounds, players who are not linked by any chain of games are most likely in different sections."""
    opponent = event.cards.opponent
    linked = np.zeros(len(opponent) + 1, bool)  # the last place is where NOBODY, as an index, points
    fresh = np.array([(opponent != NOBODY).sum(axis=1).argmax()])
    while len(fresh):
        linked[fresh] = True
        fresh = np.unique(opponent[fresh])
        fresh = fresh[~linked[fresh] & (fresh != NOBODY)]
    apart = np.flatnonzero(~linked[:-1] & (opponent != NOBODY).any(axis=1)).tolist()
    if event.rounds < 3 or not apart:
        return []
    return [
        f"No game links {event.labels(apart)} with the other players. If they are another section, add a Section "
        "column, or put them in a file of their own."
    ]
