"""A row that stands for the bye. It is no player, and a game against it is a bye."""

from tiebreak.event.cards import NOBODY, Cards, Entry
from tiebreak.event.notation.byes import bye_or_player, is_name_or_bye, no_opponent
from tiebreak.event.notation.lexicon import AS_A_BYE
from tiebreak.event.results import ABSENT, Outcome, Result
from tiebreak.event.totals import scores
from tiebreak.messages.notices import Notice, note
from tiebreak.reading.corrections import Corrections
from tiebreak.reading.plans import Attempt


def without_dummies(attempt: Attempt, corrections: Corrections) -> Attempt:
    plan, cards = attempt.plan, attempt.cards
    assert cards
    names = plan.names()
    pointless = [player for player, points in enumerate(scores(cards, attempt.scoring)) if not points]
    dummies = [player for player in pointless if _is_a_dummy(names[player], cards.card(player))]
    dummies = [player for player in dummies if not corrections.confirms(names[player])]
    kept = [player for player in range(len(names)) if player not in dummies]
    if not dummies or len(kept) < 2:
        return attempt
    moved = {player: at for at, player in enumerate(kept)} | {NOBODY: NOBODY}
    # In a grid, an empty cell is no pairing of a round.
    no_byes = (Outcome.DRAW,) if plan.dialect else (Outcome.DRAW, Outcome.PENDING)
    byes = {outcome: bye for outcome, bye in AS_A_BYE.items() if outcome not in no_byes}

    def without_a_dummy(other: int, result: Result) -> Entry:
        if other in moved:
            return moved[other], result
        return NOBODY, Result(byes[result.outcome], games=result.games) if result.outcome in byes else ABSENT

    def about(dummy: int) -> Notice:
        """A word that is a name too may be that of a player who lost every game."""
        name = names[dummy]
        if is_name_or_bye(name) and not corrections.settles(name):
            return bye_or_player(name, plan.lines[dummy][0].place)
        return note("dummy-player", name=name)

    rows = [[without_a_dummy(*entry) for entry in cards.card(player)] for player in kept]
    numbering = plan.numbering._replace(ids=[plan.numbering.ids[player] for player in kept])
    return attempt._replace(
        plan=plan._replace(lines=[plan.lines[player] for player in kept], numbering=numbering),
        cards=Cards.of(rows),
        notices=[*attempt.notices, *map(about, dummies)],
    )


def _is_a_dummy(name: str, card: list[Entry]) -> bool:
    """Bye is a surname too, so a name that only begins with such a word must never have sat at a board."""
    if not any(map(str.isalpha, name)):
        return False
    if no_opponent(name):
        return True
    has_played = any(result.outcome == Outcome.LOSS for _, result in card)
    return not has_played and "," not in name and name.split()[0].isalpha() and bool(no_opponent(name.split()[0]))
