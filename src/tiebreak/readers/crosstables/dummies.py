"""A row that stands for the bye. It is no player, and a game against it is a bye."""

from tiebreak.model.cards import NOBODY, Cards, Entry
from tiebreak.model.notices import note
from tiebreak.model.results import ABSENT, Outcome, Result
from tiebreak.model.totals import scores
from tiebreak.readers.plans import Attempt
from tiebreak.readers.written_results import no_opponent

_AS_A_BYE = {
    Outcome.WIN: Outcome.PAIRING_BYE,
    Outcome.FORFEIT_WIN: Outcome.PAIRING_BYE,
    Outcome.LOSS: Outcome.ZERO_BYE,
    Outcome.FORFEIT_LOSS: Outcome.ZERO_BYE,
}


def without_dummies(attempt: Attempt) -> Attempt:
    plan, cards = attempt.plan, attempt.cards
    assert cards
    names = plan.names()
    pointless = [player for player, points in enumerate(scores(cards, attempt.scoring)) if not points]
    dummies = [player for player in pointless if _is_a_dummy(names[player], cards.card(player))]
    kept = [player for player in range(len(names)) if player not in dummies]
    if not dummies or len(kept) < 2:
        return attempt
    moved = {player: at for at, player in enumerate(kept)} | {NOBODY: NOBODY}
    # In a grid, an empty cell is no pairing of a round.
    byes = _AS_A_BYE | {Outcome.PENDING: Outcome.UNVALUED_BYE} if plan.dialect else _AS_A_BYE

    def without_a_dummy(other: int, result: Result) -> Entry:
        if other in moved:
            return moved[other], result
        return NOBODY, Result(byes[result.outcome], games=result.games) if result.outcome in byes else ABSENT

    rows = [[without_a_dummy(*entry) for entry in cards.card(player)] for player in kept]
    numbering = plan.numbering._replace(ids=[plan.numbering.ids[player] for player in kept])
    return attempt._replace(
        plan=plan._replace(lines=[plan.lines[player] for player in kept], numbering=numbering),
        cards=Cards.of(rows),
        notices=[*attempt.notices, *(note("dummy-player", name=names[player]) for player in dummies)],
    )


def _is_a_dummy(name: str, card: list[Entry]) -> bool:
    """Bye is a surname too, so a name that only begins with such a word must never have sat at a board."""
    if not any(map(str.isalpha, name)):
        return False
    if no_opponent(name):
        return True
    has_played = any(result.outcome == Outcome.LOSS for _, result in card)
    return not has_played and "," not in name and name.split()[0].isalpha() and bool(no_opponent(name.split()[0]))
