"""The right value worked out, and the likely cause of a wrong one."""

from collections.abc import Sequence

from tiebreak.analysis.audit.readings import Reading
from tiebreak.analysis.explain import Account
from tiebreak.model.numbers import Number, show
from tiebreak.model.results import Outcome


def working(account: Account) -> str:
    """Such as `3 + (2.5 cut) + 1.5`."""
    parts = [f"({show(t.value)} cut)" if t.cut else show(t.value) for t in account.terms if t.value is not None]
    how = "" if account.method == "the sum" else f", {account.method}"
    return f"{account.name}: {show(account.value)}{' from ' * bool(parts)}{' + '.join(parts)}{how}."


def cause(
    account: Account, published: Number, player: int, others: Sequence[tuple[str, Reading]], score: Number | None
) -> str:
    """`others` are the same tie-break worked out under other rules, each with the words for that."""
    for words, reading in others:
        if reading.values.number(player) == published:
            return f" The published {show(published)} is what it would be {words}."
    for term in account.terms:
        if (
            term.result == Outcome.FORFEIT_WIN.phrase
            and (account.value or 0) - (term.value or 0) + (score or 0) == published
        ):
            return (
                f" The published {show(published)} values the forfeit win against {term.opponent_name} at the player's "
                f"own score of {show(score)}; here {term.reason.partition(';')[0]}."
            )
    dropped = [term for term in account.terms if term.cut]
    if account.value is not None and dropped and account.method == "the sum":
        for kept in (term for term in account.terms if term.round and not term.cut):
            for term in dropped:
                if account.value + (term.value or 0) - (kept.value or 0) == published:
                    return (
                        f" The published {show(published)} is what cutting round {kept.round} ({kept.result}) "
                        f"instead of round {term.round} would give."
                    )
    return ""
