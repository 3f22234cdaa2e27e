"""Money by tie-break, equally or by the Hort system, with one prize a player.

Each category makes offers. The largest offer settles its player, who leaves every other category, and those below
move up. When no unsettled player has an offer, the offers are paid.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from operator import itemgetter
from typing import NamedTuple

from tiebreak.analysis.prizes.awards import Unawarded, Won, amount
from tiebreak.analysis.prizes.contests import Contest, Dealt, Entrant, Payment
from tiebreak.analysis.prizes.fund import EQUAL, HORT, NONE, Fund
from tiebreak.model.notices import Notice, note, warning
from tiebreak.model.numbers import HALF, Number, listed


class Tie(NamedTuple):
    """Level players, or one alone, and the prizes that they take."""

    start: int  # how many are above them in the category
    level: int  # how many they are, counting any who get no share
    prizes: tuple[Number, ...]
    sharers: int  # the first so many get a share
    part: Number  # what each of those gets from the pool
    hort: bool

    def share(self, offset: int) -> Number:
        if self.hort and offset < len(self.prizes):
            return self.part + HALF * self.prizes[offset]
        return self.part if offset < self.sharers else 0

    @property
    def shares(self) -> list[Number]:
        return [self.share(offset) for offset in range(self.sharers)]


class Offers:
    """One category's offers to the players who are still in it."""

    def __init__(self, contest: Contest, fund: Fund) -> None:
        self.contest, self.fund = contest, fund
        self.left = list(contest.order)
        self.waiting = list(contest.order)  # those of them who are not settled
        self.position = {who: position for position, who in enumerate(contest.order)}
        prizes = contest.category.money
        # Where the prizes never rise, neither do the offers, so the first who waits has the best.
        self._rivals = 1 if all(above >= below for above, below in pairwise(prizes)) else len(prizes) + 1
        self._above = list(accumulate(prizes, initial=Fraction(0)))  # by place, the money of the places above
        self._ties: dict[tuple[int, int], Tie] = {}

    def _tie_at(self, at: int) -> Tie:
        start, end = at, at + 1
        if self.contest.category.sharing != NONE:
            group = self.contest.group.__getitem__
            start = bisect_left(self.left, group(self.left[at]), hi=at, key=group)
            end = bisect_right(self.left, group(self.left[at]), lo=at, key=group)
        if (start, end) not in self._ties:
            self._ties[start, end] = self._tie(start, end - start)
        return self._ties[start, end]

    def _tie(self, start: int, level: int) -> Tie:
        hort = self.contest.category.sharing == HORT
        prizes = self.contest.category.money[start : start + level]
        if not prizes:
            return Tie(start, level, prizes, 0, 0, hort)
        total = self._above[start + len(prizes)] - self._above[start]
        pooled = total / 2 if hort else total
        sharers = level
        if self.fund.prize_places_only:
            sharers = len(prizes)
        elif self.fund.min_share:
            # The smallest share is that of a player beyond the prize places, who has only a part of the pool.
            sharers = min(level, max(len(prizes), pooled // self.fund.min_share))
        return Tie(start, level, prizes, sharers, pooled / sharers, hort)

    def _index(self, who: int, players: list[int]) -> int:
        return bisect_left(players, self.position[who], key=self.position.__getitem__)

    def offer(self, who: int) -> Number:
        at = self._index(who, self.left)
        tie = self._tie_at(at)
        return tie.share(at - tie.start)

    def best(self) -> tuple[Number, int]:
        """The largest offer to an unsettled player, and the first who has it; an offer of 0 if there is none."""
        offers = ((self.offer(who), who) for who in self.waiting[: self._rivals])
        return max(offers, key=itemgetter(0), default=(0, -1))

    def settle(self, who: int, here: bool) -> None:
        del self.waiting[self._index(who, self.waiting)]
        if not here:
            del self.left[self._index(who, self.left)]

    @cached_property
    def ties(self) -> list[Tie]:
        """The ties that take a prize, once everyone is settled."""
        places = min(len(self.contest.category.money), len(self.left))
        return list({tie.start: tie for tie in map(self._tie_at, range(places))}.values())

    @cached_property
    def paid(self) -> dict[int, Number]:
        """The final offers, by player."""
        return dict(zip(self.left, (share for tie in self.ties for share in tie.shares), strict=False))


def share_by_offers(contests: list[Contest], entrants: list[Entrant], fund: Fund) -> Dealt:
    books = [Offers(contest, fund) for contest in contests]
    given_up = _settle(books)
    dealt = Dealt([], [], [], {})
    won = {who: share for book in books for who, share in book.paid.items()}
    for book in books:
        for tie in book.ties:
            dealt.payments.extend(_payments(book, tie, entrants))
            dealt.passed_over.update(_passed_over(book, tie))
        dealt.unawarded.extend(_unawarded(book))
        dealt.notices.extend(_unbroken_ties(book, entrants, won))
    for payment in dealt.payments:
        if others := given_up.get(payment.player):
            offers = [{"category": book.contest.name, "amount": amount(offer)} for book, offer in others]
            payment.reasons.append(note("prize-gave-up", offers=offers))
            grown = [notice for book, _ in others for notice in _grown(book, payment, entrants)]
            payment.reasons.extend(grown)
            dealt.notices.extend(grown)
    return dealt


def _settle(books: list[Offers]) -> dict[int, list[tuple[Offers, Number]]]:
    """Leave each winner in one category, and return the offers that each gave up."""
    given_up: dict[int, list[tuple[Offers, Number]]] = {}
    best = {book: book.best() for book in books}
    while True:
        chosen = max(books, key=lambda book: best[book][0])  # of equal offers, the earlier category's
        largest, who = best[chosen]
        if not largest:
            return given_up
        theirs = [book for book in books if who in book.position]
        given_up[who] = [(book, offer) for book in theirs if book is not chosen and (offer := book.offer(who))]
        for book in theirs:
            book.settle(who, here=book is chosen)
            best[book] = book.best()


def _payments(book: Offers, tie: Tie, entrants: list[Entrant]) -> Iterator[Payment]:
    sharers = book.left[tie.start : tie.start + tie.sharers]
    total, category = sum(tie.prizes), book.contest.name
    facts = {
        "category": category,
        "count": len(sharers),
        "players": listed(entrants[who].name for who in sharers),
        "prizes": [{"place": place, "amount": amount(prize)} for place, prize in enumerate(tie.prizes, tie.start + 1)],
        "total": amount(total),
    }
    for offset, (who, share) in enumerate(zip(sharers, tie.shares, strict=True)):
        place = tie.start + offset + 1
        if len(sharers) == 1:
            reasons = [note("prize-outright", category=category, place=place, amount=amount(share))]
        elif book.contest.category.sharing == HORT:
            own = tie.prizes[offset] if offset < len(tie.prizes) else 0
            halves = {"own": amount(Fraction(own, 2)), "part": amount(tie.part)}
            reasons = [note("prize-hort", **facts, **halves, place=place, amount=amount(share))]
        else:
            reasons = [note("prize-equal", **facts, amount=amount(share))]
        if tie.level > len(sharers):
            reasons.append(_cut_short(book, tie))
        if share:
            yield Payment(who, Won(category, place, share, shared_by=len(sharers)), reasons)


def _cut_short(book: Offers, tie: Tie) -> Notice:
    facts = {"category": book.contest.name, "level": tie.level, "count": tie.sharers}
    if book.fund.prize_places_only:
        return note("prize-places-only", **facts)
    return note("prize-min-share", **facts, minimum=amount(book.fund.min_share))


def _passed_over(book: Offers, tie: Tie) -> dict[tuple[int, str], Notice]:
    dropped = book.left[tie.start + tie.sharers : tie.start + tie.level]
    return dict.fromkeys(((who, book.contest.name) for who in dropped), _cut_short(book, tie))


def _unawarded(book: Offers) -> Iterator[Unawarded]:
    for prize in book.contest.category.money[len(book.left) :]:
        yield Unawarded(book.contest.name, amount(prize), prize, book.contest.why_unawarded)


def _unbroken_ties(book: Offers, entrants: list[Entrant], won: dict[int, Number]) -> Iterator[Notice]:
    place, reached = book.contest.place, book.left[: len(book.paid) + 1]
    decided = {
        place[above]
        for above, below in pairwise(reached)
        if place[above] == place[below] and book.paid[above] != book.paid.get(below, 0)
    }
    # Someone who left for a smaller prize than a level player's here would have stayed, had they been listed first.
    stayed_for: dict[int, Number] = {}
    if book.contest.category.sharing != EQUAL:
        for who, share in book.paid.items():
            stayed_for[place[who]] = max(share, stayed_for.get(place[who], 0))
    outdone = {who for who, money in won.items() if who in book.position and money < stayed_for.get(place[who], 0)}
    decided |= {place[who] for who in outdone}
    concerned = sorted({*book.left, *outdone}, key=book.position.__getitem__) if decided else []
    for shared in sorted(decided):
        level = [entrants[who] for who in concerned if place[who] == shared]
        players, category = [each.name for each in level], book.contest.name
        tie = warning("prize-tie-decides-money", players=players, id=level[0].player.id, category=category)
        yield tie.set_by("playoff")


def _grown(book: Offers, payment: Payment, entrants: list[Entrant]) -> Iterator[Notice]:
    """Whether someone who did no better now gets more from a category than the player who left it."""
    contest, leaver = book.contest, payment.player
    standing = contest.group if contest.category.sharing == EQUAL else book.position
    for who, share in book.paid.items():
        if standing[who] >= standing[leaver]:
            if share > payment.won.money:
                yield warning(
                    "prize-share-grew",
                    player=entrants[leaver].name,
                    amount=amount(payment.won.money),
                    taken=payment.won.category,
                    other=entrants[who].name,
                    share=amount(share),
                    category=contest.name,
                )
            return
