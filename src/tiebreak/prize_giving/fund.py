"""A prize fund: the TOML text in which an organiser says what there is to win, and how ties share it."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, NamedTuple

from tiebreak.event.numbers import as_number
from tiebreak.messages import limits
from tiebreak.messages.errors import InputError, OptionError, choose, whole_number
from tiebreak.messages.words import quoted, suggestion, without_controls
from tiebreak.ranking.categories import CATEGORY_KEYS, Category, category_from

VERSION = 1
NONE, EQUAL, HORT, US_CHESS = SHARINGS = ("none", "equal", "hort", "us-chess")
CENT = Fraction(1, 100)

MOST_CATEGORIES = 200
MOST_PRIZES = 2_000  # of money and items, in the whole fund
_LONGEST = 200_000  # characters
_LONGEST_NAME = 200
_LARGEST_AMOUNT = 10**12  # with its cents, still exact as a number in JSON or a spreadsheet
YEARS = 1800, 2200

KEYS = (
    *("version", "currency", "sharing", "round_to", "min_share", "year"),
    *("prize_places_only", "unrated_limit", "category"),
)
_PRIZE_KEYS = ("name", "money", "items", "sharing", "extra", "performance")


class PrizeCategory(NamedTuple):
    name: str
    open_to: Category
    money: tuple[Fraction, ...] = ()  # first prize first
    items: tuple[str, ...] = ()
    sharing: str = NONE  # its own, or else the fund's
    extra: bool = False  # won on top of any other prize
    performance: bool = False  # ordered by points above those expected from the ratings, not by rank


class Fund(NamedTuple):
    categories: tuple[PrizeCategory, ...]  # in the order of the file, which is their priority
    currency: str = ""
    sharing: str = NONE
    round_to: Fraction = CENT
    min_share: Fraction = Fraction(0)
    year: int | None = None  # in which ages are counted; None for the year of the event
    prize_places_only: bool = False
    unrated_limit: Fraction | None = None


def read_fund(text: str) -> Fund:
    limits.at_most(len(text), _LONGEST, "characters in a prize fund")
    try:
        data = tomllib.loads(text, parse_float=lambda written: written.replace("_", ""))
    except (ValueError, RecursionError) as error:
        raise InputError(f"The prize fund is not valid TOML: {str(error)[:120]}.", "fund") from None
    with _within("In the prize fund: "):
        return _fund(data)


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except (InputError, OptionError) as error:
        raise InputError(f"{where}{error}", "fund") from None


def _fund(data: dict[str, Any]) -> Fund:
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise InputError(f"it is in format version {version}, which needs a newer release of tiebreak.")
    _check_keys(data, KEYS, (*_PRIZE_KEYS, *CATEGORY_KEYS), "It belongs under a [[category]].")
    if type(version) is not int or version != VERSION:
        raise InputError(f"the first line must be `version = {VERSION}`.")
    sharing = _sharing(data.get("sharing", NONE))
    categories = _categories(data.get("category"), sharing)
    round_to = checked_amount(data.get("round_to", CENT), "round_to")
    if not round_to:
        raise InputError("round_to must be more than 0, such as 0.01 or 1.")
    return Fund(
        categories=categories,
        currency=_text(data.get("currency", ""), "currency"),
        sharing=sharing,
        round_to=round_to,
        min_share=checked_amount(data.get("min_share", 0), "min_share"),
        year=whole_number(data["year"], "year", *YEARS) if "year" in data else None,
        prize_places_only=_flag(data, "prize_places_only"),
        unrated_limit=checked_amount(data["unrated_limit"], "unrated_limit") if "unrated_limit" in data else None,
    )


def _categories(tables: object, sharing: str) -> tuple[PrizeCategory, ...]:
    if not tables or not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise InputError("each list of prizes must be headed [[category]], with two brackets, and there must be one.")
    limits.at_most(len(tables), MOST_CATEGORIES, "categories in a prize fund")
    found: dict[str, PrizeCategory] = {}
    for number, table in enumerate(tables, 1):
        with _within(f"category {quoted(table['name']) if table.get('name') else number}: "):
            category = _category(table, sharing)
            if category.name in found:
                raise InputError("an earlier category has the same name. Give each its own.")
        found[category.name] = category
    limits.at_most(sum(len(each.money) + len(each.items) for each in found.values()), MOST_PRIZES, "prizes in a fund")
    return tuple(found.values())


def _category(table: dict[str, Any], usual_sharing: str) -> PrizeCategory:
    _check_keys(table, (*_PRIZE_KEYS, *CATEGORY_KEYS), KEYS, "It belongs above the first [[category]].")
    category = PrizeCategory(
        name=_text(table.get("name", ""), "name"),
        open_to=category_from({key: value for key, value in table.items() if key in CATEGORY_KEYS}),
        money=tuple(checked_amount(each, "money") for each in _list(table, "money", "[100, 50]")),
        items=tuple(_text(each, "items") for each in _list(table, "items", '["Trophy", "Medal"]')),
        sharing=_sharing(table.get("sharing", usual_sharing)),
        extra=_flag(table, "extra"),
        performance=_flag(table, "performance"),
    )
    if not category.name:
        raise InputError('it needs a name, such as `name = "Under 12"`.')
    if not category.money and not category.items:
        raise InputError('it has no prizes. Add `money = [100, 50]` or `items = ["Trophy"]`.')
    if not all(category.items):
        raise InputError("one of its items has no name.")
    pooled_in_part = (category.sharing == US_CHESS) != (usual_sharing == US_CHESS)
    if pooled_in_part and category.money and not category.extra:
        raise InputError(
            f"sharing is {category.sharing} here and {usual_sharing} for the fund, but us-chess pools the money of all "
            "categories. Use it for the whole fund, or mark this category `extra = true`."
        )
    return category


def _check_keys(table: Mapping[str, Any], keys: Sequence[str], elsewhere: Sequence[str], where: str) -> None:
    for key in table:
        if key not in keys:
            hint = f" {where}" if key in elsewhere else suggestion(key, keys)
            raise InputError(f"unknown key {quoted(key)}.{hint} The keys are {', '.join(keys)}.")


def _sharing(value: object) -> str:
    return choose(_text(value, "sharing"), SHARINGS, "sharing")


def _text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"{key} must be text in quotation marks.")
    limits.at_most(len(value), _LONGEST_NAME, f"characters in a prize fund's {key}")
    return " ".join(without_controls(value).split())


def _flag(table: Mapping[str, Any], key: str) -> bool:
    value = table.get(key, False)
    if not isinstance(value, bool):
        raise InputError(f"{key} must be true or false.")
    return value


def _list(table: Mapping[str, Any], key: str, example: str) -> list[object]:
    value = table.get(key, [])
    if not isinstance(value, list):
        raise InputError(f"{key} must be a list in brackets, such as {example}.")
    return value


def checked_amount(value: object, key: str) -> Fraction:
    if isinstance(value, str) and "," in value:  # "1,000" is a thousand to some and one to others
        raise InputError(f"{key}: write {quoted(value)} without a comma, as in 1000 or 12.50.")
    amount = Fraction(as_number(value, key))
    if amount < 0:
        raise InputError(f"{key} has the negative amount {value}. An amount must be 0 or more.")
    if amount > _LARGEST_AMOUNT:
        raise InputError(f"{key} has the amount {value}, and the limit is {_LARGEST_AMOUNT:,}.")
    return amount
