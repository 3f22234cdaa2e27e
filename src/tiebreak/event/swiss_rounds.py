"""Rounds for a Swiss that was kept in a grid, whose empty cells are pairs that never met."""

from random import Random

from tiebreak.event.cards import NOBODY, Cards, Entry
from tiebreak.event.results import Outcome, Result

_TRIES_FOR_A_GAME = 200


def decided_games(cards: Cards) -> list[dict[int, Result]]:
    """Each player's results, by opponent."""
    entries = (cards.card(player) for player in range(len(cards.opponent)))
    return [
        {other: own for other, own in card if other != NOBODY and own.outcome != Outcome.PENDING} for card in entries
    ]


def in_swiss_rounds(games: list[dict[int, Result]]) -> Cards:
    """A grid has no cell for a bye, so a round without a game is one whose worth is still to be settled."""
    pairs = [(me, other) for me, own in enumerate(games) for other in own if me < other]
    schedule = _schedule(pairs, len(games), max(map(len, games)))
    length = 1 + max(round_ for own in schedule for round_ in own)
    bye = NOBODY, Result(Outcome.UNVALUED_BYE)
    rows: list[list[Entry]] = [
        [(own[at], games[me][own[at]]) if at in own else bye for at in range(length)] for me, own in enumerate(schedule)
    ]
    return Cards.of(rows)


def _schedule(pairs: list[tuple[int, int]], size: int, rounds: int) -> list[dict[int, int]]:
    """Each player's opponent by round. A spare round would count as unplayed, so games are moved until they fit."""
    schedule: list[dict[int, int]] = [{} for _ in range(size)]
    chance, waiting, tries = Random(0), list(pairs), 0
    while waiting:
        me, other = chance.sample(waiting.pop(), 2)
        tries += 1
        if tries > _TRIES_FOR_A_GAME * len(pairs):
            rounds, tries = rounds + 1, 0
        free = [at for at in range(rounds) if at not in schedule[me]]
        round_ = next((at for at in free if at not in schedule[other]), chance.choice(free))
        if round_ in schedule[other]:
            displaced = schedule[other].pop(round_)
            del schedule[displaced][round_]
            waiting.append((other, displaced))
        schedule[me][round_], schedule[other][round_] = other, me
    return schedule
