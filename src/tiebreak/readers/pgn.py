"""PGN: the games' tags. The moves are not read."""

import re
from dataclasses import replace
from functools import partial

import numpy as np

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY
from tiebreak.model.errors import InputError
from tiebreak.model.notices import from_texts
from tiebreak.model.numbers import plural
from tiebreak.model.results import Outcome, Result
from tiebreak.model.tournament import Tournament
from tiebreak.readers.dates import start_date
from tiebreak.readers.event_choice import EventInFile
from tiebreak.readers.game_lists import Listed, from_list
from tiebreak.readers.tables.crosstable import rating_of
from tiebreak.readers.text import lines_of, tidy

_TAG = re.compile(r'\[ *(\w+) +"((?:[^"]|"(?! *\]))*)(?:" *\]|$)')
_RESULTS = ("1-0", "0-1", "1/2-1/2")
_WANTED = {"event", "date", "eventdate", "round", "white", "black", "result", "whiteelo", "blackelo", "termination"}
Tags = dict[str, str]


def is_pgn(text: str) -> bool:
    return re.search(r'(?i)\[ ?White +"', text[:1_000_000]) is not None


def events_in(text: str) -> list[EventInFile]:
    """The games of each event. A game ends at its moves or, where there are none, when a tag comes again."""
    games: list[Tags] = []
    ended = True
    for number, line in enumerate(lines_of(text), 1):
        line = line.strip()
        if not line.startswith("[") or line.startswith("[%"):
            if line and games:
                ended, games[-1]["moves"] = True, line[-8:].split()[-1]
            continue
        limits.at_most(len(line), limits.CELL_LENGTH, f"characters in the tag on line {number}")
        for name, value in _TAG.findall(line):
            if ended or name.lower() in games[-1]:
                limits.at_most(len(games) + 1, limits.GAMES, "games")
                games.append({"place": f"line {number}"})
                ended = False
            if name.lower() in _WANTED:
                games[-1][name.lower()] = tidy(re.sub(r'\\(["\\])', r"\1", value))
    events: dict[str, list[Tags]] = {}
    for game in games:
        events.setdefault(game.get("event", "").casefold(), []).append(game)
    found = [EventInFile(each[0].get("event", ""), partial(_read, each)) for each in events.values()]
    # Broadcasts often name each round or board as an event of its own.
    return [*found, EventInFile("all", partial(_read, games))] if len(found) > 1 else found


def _read(games: list[Tags]) -> Tournament:
    event = from_list([_listed(game) for game in games], teams=False)
    warnings = list(event.warnings)
    stated = games[0].get("eventdate", "?")
    begins = event.start_date if "?" in stated else start_date(stated, "", warnings) or event.start_date
    cards = event.cards
    missing = cards.has(Outcome.ABSENT)
    # PGN has no record of a bye. The only player without a game in a round must have had one.
    alone = missing & (missing.sum(axis=0) == 1) & ~cards.has(Outcome.UNVALUED_BYE).any(axis=0) & event.rounds_known
    cards = cards.changed({(p, r): (NOBODY, Result(Outcome.UNVALUED_BYE)) for p, r in np.argwhere(alone).tolist()})
    if others := int((missing & ~alone).sum()):
        warnings.append(
            f"PGN does not record byes or forfeits, and {plural(others, 'round')} of its players have no "
            "game. Each counts "
            "as an absence worth nothing. For a bye, add a game against BYE with its result, or leave that to --bye."
        )
    return replace(
        event, cards=cards, name=games[0].get("event", "").strip("?"), start_date=begins, notices=from_texts(warnings)
    )


def _listed(game: Tags) -> Listed:
    for tag in ("white", "black"):
        if game.get(tag, "?") == "?":
            raise InputError(f"{game['place']}: this game has no {tag.title()} player. The file may be cut off.")
    result, moves = game.get("result", "*"), game.get("moves", "")
    if moves in _RESULTS and result in _RESULTS and moves != result:
        raise InputError(f"{game['place']}: the Result tag says {result}, but the moves end in {moves}. Correct one.")
    if "result" not in game and moves not in (*_RESULTS, "*"):
        raise InputError(f"{game['place']}: this game has no Result tag. The file may be cut off.")
    result = moves if result == "*" and moves in _RESULTS else result
    if re.fullmatch("(?i)unplayed|default|(?:won by )?forfeit", game.get("termination", "")) and result in _RESULTS[:2]:
        result += " forfeit"
    round_ = re.match(r"[0-9]{1,6}", game.get("round", ""))
    ratings = rating_of(game.get("whiteelo", "")), rating_of(game.get("blackelo", ""))
    number = int(round_[0]) or None if round_ else None
    return Listed(game["place"], number, game["white"], game["black"], result, game.get("date", ""), ratings)
