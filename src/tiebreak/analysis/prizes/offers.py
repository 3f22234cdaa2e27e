"""Money by tie-break, equally or by the Hort system, with one prize a player.

Each category makes offers. The largest offer settles its player, who leaves every other category, and those below
move up. When no unsettled player has an offer, the offers are paid.
"""

from bisect import bisect_right
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from tiebreak.analysis.prizes.awards import Unawarded, Won, amount
from tiebreak.analysis.prizes.contests import Contest, Dealt, Entrant, Payment
from tiebreak.analysis.prizes.fund import EQUAL, HORT, NONE, Fund
from tiebreak.model.notices import Notice, note, warning
from tiebreak.model.numbers import Number


class Tie(NamedTuple):
    """Level players, or one alone, and the prizes that they take."""

    start: int  # how many are above them in the category
    level: int  # how many they are, counting any who get no share
    prizes: tuple[Number, ...]
    shares: list[Number]  # in their order


class Offers:
    """One category's offers to the players who are still in it."""

    def __init__(self, contest: Contest, fund: Fund) -> None:
        self.contest, self.fund = contest, fund
        self.left = list(contest.order)
        self.eligible = set(contest.order)
        self._ties: dict[tuple[int, int], Tie] = {}
        self._work_out()

    def _work_out(self) -> None:
        group, prizes = self.contest.group.__getitem__, self.contest.category.money
        self.ties: list[Tie] = []
        self.to: dict[int, Number] = {}
        start = 0
        while start < min(len(prizes), len(self.left)):
            end = start + 1
            if self.contest.category.sharing != NONE:
                end = bisect_right(self.left, group(self.left[start]), start, key=group)
            if (start, end) not in self._ties:
                taken = tuple(prizes[start:end])
                self._ties[start, end] = Tie(start, end - start, taken, self._shares(taken, end - start))
            self.ties.append(self._ties[start, end])
            self.to.update(zip(self.left[start:end], self.ties[-1].shares, strict=False))
            start = end

    def _shares(self, prizes: tuple[Number, ...], level: int) -> list[Number]:
        hort = self.contest.category.sharing == HORT
        pooled = Fraction(sum(prizes), 2 if hort else 1)
        sharers = level
        if self.fund.prize_places_only:
            sharers = len(prizes)
        elif self.fund.min_share:
            # The smallest share is that of a player beyond the prize places, who has only a part of the pool.
            sharers = min(level, max(len(prizes), pooled // self.fund.min_share))
        share = pooled / sharers
        own: list[Number] = [share + Fraction(prize, 2) for prize in prizes] if hort else []
        return own + [share] * (sharers - len(own))

    def strike(self, who: int) -> None:
        self.left.remove(who)
        if who in self.to:
            self._work_out()

    def best(self, settled: set[int]) -> tuple[Number, int]:
        """The largest offer to an unsettled player, and the first who has it; an offer of 0 if there is none."""
        largest: Number = 0
        first, last = -1, None
        for who, offer in self.to.items():
            # A long tie repeats one share, which need not be compared again.
            if offer is not last and who not in settled:
                last = offer
                if offer > largest:
                    largest, first = offer, who
        return largest, first


def share_by_offers(contests: list[Contest], entrants: list[Entrant], fund: Fund) -> Dealt:
    books = [Offers(contest, fund) for contest in contests]
    given_up = _settle(books)
    dealt = Dealt([], [], [], {})
    for book in books:
        for tie in book.ties:
            dealt.payments.extend(_payments(book, tie, entrants))
            dealt.passed_over.update(_passed_over(book, tie))
        dealt.unawarded.extend(_unawarded(book))
        dealt.notices.extend(_unbroken_ties(book, entrants))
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
    settled: set[int] = set()
    given_up: dict[int, list[tuple[Offers, Number]]] = {}
    best = {book: book.best(settled) for book in books}
    while best := {book: offer for book, offer in best.items() if offer[0]}:
        chosen = max(best, key=lambda book: best[book][0])  # of equal offers, the earlier category's
        who = best[chosen][1]
        settled.add(who)
        given_up[who] = [(book, book.to[who]) for book in books if book is not chosen and book.to.get(who)]
        changed = [book for book in books if who in book.to]
        for book in books:
            if book is not chosen and who in book.eligible:
                book.strike(who)
        best = {book: book.best(settled) if book in changed else best.get(book, (0, -1)) for book in books}
    return given_up


def _payments(book: Offers, tie: Tie, entrants: list[Entrant]) -> Iterator[Payment]:
    sharers = book.left[tie.start : tie.start + len(tie.shares)]
    total, category = sum(tie.prizes), book.contest.name
    facts = {
        "category": category,
        "count": len(sharers),
        "players": [entrants[who].name for who in sharers],
        "prizes": [{"place": place, "amount": amount(prize)} for place, prize in enumerate(tie.prizes, tie.start + 1)],
        "total": amount(total),
    }
    for offset, (who, share) in enumerate(zip(sharers, tie.shares, strict=True)):
        place = tie.start + offset + 1
        if len(sharers) == 1:
            reasons = [note("prize-outright", category=category, place=place, amount=amount(share))]
        elif book.contest.category.sharing == HORT:
            own = tie.prizes[offset] if offset < len(tie.prizes) else 0
            halves = {"own": amount(Fraction(own, 2)), "part": amount(Fraction(total, 2 * len(sharers)))}
            reasons = [note("prize-hort", **facts, **halves, place=place, amount=amount(share))]
        else:
            reasons = [note("prize-equal", **facts, amount=amount(share))]
        if tie.level > len(sharers):
            reasons.append(_cut_short(book, tie))
        if share:
            yield Payment(who, Won(category, place, share, shared_by=len(sharers)), reasons)


def _cut_short(book: Offers, tie: Tie) -> Notice:
    facts = {"category": book.contest.name, "level": tie.level, "count": len(tie.shares)}
    if book.fund.prize_places_only:
        return note("prize-places-only", **facts)
    return note("prize-min-share", **facts, minimum=amount(book.fund.min_share))


def _passed_over(book: Offers, tie: Tie) -> dict[tuple[int, str], Notice]:
    dropped = book.left[tie.start + len(tie.shares) : tie.start + tie.level]
    return dict.fromkeys(((who, book.contest.name) for who in dropped), _cut_short(book, tie))


def _unawarded(book: Offers) -> Iterator[Unawarded]:
    why = note("prize-all-have-one") if book.contest.order else note("prize-nobody-eligible")
    for prize in book.contest.category.money[len(book.left) :]:
        yield Unawarded(book.contest.name, amount(prize), prize, why)


def _unbroken_ties(book: Offers, entrants: list[Entrant]) -> Iterator[Notice]:
    place, reached = book.contest.place, book.left[: len(book.to) + 1]
    decided = {
        place[above]
        for above, below in pairwise(reached)
        if place[above] == place[below] and book.to[above] != book.to.get(below, 0)
    }
    for shared in sorted(decided):
        players = [entrants[who].name for who in book.left if place[who] == shared]
        yield warning("prize-tie-decides-money", players=players, category=book.contest.name).set_by("playoff")


def _grown(book: Offers, payment: Payment, entrants: list[Entrant]) -> Iterator[Notice]:
    """Whether someone who did no better now gets more from a category than the player who left it."""
    contest, leaver = book.contest, payment.player
    standing = contest.group if contest.category.sharing == EQUAL else contest.place
    for who, share in book.to.items():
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
