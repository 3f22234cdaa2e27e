"""Reads a written file with the package, and compares what comes back with the event that was invented."""

from collections import Counter
from typing import NamedTuple

import tiebreak
from tests.support import generate
from tiebreak.event.results import Colour, Outcome

READ_BACK, QUESTIONED, WRONG = "read back", "questioned or refused", "wrong in silence"
LETTERS = {
    Outcome.WIN: "1",
    Outcome.DRAW: "=",
    Outcome.LOSS: "0",
    Outcome.FORFEIT_WIN: "+",
    Outcome.FORFEIT_LOSS: "-",
}
COLOURS = {Colour.WHITE: "w", Colour.BLACK: "b", Colour.NONE: "-"}


class Verdict(NamedTuple):
    kind: str
    cause: str = ""


class ReadEntry(NamedTuple):
    """Like an invented entry, but a reader may give a round its own points."""

    opponent: int
    colour: str
    result: str
    points: float


def as_read(opponent, result):
    letter = LETTERS.get(result.outcome, "?")
    points = generate.POINTS.get(letter, 0) if result.points is None else float(result.points)
    return ReadEntry(opponent + 1, COLOURS[result.colour], letter, points)


def verdict(file):
    try:
        event = tiebreak.read(file.data)
        difference = first_difference(file, event)
        # What a bye is worth is asked when the event is ranked, since the rulebook may settle it.
        about_byes = [notice for notice in tiebreak.standings(event).notices if notice.setting == "bye"]
        questions = [notice.message for notice in (*event.notices, *about_byes) if notice.level == "question"]
    except tiebreak.TiebreakError as error:
        return Verdict(QUESTIONED, f"refused: {error}")
    except Exception as error:  # a crash tells the user nothing, so it counts as the worst outcome
        return Verdict(WRONG, f"crashed: {error!r}")
    if questions:
        return Verdict(QUESTIONED, f"{'wrong' if difference else 'right'}, and asked: {questions[0]}")
    return Verdict(WRONG, difference) if difference else Verdict(READ_BACK)


def first_difference(file, event):
    invented = file.event
    ours = {player: invented.name(player).casefold() for player in invented.cards}
    theirs = {at: player.name.casefold() for at, player in enumerate(event.players, 1)}
    if sorted(ours.values()) != sorted(theirs.values()):
        missing, extra = surplus(ours.values(), theirs.values()), surplus(theirs.values(), ours.values())
        return f"players: missing {missing}, extra {extra}"
    position = {name: at for at, name in enumerate(theirs.values())}
    points = {row.name.casefold(): row.values["PTS"] for row in tiebreak.standings(event, tiebreaks="PTS")}
    for player, name in ours.items():
        card = [as_read(*entry) for entry in event.section().cards.card(position[name])]
        written, read = stated(invented.cards[player], ours, file.page), stated(card, theirs, file.page)
        if Counter(written) != Counter(read):
            return f"games of {name}: written {surplus(written, read)}, read {surplus(read, written)}"
        if points[name] != invented.points(player):
            return f"points of {name}: written {invented.points(player)}, read {points[name]}"
    return ""


def stated(card, names, page):
    """A player's games, in as much detail as the page gives them. Byes are compared through the points."""
    games = [(round_, entry) for round_, entry in enumerate(card, 1) if entry.opponent]
    if page.summed:
        sums = Counter()
        for _, entry in games:
            sums[names[entry.opponent]] += entry.points
        return [f"{opponent} {points:g}" for opponent, points in sums.items()]
    told = []
    for round_, entry in games:
        when = f"round {round_} " if page.rounds else ""
        colour = f" as {entry.colour}" if page.colours and entry.result in "1=0" else ""
        told.append(f"{when}{names[entry.opponent]} {entry.result}{colour}")
    return told


def surplus(these, those):
    """The first few of these that are not among those."""
    return sorted(Counter(these) - Counter(those))[:3]
