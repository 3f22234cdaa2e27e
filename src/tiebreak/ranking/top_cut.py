"""How far each player went in the knockout or the final table that follows a Swiss."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tiebreak.event.cards import NOBODY, Array, Cards
from tiebreak.event.results import WINS, WON_BYES, Outcome, Result
from tiebreak.event.section import Section
from tiebreak.messages.notices import Notice, note, question, warning
from tiebreak.ranking.scored_rounds import tables_named

CUT = "CUT"  # what separates two rows, where it is no tie-break
_STAGES = {2: "final", 4: "semifinal", 8: "quarterfinal"}  # by the most who can be left before it


class Run(NamedTuple):
    """One player's way through the cut."""

    losses: tuple[int, ...]  # by round: 0, or else how far behind the winner; the lower run is the better
    end: Mapping[str, object]  # as a phrase: "lost in the semifinal"


class TopCut(NamedTuple):
    runs: Mapping[int, Run]  # by player
    recounted: Section | None = None  # with the cut as further rounds, where that orders those who went equally far

    def how_far(self, players: int) -> Array:
        """By player, a number that those share who went equally far. The winner's is 0, and the highest is outside."""
        order = {losses: at for at, losses in enumerate(sorted({run.losses for run in self.runs.values()}))}
        found = np.full(players, len(order))
        found[list(self.runs)] = [order[run.losses] for run in self.runs.values()]
        return found

    def end_of(self, player: int) -> Mapping[str, object]:
        return self.runs[player].end if player in self.runs else {"phrase": "cut-missed"}


class _Contradiction(Exception):
    def __init__(self, player: int, round_: int) -> None:
        self.player, self.round = player, round_


def top_cut(section: Section, last: int) -> tuple[TopCut | None, list[Notice]]:
    """Of its rounds up to `last`. There is none if it has no games, or if they are no single elimination."""
    first, cards = section.swiss_rounds or 0, section.cards
    rounds = [at for at in range(first, min(last, cards.rounds)) if (cards.opponent[:, at] != NOBODY).any()]
    if not rounds:
        return None, [warning("cut-not-played")]
    bracket = _Bracket(cards, rounds)
    try:
        for round_ in rounds:
            bracket.play(round_)
    except _Contradiction as fault:
        (table,) = tables_named(section, cards, [(fault.player, fault.round)])
        doubt = question("cut-contradicts", table=table, player=section.players[fault.player].called)
        return None, [doubt.set_by("top_cut", "no")]
    left = bracket.left()
    groups = [section.players[at].group for at in left]
    is_open = bool(cards.has(Outcome.PENDING)[:, rounds].any())
    is_split = len(left) > 1 and {*left} <= {left[0], *cards.others(left[0], bracket.final)}
    is_over = not is_open and (len(left) < 2 or is_split or (all(groups) and len({*groups}) == len(left)))
    end = "cut-still-in" if not is_over else "cut-split" if is_split else "cut-won"
    runs = {at: Run(tuple(losses), bracket.ends.get(at, {"phrase": end})) for at, losses in bracket.losses.items()}
    notices = [note("top-cut", players=len(runs)).set_by("top_cut", "no")]
    if not is_over:
        notices.append(warning("cut-unfinished", players=[section.players[at].called for at in left]))
    return TopCut(runs), notices


def as_printed(section: Section) -> TopCut | None:
    """For standings alone. The cut reaches as far down as someone is above a player with more points."""
    points, everyone = [total or 0 for total in section.published.totals], len(section.players)
    places = [rank or everyone for rank in section.published.ranks] or list(range(1, everyone + 1))
    order = sorted(range(everyone), key=lambda at: (places[at], -points[at]))
    rises = [row + 1 for row in range(1, everyone) if points[order[row]] > points[order[row - 1]]]
    if not rises:
        return None
    size = 1 << (max(rises) - 1).bit_length()
    return TopCut({at: Run((places[at],), {"phrase": "cut-as-printed", "place": places[at]}) for at in order[:size]})


class _Bracket:
    """Those who meet must have lost the same rounds: none, or for third place the semifinal."""

    def __init__(self, cards: Cards, rounds: Sequence[int]) -> None:
        self._cards, self._rounds = cards, list(rounds)
        self._tables: dict[int, list[list[int]]] = defaultdict(list)
        self._last_game: dict[int, int] = {}
        has_a_bye = cards.has(*WON_BYES, Outcome.UNVALUED_BYE)
        for round_ in rounds:
            for at in np.flatnonzero((cards.opponent[:, round_] != NOBODY) | has_a_bye[:, round_]).tolist():
                self._last_game[at] = round_
                if (others := cards.others(at, round_)) and at < min(others):
                    self._tables[round_].append([at, *others])
        self.losses = {at: [0] * len(rounds) for at in self._last_game}
        self.ends: dict[int, Mapping[str, object]] = {}
        self.final = rounds[0]  # the last round so far between players who have not lost
        games = [table for round_ in rounds for table in self._tables[round_]]
        if len(games) == len(rounds) == 2 and {*games[0]}.isdisjoint(games[1]):  # a final, and a game for third place
            for at in games[1]:
                self._lose(at, rounds[0], len(games[0]), {"phrase": "cut-missed-final"})

    def left(self) -> list[int]:
        return sorted(at for at, losses in self.losses.items() if not any(losses))

    def play(self, round_: int) -> None:
        left = self.left()
        tables = [table for table in self._tables[round_] if table[0] in left]
        if tables:
            # One who won and then stayed away for two rounds has left. For one, their game may not be listed yet.
            for at in (at for at in left if self._last_game[at] < self.final):
                self._lose(at, self.final, 1, {"phrase": "cut-withdrew"})
            self.final = round_
        stage = _stage(len(self.left()), tables)
        for table in self._tables[round_]:
            if len({tuple(self.losses[at]) for at in table}) > 1:
                raise _Contradiction(max(table, key=self.losses.__getitem__), round_)
            results = {at: self._cards.entry(at, round_)[1] for at in table}
            if table in tables:
                self._for_the_title(results, round_, stage)
            else:
                self._for_a_place(results, round_)

    def _for_the_title(self, results: Mapping[int, Result], round_: int, stage: Mapping[str, object]) -> None:
        """After a draw, or at a table of several, whoever plays on has gone through."""
        has_a_winner = any(result.outcome in WINS for result in results.values())
        plays_on = [at for at in results if self._meets_a_stranger(at, round_)]
        for at, result in results.items():
            if result.placing and result.placing.place and stage["phrase"] == "cut-final-table":
                is_placed = result.placing.shared_by < result.placing.seats - 1  # else only the winner is known
                end = {
                    "phrase": "cut-placed" if is_placed else "cut-lost",
                    "place": result.placing.place,
                    "stage": stage,
                }
                self._lose(at, round_, result.placing.place - 1, end)
            elif result.outcome in (*WINS, Outcome.PENDING):
                continue
            elif (has_a_winner and not result.placing) or (at not in plays_on and (has_a_winner or plays_on)):
                self._lose(at, round_, 1, {"phrase": "cut-lost", "stage": stage})

    def _meets_a_stranger(self, player: int, round_: int) -> bool:
        """In a later round, as against a replay of this game."""
        table = {*self._cards.others(player, round_)}
        later = (self._cards.others(player, each) for each in self._rounds if each > round_)
        return any(others and {*others} != table for others in later)

    def _for_a_place(self, results: Mapping[int, Result], round_: int) -> None:
        if any(result.outcome in WINS for result in results.values()):
            for at, result in results.items():
                has_won = result.outcome in WINS
                self.losses[at][self._rounds.index(round_)] = int(not has_won)
                self.ends[at] = {"phrase": "cut-then-won" if has_won else "cut-then-lost", "before": self.ends[at]}

    def _lose(self, player: int, round_: int, behind: int, end: Mapping[str, object]) -> None:
        if behind:
            self.losses[player][self._rounds.index(round_)], self.ends[player] = behind, end


def _stage(left: int, tables: Sequence[Sequence[int]]) -> Mapping[str, object]:
    """By how many are left, since the names in a file can mislead."""
    if any(len(table) > 2 for table in tables):
        return {"phrase": "cut-final-table" if len(tables[0]) == left else "cut-top", "players": left}
    named = next((name for most, name in _STAGES.items() if left <= most), None)
    return {"phrase": f"cut-{named}" if named else "cut-top", "players": left}
