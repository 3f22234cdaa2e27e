"""A prize fund: what there is to win, by whom, and how ties share it."""

from datetime import date
from fractions import Fraction
from typing import NamedTuple

from tiebreak.club_teams.clubs import ClubRules
from tiebreak.event.numbers import HALF, exact
from tiebreak.messages.figures import Number
from tiebreak.ranking.categories import Category

VERSION = 2
NONE, EQUAL, HORT, US_CHESS = SHARINGS = ("none", "equal", "hort", "us-chess")
PLAYERS, TEAMS, CLUBS = ENTRANTS = ("players", "teams", "clubs")
CENT = Fraction(1, 100)
MOST_CATEGORIES = 200
MOST_PRIZES = 2_000  # of money and items, in the whole fund


class PrizeCategory(NamedTuple):
    name: str
    open_to: Category
    money: tuple[Fraction, ...] = ()  # first prize first
    items: tuple[str, ...] = ()
    sharing: str = NONE  # its own, or else the fund's
    extra: bool = False  # won on top of any other prize
    performance: bool = False  # ordered by points above those expected from the ratings, not by rank
    section: str = ""  # the one that it is for; otherwise each section has it
    entrants: str = ""  # by default whatever the section ranks
    clubs: ClubRules | None = None  # how the teams are made, where clubs compete


class Fund(NamedTuple):
    categories: tuple[PrizeCategory, ...]  # in the order of the file, which is their priority
    currency: str = ""
    sharing: str = NONE
    round_to: Fraction = CENT
    min_share: Fraction = Fraction(0)
    year: int | None = None  # in which ages are counted; None for the year of the event
    prize_places_only: bool = False
    unrated_limit: Fraction | None = None
    age_on: date | None = None  # in place of the year
    based_on: int | None = None  # the number of entrants for which the money is paid in full
    guaranteed: Fraction = Fraction(0)  # the share of it that is paid however few they are

    def share_for(self, entrants: int) -> Fraction:
        return (
            max(min(Fraction(entrants, self.based_on), Fraction(1)), self.guaranteed) if self.based_on else Fraction(1)
        )

    def rounded(self, money: Number) -> Number:
        """To the nearest unit, halves up. Nobody gets the odd cent, so the sum may miss the fund."""
        return exact((Fraction(money) / self.round_to + HALF) // 1 * self.round_to)
