"""Records that change or add to the 001 lines: byes (240), abnormal points (299) and national ratings."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY, Cards, Entry
from tiebreak.model.errors import quoted
from tiebreak.model.numbers import Number, parse_count
from tiebreak.model.results import Outcome, Result
from tiebreak.model.tournament import Adjustment, Player
from tiebreak.readers.trf.players import ALONE, PlayerLines
from tiebreak.readers.trf.records import Record, Records

Find = Callable[[Record, str], int]

_TYPES = {
    "W": Outcome.WIN,
    "D": Outcome.DRAW,
    "L": Outcome.LOSS,
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
    **{code: ALONE[code] for code in "FHZU"},
}
_RATING_METHODS: dict[str, Callable[[int, int], int]] = {
    "NRO": lambda fide, national: national,
    "FIDON": lambda fide, national: fide or national,
    "NIDOF": lambda fide, national: national or fide,
    "HBFN": max,
    "LBFN": lambda fide, national: min(fide or national, national or fide),
}


class Abnormal(NamedTuple):
    """A 299 record. With no outcome it is a bonus or penalty."""

    outcome: Outcome | None
    match_points: Number | None
    game_points: Number | None
    round: int  # 0 for all
    who: list[int]  # empty for everyone

    def covers(self, player: int, round_: int, result: Result) -> bool:
        outcome = Outcome.ZERO_BYE if result.outcome == Outcome.ABSENT else result.outcome
        return outcome == self.outcome and self.round in (0, round_ + 1) and (not self.who or player in self.who)


def abnormal_points(records: Records, find: Find) -> list[Abnormal]:
    found = []
    for record in records["299"]:
        code = record.field(5, 5).upper()
        if code and code not in _TYPES:
            raise record.fault(f"unknown type of result {quoted(code)} in a 299 record")
        # Real files are a column or two out here, so each value goes to the field in which it ends.
        fields: list[list[str]] = [[], [], [], []]
        for word in re.finditer(r"\S+", record.text[5:]):
            fields[sum(word.end() + 5 > end for end in (12, 18, 22))].append(word[0])
        match, game = (record.points(" ".join(words)) if words else None for words in fields[:2])
        round_ = record.whole(" ".join(fields[2]) or "0", "the round")
        who = [find(record, word) for word in fields[3] if word.strip("0")]
        if not code and not who:
            raise record.fault("a bonus or penalty must list whom it is for")
        found.append(Abnormal(_TYPES.get(code), match, game, round_, who))
    limits.at_most(sum(not each.who for each in found), limits.ROUNDS, "299 records that apply to everyone")
    return found


def bonuses(abnormal: list[Abnormal], teams: bool) -> tuple[Adjustment, ...]:
    return tuple(
        Adjustment(who, each.round, each.match_points or 0, each.game_points or 0)
        if teams
        else Adjustment(who, each.round, each.game_points or each.match_points or 0)
        for each in abnormal
        if each.outcome is None
        for who in each.who
    )


def revalued(cards: Cards, abnormal: list[Abnormal], change: Callable[[Result, Abnormal], Result]) -> Cards:
    changes: dict[tuple[int, int], Entry] = {}
    for each in abnormal:
        for player in (each.who or range(len(cards.opponent))) if each.outcome is not None else ():
            for round_, entry in enumerate(cards.card(player)):
                if each.covers(player, round_, entry[1]):
                    changes[player, round_] = (entry[0], change(entry[1], each))
    return cards.changed(changes) if changes else cards


def listed_byes(records: Records, find: Find) -> dict[tuple[int, int], tuple[Record, Outcome]]:
    """The 240 records, by player and round."""
    byes: dict[tuple[int, int], tuple[Record, Outcome]] = {}
    for record in records["240"]:
        code, round_, *who = (*record.value.upper().split(), "", "")
        if code not in ("F", "H", "Z"):
            raise record.fault(f"the type of a bye is F, H or Z, not {quoted(code)}")
        byes |= {(find(record, w), record.round(round_) - 1): (record, ALONE[code]) for w in who if w.strip("0")}
    return byes


def with_listed_byes(records: Records, lines: PlayerLines) -> Cards:
    byes = listed_byes(records, lines.find)
    if not byes:
        return lines.cards
    cards = lines.cards.through(max(lines.cards.rounds, *(round_ + 1 for _, round_ in byes)))
    for (player, round_), (record, outcome) in byes.items():
        own = cards.entry(player, round_)[1].outcome
        if own not in (outcome, Outcome.ABSENT, Outcome.UNVALUED_BYE):
            raise record.fault(
                f"round {round_ + 1}: player {lines.players[player].label} has a {outcome.phrase} here, "
                f"but '{own.phrase}' on line {lines.records[player].line}"
            )
    return cards.changed({cell: (NOBODY, Result(outcome)) for cell, (_, outcome) in byes.items()})


def with_national_ratings(records: Records, lines: PlayerLines) -> tuple[Player, ...]:
    """Record 172 says which rating seeded the event, and rating tie-breaks use the same one."""
    words = records.value("172").upper().split()
    if not words or words[-1] not in _RATING_METHODS:
        return lines.players
    federation = words[0] if len(words) > 1 else records.value("032").upper()
    national = {r.field(5, 8).lstrip("0"): parse_count(r.field(49, 52)) or 0 for r in records[federation]}
    method = _RATING_METHODS[words[-1]]
    return tuple(p._replace(rating=method(p.rating or 0, national.get(p.id, 0)) or None) for p in lines.players)
