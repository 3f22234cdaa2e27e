"""Which rows belong to a list, and which are titles, statistics or standings."""

from collections.abc import Sequence

from tiebreak.event.notation.byes import no_opponent
from tiebreak.event.notation.sides import OPEN_BYE, PENDING
from tiebreak.event.notation.vocabulary import is_summary
from tiebreak.event.notation.worded import result_between
from tiebreak.event.numbers import HALF
from tiebreak.event.results import ABSENT
from tiebreak.reading.games.one_row import ReadRow
from tiebreak.reading.games.round_names import round_in_cell, round_titled
from tiebreak.reading.plans import Plan
from tiebreak.reading.tables.labels import has_both_sides, round_in_title

_WORTH_OF_A_BYE = (None, 0, HALF, 1, 2, 3)  # in any usual scoring; other figures are totals


def among_the_games(plan: Plan, read: Sequence[ReadRow]) -> list[bool]:
    """After the last result, a row must show more than a word in the right column."""
    extent = _Extent(plan, read)
    listed, has_ended = [], False
    for at, each in enumerate(read):
        belongs = extent.holds(at, each, has_ended)
        listed.append(belongs and not _is_a_round_title(each))
        if at > extent.last:
            starts_a_round = not belongs and round_titled(each.row, 1) is not None
            has_ended = not starts_a_round and (has_ended or not belongs)
    return listed


def _is_a_round_title(read: ReadRow) -> bool:
    names = [name for name in read.names if name]
    return len(names) == 1 and round_in_title(names[0]) is not None


class _Extent:
    """What the games with a result show about the list, by which its other rows are judged."""

    def __init__(self, plan: Plan, read: Sequence[ReadRow]) -> None:
        decided = [at for at, each in enumerate(read) if each.names[1] and each.results and each.results[0] != PENDING]
        self._round_at, self._opponent_at = plan.at("round"), plan.columns[1].at
        self._players = {name for at in decided for name in read[at].names}
        self._each_has_a_round = bool(decided) and all(read[at].row.at(self._round_at) for at in decided)
        self._is_plain = plan.table.round is not None and has_both_sides(plan.table.labels)
        self.last = decided[-1] if decided else len(read)

    def holds(self, at: int, read: ReadRow, has_ended: bool) -> bool:
        """`has_ended` says that a row which does not belong has come since the last result."""
        if read.results and self._players.issuperset(read.names) and all(read.names):
            return True  # nearly every row
        names = {name for name in read.names if name}
        if not names or self._is_a_title(at, read, names) or self._is_a_summary(read, names):
            return False
        has_result = bool(read.results) and read.results[0] not in (PENDING, (OPEN_BYE, ABSENT))
        if all(read.names):
            return has_result or self._holds_pairing(at, read, names, has_ended)
        if has_result:
            return self._holds_bye(at, read, names, has_ended)
        is_a_remark = at > self.last and read.fault is not None and not self._has_round(read)
        has_a_word = bool(read.row.at(self._opponent_at))
        return not (has_ended or is_a_remark) and (has_a_word or self._fits(read, names))

    def _has_round(self, read: ReadRow) -> bool:
        return round_in_cell(read.row.at(self._round_at)) is not None

    def _fits(self, read: ReadRow, names: set[str]) -> bool:
        return self._has_round(read) or names <= self._players

    def _is_a_title(self, at: int, read: ReadRow, names: set[str]) -> bool:
        """One cell, unless it is a player who is left over among the games or right after them."""
        is_left_over = names <= self._players and at <= self.last + 1
        return not is_left_over and len(read.row.filled) == 1

    def _is_a_summary(self, read: ReadRow, names: set[str]) -> bool:
        """`Total`, or a count of `Draws` or `White wins`."""
        if all(read.names) and self._has_round(read):
            return False
        for name in names - self._players:
            if is_summary(name):
                return True
            stands_alone = not read.row.at(self._opponent_at) and not self._has_round(read)
            is_a_count = bool(read.results) and read.results[0][0].points is not None
            is_a_count = is_a_count and not any(map(no_opponent, read.row.filled))
            if stands_alone and is_a_count and result_between(name):
                return True
        return False

    def _holds_pairing(self, at: int, read: ReadRow, names: set[str], has_ended: bool) -> bool:
        """Two names with no result, which may also be a remark such as `Best game, Ann`."""
        if self._fits(read, names):
            return True
        if has_ended or (at > self.last and self._each_has_a_round and not read.fault):
            return False
        return at < self.last or self._is_plain or not self._players or bool(names & self._players)

    def _holds_bye(self, at: int, read: ReadRow, names: set[str], has_ended: bool) -> bool:
        """A name and a figure, which may also be a line of the standings."""
        points = read.results[0][0].points
        if has_ended:
            return points is None and self._fits(read, names)
        return at <= self.last or points in _WORTH_OF_A_BYE or self._has_round(read)
