"""Which players, rounds and byes count, and what they are worth."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import combinations, count

import numpy as np

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY, Array, Cards, Entry
from tiebreak.model.errors import InputError, OptionError, choose, whole_number
from tiebreak.model.numbers import listed, plural
from tiebreak.model.published import Published
from tiebreak.model.results import MISSED, PLAYED, Games, Outcome, Result
from tiebreak.model.scoring import Scoring
from tiebreak.model.tournament import Tournament

BYE_VALUES = {"win": Outcome.PAIRING_BYE, "draw": Outcome.PAIRING_BYE, "loss": Outcome.ZERO_BYE}


def cells(event: Tournament, mask: Array) -> str:
    """Some [player, round] cells, in words."""
    return listed(f"{event.players[p].label} in round {r + 1}" for p, r in np.argwhere(mask).tolist())


def rounds_counted(event: Tournament, after_round: int | None) -> int:
    last = event.cards.last_round_with_results
    if after_round is None:
        if not last:
            raise InputError("No game has a result yet, so there are no standings. Enter the results of round 1.")
        return last if event.rounds_known else event.rounds
    if not event.rounds_known:
        raise OptionError("This source does not say in which round each game was played.", "after_round")
    after_round = whole_number(after_round, "after_round", 0, 10**6)
    if not 1 <= after_round <= last:
        raise OptionError(
            f"There are no standings after round {after_round}: that round was not played. "
            + (f"Choose from round 1 to round {last}." if last else "No game has a result yet."),
            "after_round",
        )
    return after_round


def valued_byes(
    event: Tournament, cards: Cards, scoring: Scoring, bye: str | None, usual: str, warnings: list[str]
) -> Cards:
    """Give a value to the byes that the source shows without one."""
    value = choose(bye or event.declared.bye or usual, BYE_VALUES, "bye")
    unvalued = cards.has(Outcome.UNVALUED_BYE)
    if unvalued.any():
        advice = "as --bye says" if bye else "--bye win, draw or loss overrides that"
        warnings.append(
            f"The file does not say what a bye is worth: {cells(event, unvalued)}. Counted as a {value}; {advice}."
        )
    elif bye:
        warnings.append("--bye changes nothing here: it is only for byes that the file leaves without a value.")
    worth = Result(BYE_VALUES[value], points={"win": scoring.win, "draw": scoring.draw}.get(value))
    if event.teams and value == "draw":
        worth = worth._replace(games=event.teams.drawn_match)
    return cards.mapped(
        lambda r: worth._replace(games=r.games or worth.games) if r.outcome == Outcome.UNVALUED_BYE else r
    )


def under_house_rules(
    event: Tournament, cards: Cards, scoring: Scoring, stated: Collection[Outcome], bye: str | None
) -> Cards:
    """What the house says a bye or a forfeit is worth replaces the file's value, and fills in a missing one."""

    def revalued(result: Result) -> Result:
        if result.outcome == Outcome.UNVALUED_BYE and Outcome.PAIRING_BYE in stated and not bye:
            result = result._replace(outcome=Outcome.PAIRING_BYE)
        if result.outcome not in stated:
            return result
        if event.teams and not result.games and result.outcome not in PLAYED:
            # With no score recorded, the boards go as the match does.
            worth, boards = scoring.worth(result.outcome), event.teams.boards
            win, draw = (boards * points for points in event.teams.board_scoring[:2])
            made = win if worth >= scoring.win else draw if worth > scoring.loss else 0
            result = result._replace(games=Games(made, win - made))
        return result._replace(points=None)

    return cards.mapped(revalued) if stated else cards


def with_late_joiners(event: Tournament, cards: Cards, warnings: list[str]) -> Cards:
    late = np.flatnonzero(cards.has(*MISSED)[:, 0]).tolist()
    if late:
        warnings.append(f"Missing round 1 earns the points of a draw under these rules: {event.labels(late)}.")
    return cards.changed({(player, 0): (NOBODY, Result(Outcome.HALF_BYE)) for player in late})


def match_scores_note(event: Tournament, cards: Cards, family: str) -> list[str]:
    if event.teams or family in ("mtg", "pokemon") or not any(r.games and sum(r.games) > 1 for r in cards.results):
        return []
    return [
        "A score such as 2-1 counts as one win, draw or loss. For a card game add --rules mtg or --rules pokemon, "
        "and for team matches --teams."
    ]


def rescored(cards: Cards, old: Scoring, new: Scoring) -> tuple[Cards, Scoring]:
    """Carry a file's special values into another scoring: a bye worth a draw stays worth a draw."""
    special = {outcome: old.converted(points, new) for outcome, points in old.special} | dict(new.special)
    cards = cards.mapped(
        lambda result: result if result.points is None else result._replace(points=old.converted(result.points, new))
    )
    return cards, new.setting(special)


def without_withdrawn(event: Tournament, withdrawn: Sequence[str], warnings: list[str]) -> Tournament:
    """C.05 6.6: whoever leaves a round robin before half their games is taken out, with all their games."""
    completed, scheduled = _completed(event)
    removed = []
    for position in dict.fromkeys(event.find(who, "withdrawn") for who in withdrawn):
        who = f"{event.players[position].label} withdrew after {completed[position]} of {plural(scheduled, 'game')}"
        if 2 * completed[position] < scheduled:
            removed.append(position)
            warnings.append(f"{who}, under half, and is left out of the standings with all their games (C.05 6.6).")
        else:
            warnings.append(f"{who}, at least half, so their results stand (C.05 6.6).")
    if len(event.players) - len(removed) < 2:
        raise OptionError("Fewer than two players would be left.", "withdrawn")
    kept = {old: new for new, old in enumerate(p for p in range(len(event.players)) if p not in removed)}
    cards = event.cards.without(removed)
    stayed = {kept[p] for who in withdrawn if (p := event.find(who)) in kept}
    cards, forfeited = with_unpaired_games(cards, cycles(event), stayed), {}
    for position in stayed:
        for round_, (opponent, result) in enumerate(cards.card(position)):
            if result.outcome == Outcome.PENDING:
                forfeited[position, round_] = (opponent, Result(Outcome.FORFEIT_LOSS, result.colour))
                forfeited.setdefault((opponent, round_), (position, Result(Outcome.FORFEIT_WIN, result.colour.other)))
    return replace(
        event,
        players=tuple(event.players[position] for position in kept),
        cards=cards.changed(forfeited),
        declared=event.declared._replace(cycles=cycles(event)),
        adjustments=tuple(a._replace(player=kept[a.player]) for a in event.adjustments if a.player in kept),
        published=Published() if removed else event.published,
        teams=event.teams and event.teams._replace(members=None) if removed else event.teams,
    )


def with_unpaired_games(cards: Cards, cycles: int, of: Collection[int]) -> Cards:
    """These players' round-robin games that the cards lack, pending, each in the first round that both have free."""
    players = len(cards.opponent)
    limits.at_most((players - 1) * cycles, limits.ROUNDS, "rounds for a round robin")
    met = Counter((p, int(cards.opponent[p, r])) for p, r in np.argwhere(cards.opponent != NOBODY).tolist())
    taken = set(map(tuple, np.argwhere(~cards.has(*MISSED)).tolist()))
    entries: dict[tuple[int, int], Entry] = {}
    for pair in combinations(range(players), 2):
        for _ in range(cycles - met[pair]) if pair[0] in of or pair[1] in of else ():
            round_ = next(r for r in count() if taken.isdisjoint((player, r) for player in pair))
            for player, other in (pair, pair[::-1]):
                taken.add((player, round_))
                entries[player, round_] = (other, Result(Outcome.PENDING))
    return cards.through(max([cards.rounds, *(round_ + 1 for _, round_ in entries)])).changed(entries)


def early_leavers(event: Tournament) -> list[int]:
    """Those in a round robin who look as if they left before half their games."""
    completed, scheduled = _completed(event)
    gave_up = event.cards.has(Outcome.FORFEIT_LOSS, *MISSED).sum(axis=1) - cycles(event) * (len(event.players) % 2)
    return [int(p) for p in np.flatnonzero((2 * completed < scheduled) & (2 * gave_up > scheduled))]


def cycles(event: Tournament) -> int:
    """How often each pair of a round robin meets."""
    if event.declared.cycles:
        return event.declared.cycles
    rounds_per_cycle = max(len(event.players) - 1 + len(event.players) % 2, 1)
    return max(int(event.cards.meetings().max(initial=1)), (event.declared.rounds or 0) // rounds_per_cycle)


def _completed(event: Tournament) -> tuple[Array, int]:
    completed = (event.cards.has(*PLAYED) & (event.cards.opponent != NOBODY)).sum(axis=1)
    return completed, cycles(event) * (len(event.players) - 1)
