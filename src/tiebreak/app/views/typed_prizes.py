"""A category's prizes as one line, such as "500, 300, Trophy"."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, zip_longest

from tiebreak.messages import limits
from tiebreak.messages.errors import InputError
from tiebreak.messages.figures import show
from tiebreak.messages.words import quoted
from tiebreak.prize_giving.fund_file import checked_amount

# A part is a name in quotation marks, in which "" is one such mark, or runs to a comma, a semicolon or a plus.
_PART = re.compile(r'\s*(?:"(?P<name>(?:[^"]|"")*)"\s*|(?P<plain>.*?))(?P<end>,(?![-–](?![0-9]))|[;+]|$)')
_UNIT = (
    r"(?:(?:US|[ACR])?\$|[€£¥₹₽₴₺₩₪₱₦]|euros?|dollars?|pounds?|rupees?"
    r"|eur|usd|gbp|chf|inr|cad|aud|nzd|sek|nok|dkk|isk|pln|czk|huf|ron|rub|uah|try|brl|mxn|ars|zar|jpy|cny|php|sgd|aed"
    r"|(?:kr|rs|fr)\.?|zł|kč)"
)
# As in 500,- and 5000/-, a dash may stand for the cents.
_SUM = rf"{_UNIT}?\s*(?P<figures>[-−]?[0-9.][0-9.'/\s]*?)(?:[,./][-–])?\s*{_UNIT}?"
_MONEY = re.compile(_SUM, re.IGNORECASE)
# Figures that are no sum to pay: a place, a class, or what a gift is worth.
_NO_SUM = re.compile(rf"\b(?:[0-9]+(?:st|nd|rd|th)|U[0-9]+)\b|^{_SUM} (?:voucher|book|gift card)s?$", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")  # 1.000 is a thousand to some and one to others
_PLACES_READ_BACK = 6


def read_prizes(line: str) -> tuple[list[Fraction], list[str]]:
    """The sums of money and the items, each from the first prize down."""
    line = " ".join(line.split())
    _refuse_commas_in_numbers(re.sub(r'"[^"]*"', "name", line))
    money: list[Fraction] = []
    items: list[str] = []
    places = set()  # of the parts that a plus joins
    for part in _PART.finditer(line):
        if name := (part["name"] or "").replace('""', '"').strip():
            items.append(name)
            places.add(len(items))
        elif found := _MONEY.fullmatch(plain := (part["plain"] or "").strip()):
            money.append(read_amount(found["figures"]))
            places.add(len(money))
        elif plain:
            items.append(_checked_item(plain))
            places.add(len(items))
        if len(places) > 1:
            raise InputError(
                "A plus joins one sum and one item, and each is counted from first place down, so these would go to "
                "different places. For an item further down, give one to each place above it too."
            )
        if part["end"] != "+":
            places.clear()
    return money, items


def _may_be_money(text: str) -> bool:
    return bool(re.search(r"\d", _NO_SUM.sub("", text)))


def _checked_item(text: str) -> str:
    """A sum that is taken for an item moves every later sum up a place, so this asks."""
    if _may_be_money(text):
        raise InputError(
            f"Is {quoted(text)} money or an item? Write money as a number alone, as in 500 or 500 + Trophy, and "
            "put an item in quotation marks."
        )
    return text


def _refuse_commas_in_numbers(line: str) -> None:
    """500,300 is two prizes. But 1,500 and 12,50 may be one, as may 100,50 where other commas have their space."""
    for run in re.findall(r"[0-9.]+(?:,[0-9.]+)+", line):
        numbers = [each.partition(".")[0] for each in run.split(",")]
        rises = any((len(a), a) < (len(b), b) or b.startswith("0") for a, b in pairwise(numbers))
        if rises or re.search(r", |;", line):
            raise InputError(
                f"{quoted(run)} could be one sum or several. Write a sum as 1500 or 12.50, and put a space after "
                "the comma between two prizes."
            )


def read_amount(text: str) -> Fraction:
    if _THOUSANDS.fullmatch(text) or re.search(r"[\s']", text):
        raise InputError(f"{quoted(text)} is unclear. Write a sum as 1500 or 12.50, with a comma between two prizes.")
    return checked_amount(text, "The sum")


def typed_amount(money: Fraction) -> str:
    """Exact, and as `read_amount` takes it."""
    text = show(money, limits.DIGITS)
    return text + "0" if _THOUSANDS.fullmatch(text) or re.search(r"\.[0-9]$", text) else text


def typed_prizes(money: Sequence[Fraction], items: Sequence[str]) -> str:
    return ", ".join([*map(typed_amount, money), *map(_typed_item, items)])


def _typed_item(item: str) -> str:
    needs_marks = (
        re.search(r'[,;+"]', item) or item.startswith(("-", "–")) or _MONEY.fullmatch(item) or _may_be_money(item)
    )
    return '"' + item.replace('"', '""') + '"' if needs_marks else item


def read_back(money: Sequence[Fraction], items: Sequence[str]) -> str:
    """What each place gets, so that a line which was misunderstood is seen at once."""
    places = [" + ".join(filter(None, each)) for each in zip_longest(map(typed_amount, money), items)]
    shown = [f"Place {number}: {prize}" for number, prize in enumerate(places[:_PLACES_READ_BACK], 1)]
    more = len(places) - len(shown)
    return " · ".join([*shown, f"and {more} more"] if more else shown)
