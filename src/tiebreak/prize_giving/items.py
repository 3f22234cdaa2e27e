"""Trophies and other items. They are never shared, and go by tie-break, apart from the money (US Chess 32F)."""

from tiebreak.messages.notices import note, warning
from tiebreak.prize_giving.awards import Unawarded, Won
from tiebreak.prize_giving.contests import Contest, Dealt, Entrant, Payment


def hand_out_items(contests: list[Contest], entrants: list[Entrant]) -> Dealt:
    """In the fund's order, each item goes to the best eligible player who has none yet."""
    dealt = Dealt([], [], [], {})
    holders: dict[int, Payment] = {}
    for contest in contests:
        items, name = contest.category.items, contest.name
        waiting = [who for who in contest.order if who not in holders]
        for place, (item, who) in enumerate(zip(items, waiting, strict=False), 1):
            if not item:
                continue
            above = contest.order[: contest.order.index(who)]
            skipped = [each for each in above if each in holders and holders[each].won.category != name]
            reasons = [note("prize-item", item=item, category=name, place=len(above) + 1)]
            if skipped:
                reasons.append(note("prize-item-passed-down", players=[entrants[each].name for each in skipped]))
            holders[who] = Payment(who, Won(name, place, item=item), reasons)
            rivals = [each for each in waiting if contest.place[each] == contest.place[who]]
            if _would_differ(rivals, waiting, items):
                players = [entrants[each].name for each in rivals]
                reasons.append(note("prize-item-by-list", players=players))
                facts = {"players": players, "item": item, "category": name}
                tie = warning("prize-tie-decides-item", id=entrants[who].player.id, **facts)
                dealt.notices.append(tie.set_by("playoff"))
        dealt.unawarded.extend(
            Unawarded(name, item, 0, contest.why_unawarded) for item in items[len(waiting) :] if item
        )
    dealt.payments.extend(holders.values())
    return dealt


def _would_differ(rivals: list[int], waiting: list[int], items: tuple[str, ...]) -> bool:
    """Whether the order of these level players matters: it does not if each gets the same medal."""
    start = waiting.index(rivals[0])
    theirs = items[start : start + len(rivals)]
    return len(theirs) < len(rivals) or len(set(theirs)) > 1
