"""How far a followed event has come. Its file is still being written, so it is final only when that is certain."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from tiebreak.event.cards import NOBODY, Array
from tiebreak.event.results import Outcome
from tiebreak.event.section import ROUND_ROBIN, Section
from tiebreak.hall.last_line import last_line, may_be_cut
from tiebreak.hall.versions import Version
from tiebreak.messages.notices import Notice, warning
from tiebreak.ranking.standings import Standings, evaluation


class Stage(NamedTuple):
    played: int  # the round that the table stands in or after; 0 if there is none, or the file does not say
    rounds: int | None  # that the event will have
    final: bool = False
    under_way: bool = False  # games have no result yet
    reasons: tuple[Notice, ...] = ()  # why it is not final, beyond what the table's own notices say
    in_doubt: bool = False  # the arbiter can dismiss all the reasons


def stage_of(version: Version, dismissed: Collection[Notice]) -> Stage:
    table, rounds = version.table, version.event.declared.rounds
    if table is None:
        return Stage(0, rounds)
    prepared = evaluation(table).prepared
    event, played = prepared.section, table.basis.rounds
    under_way = bool(prepared.cards.has(Outcome.PENDING).any())
    stage = Stage(played if event.rounds_known else 0, rounds, under_way=under_way)
    if event.rounds:
        if not rounds:
            return stage._replace(reasons=(warning("hall-rounds-unknown"),))
        if played > rounds and event.rounds_known:
            return stage._replace(rounds=None, reasons=(warning("hall-more-rounds", played=played, rounds=rounds),))
        if table.basis.provisional or played < rounds:
            return stage
    if doubts := tuple(each for each in _doubts(version, table, rounds or 0) if each not in dismissed):
        return stage._replace(reasons=doubts, in_doubt=True)
    return stage._replace(final=True)


def _doubts(version: Version, table: Standings, rounds: int) -> Iterator[Notice]:
    """Where only finished games are written down, one that is still going on looks just like two who went home."""
    event = evaluation(table).prepared.section
    if event.is_standings_alone:
        yield warning("hall-no-games-shown", version=version.digest)
        return
    if may_be_cut(version):
        yield warning("hall-may-be-cut", text=last_line(version))
    if event.teams and event.teams.members and not event.declared.lists_absences:
        boards = _short_of_boards(event, rounds)
        if boards:
            yield warning("hall-games-missing", round=rounds, players=_names(event, boards))
    if table.basis.system == ROUND_ROBIN:  # a game that it lacks has already made it provisional
        return
    entered = ~event.cards.has(Outcome.ABSENT)
    if not event.rounds_known:
        short = np.flatnonzero(entered.sum(axis=1) < rounds).tolist()
        if short:
            yield warning("hall-games-fewer", rounds=rounds, players=_names(event, short))
        return
    for round_ in range(rounds, 0, -1):
        if missing := _unaccounted_for(event, entered[:, :rounds], round_):
            yield warning("hall-games-missing", round=round_, players=_names(event, missing))


def _unaccounted_for(event: Section, entered: Array, round_: int) -> list[int]:
    """Those with nothing entered in that round, unless the file explains it."""
    missing: Array = ~entered[:, round_ - 1] & np.array([player.is_due_in(round_) for player in event.players])
    is_last = round_ == entered.shape[1]
    had_left = ~entered[:, round_ - 2] if round_ > 1 else np.zeros_like(missing)
    if event.declared.lists_absences:  # pairing programs leave a blank for those who came late or had left
        missing &= ~had_left & is_last
    elif not is_last:  # a game that was put off, between two who played on
        missing &= entered[:, round_:].any(axis=1)
    if missing.sum() == 1:  # no game by itself, but it may be a bye that is still to be entered
        lists_byes = (entered & (event.cards.opponent[:, : entered.shape[1]] == NOBODY)).any()
        missing &= ~had_left & (is_last and lists_byes and not event.declared.lists_absences)
    return np.flatnonzero(missing).tolist()


def _short_of_boards(event: Section, round_: int) -> list[int]:
    """The teams whose match in that round has fewer games than a whole one."""
    boards = event.teams.boards if event.teams else 0
    results = (event.cards.entry(team, round_ - 1)[1] for team in range(len(event.players)))
    played = [sum(points is not None for points in result.boards) for result in results]
    return [team for team, count in enumerate(played) if 0 < count < boards]


def _names(event: Section, positions: list[int]) -> list[str]:
    return [event.players[at].called for at in positions]
