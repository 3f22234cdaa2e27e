"""The right value worked out, and the likely cause of a wrong one."""

from collections.abc import Sequence

from tiebreak.engine.terms import PLAIN_SUM
from tiebreak.event.results import Outcome
from tiebreak.messages.figures import Number, show
from tiebreak.ranking.explain import account
from tiebreak.ranking.printed_list.candidates import Candidate
from tiebreak.ranking.standings import Ranked


class Diagnosis:
    """Of one player's value at one step of a ranking."""

    def __init__(self, ranked: Ranked, step: int, player: int) -> None:
        self.ranked, self.player = ranked, player
        self.account = account(ranked, step, player)
        rule = ranked.columns[step].step
        self.plain_sum = not rule.tiebreak.group and rule.calculate(ranked.context).method is PLAIN_SUM

    def working(self) -> str:
        """Such as `Buchholz: 4.5 from 3 + (2.5 cut) + 1.5.`"""
        terms = [term for term in self.account.terms if term.value is not None]
        words = f"{self.account.name}: {show(self.account.value)}"
        if terms:
            words += " from " + " + ".join(f"({show(t.value)} cut)" if t.cut else show(t.value) for t in terms)
        return f"{words}." if self.plain_sum else f"{words}, {self.account.method}."

    def cause(self, published: Number, editions: Sequence[Candidate]) -> str:
        """A sentence, or nothing. `editions` are the same tie-break worked out under other rules."""
        for edition in editions:
            if edition.values.number(self.player) == published:
                return f"The published {show(published)} is what it would be under {edition.book.name}."
        return self._uncapped_forfeit(published) or self._other_round_cut(published)

    def _uncapped_forfeit(self, published: Number) -> str:
        card, score = self.ranked.prepared.cards.card(self.player), self.ranked.columns[0].values.number(self.player)
        won_by_forfeit = [at for at, (_, result) in enumerate(card, 1) if result.outcome == Outcome.FORFEIT_WIN]
        for term in self.account.terms:
            with_own_score = (self.account.value or 0) - (term.value or 0) + (score or 0)
            if term.round in won_by_forfeit and with_own_score == published:
                return (
                    f"The published {show(published)} values the forfeit win against {term.opponent_name} at the "
                    f"player's own score of {show(score)}; here {term.reason}."
                )
        return ""

    def _other_round_cut(self, published: Number) -> str:
        value, terms = self.account.value, self.account.terms
        if value is None or not self.plain_sum:
            return ""
        for kept in (term for term in terms if term.round and not term.cut):
            for dropped in (term for term in terms if term.cut):
                if value + (dropped.value or 0) - (kept.value or 0) == published:
                    return (
                        f"The published {show(published)} is what cutting round {kept.round} ({kept.result}) "
                        f"instead of round {dropped.round} would give."
                    )
        return ""
