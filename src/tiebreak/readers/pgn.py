"""PGN: the games' tags. The moves are not read."""

import re
import sys
from dataclasses import replace
from functools import cache, partial

import numpy as np

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY
from tiebreak.model.errors import InputError, refusal
from tiebreak.model.games import with_colours
from tiebreak.model.inspection import Inspection
from tiebreak.model.notices import question, warning
from tiebreak.model.results import ABSENT, Outcome
from tiebreak.model.tournament import Tournament
from tiebreak.readers.corrections import Corrections
from tiebreak.readers.dates import start_date
from tiebreak.readers.details import Details, detail
from tiebreak.readers.event_choice import EventInFile
from tiebreak.readers.games.assembly import from_list
from tiebreak.readers.games.listed import ListedGame
from tiebreak.readers.text import lines_of, tidy
from tiebreak.readers.written_results import OPEN_BYE, bye_worth, forfeited, no_opponent, plain_result

_TAG = re.compile(r'\[ *(\w+) +"((?:[^"]|"(?! *\]))*)(?:" *\]|$)')
_RESULTS = ("1-0", "0-1", "1/2-1/2")
_DETAILS = {"elo": "rating", "title": "title", "fideid": "fide_id", "country": "federation", "fed": "federation"}
_WANTED = {"event", "date", "eventdate", "round", "white", "black", "result", "termination"}
_WANTED |= {side + tag for side in ("white", "black") for tag in _DETAILS}
_LONGEST_PREAMBLE = 1_000_000  # characters of remarks before the first game
Tags = dict[str, str]


def is_pgn(text: str) -> bool:
    return re.search(r'(?i)\[ ?White +"', text[:_LONGEST_PREAMBLE]) is not None


def events_in(text: str, corrections: Corrections) -> list[EventInFile]:
    """The games of each event. A game ends at its moves or, where there are none, when a tag comes again."""
    limits.at_most(text.count('[White "'), limits.GAMES, "games")
    games: list[Tags] = []
    ended = True
    unescaped = cache(_unescaped)  # names and results come again and again
    for number, line in enumerate(lines_of(text), 1):
        line = line.strip()
        if not line.startswith("[") or line.startswith("[%"):
            if line and games:
                ended, games[-1]["moves"] = True, line[-len(" 1/2-1/2") :].split()[-1]
            continue
        limits.at_most(len(line), limits.CELL_LENGTH, f"characters in the tag on line {number}")
        for name, value in _TAG.findall(line):
            name = name.lower()
            if ended or name in games[-1]:
                limits.at_most(len(games) + 1, limits.GAMES, "games")
                games.append({"place": f"line {number}"})
                ended = False
            if name in _WANTED:
                games[-1][sys.intern(name)] = unescaped(value)
    events: dict[str, list[Tags]] = {}
    for game in games:
        events.setdefault(game.get("event", "").casefold(), []).append(game)
    plan = partial(Inspection, "PGN", "list of games")
    found = [EventInFile(each[0].get("event", ""), partial(_read, each, corrections), plan) for each in events.values()]
    # Broadcasts often name each round or board as an event of its own.
    return [*found, EventInFile("all", partial(_read, games, corrections), plan)] if len(found) > 1 else found


def _unescaped(value: str) -> str:
    return tidy(re.sub(r'\\(["\\])', r"\1", value))


def _read(games: list[Tags], corrections: Corrections) -> Tournament:
    event = from_list([_listed(game, corrections) for game in games], corrections._replace(teams=False))
    stated = games[0].get("eventdate", "?")
    begins, notices = start_date("" if "?" in stated else stated, "")
    cards = event.cards
    missing = cards.has(Outcome.ABSENT)
    # PGN has no record of a bye. The only player without a game in a round must have had one.
    alone = missing & (missing.sum(axis=0) == 1) & ~cards.has(Outcome.UNVALUED_BYE).any(axis=0) & event.rounds_known
    cards = cards.changed(
        dict.fromkeys(((player, round_) for player, round_ in np.argwhere(alone).tolist()), (NOBODY, OPEN_BYE))
    )
    if others := int((missing & ~alone).sum()):
        notices.append(warning("pgn-has-no-byes", rounds=others))
    name = games[0].get("event", "").strip("?")
    return replace(
        event, cards=cards, name=name, start_date=begins or event.start_date, notices=(*event.notices, *notices)
    )


def _listed(game: Tags, corrections: Corrections) -> ListedGame:
    place = game["place"]
    for tag in ("white", "black"):
        if game.get(tag, "?") == "?":
            raise InputError(f"{place}: this game has no {tag.title()} player. The file may be cut off.", place=place)
    white, black, text = (corrections.meaning(each) for each in (game["white"], game["black"], _result(game)))
    sides = plain_result(text)
    if sides is None:
        raise refusal(
            question("not-a-result", text=text, first=white, second=black).at(place).set_by("means", f"{text}=1-0")
        )
    if re.fullmatch("(?i)unplayed|default|(?:won by )?forfeit", game.get("termination", "")):
        sides = forfeited(sides[0]), forfeited(sides[1])
    number = re.match(r"[0-9]{1,6}", game.get("round", ""))
    round_, day = int(number[0]) or None if number else None, game.get("date", "")
    details = _details(game, "white"), _details(game, "black")
    is_nobody = [
        bool(no_opponent(name)) and corrections.meanings.get(name.casefold(), "").casefold() != name.casefold()
        for name in (white, black)
    ]
    if not any(is_nobody):
        return ListedGame(place, round_, white, black, with_colours(sides), day, details)
    own = is_nobody.index(False) if not all(is_nobody) else 0
    return ListedGame(
        place, round_, (white, black)[own], None, (bye_worth(sides[own]), ABSENT), day, (details[own], {})
    )


def _result(game: Tags) -> str:
    place, result, moves = game["place"], game.get("result", "*"), game.get("moves", "")
    if moves in _RESULTS and result in _RESULTS and moves != result:
        raise InputError(
            f"{place}: the Result tag says {result}, but the moves end in {moves}. Correct one.", place=place
        )
    if "result" not in game and moves not in (*_RESULTS, "*"):
        raise InputError(f"{place}: this game has no Result tag. The file may be cut off.", place=place)
    return moves if result == "*" and moves in _RESULTS else result


def _details(game: Tags, side: str) -> Details:
    known: Details = {}
    for tag, role in _DETAILS.items():
        if side + tag in game:
            known |= detail(role, game[side + tag]) or {}
    return known
