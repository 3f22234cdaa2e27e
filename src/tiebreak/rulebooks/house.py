"""House rules: a TOML text that starts from a rulebook and states what differs."""

import re
import tomllib
from collections.abc import Callable, Iterable
from enum import StrEnum
from fractions import Fraction
from typing import Any

from tiebreak.engine.policy import OpponentScore, OwnUnplayed, Unplayed
from tiebreak.event.numbers import as_number
from tiebreak.event.results import Outcome
from tiebreak.event.scoring import parse_scoring
from tiebreak.messages import limits
from tiebreak.messages.errors import InputError, OptionError, choose, whole_number
from tiebreak.messages.figures import Number
from tiebreak.messages.words import quoted, suggestion, without_controls
from tiebreak.rulebooks import lookup
from tiebreak.rulebooks.rulebook import House, Rulebook
from tiebreak.tiebreaks import descriptors

VERSION = 1
_LONGEST = 20_000
_BYES = {
    "bye": (Outcome.PAIRING_BYE, Outcome.FULL_BYE),
    "half_bye": (Outcome.HALF_BYE,),
    "zero_bye": (Outcome.ZERO_BYE,),
    "absence": (Outcome.ABSENT,),
    "forfeit_win": (Outcome.FORFEIT_WIN,),
    "forfeit_loss": (Outcome.FORFEIT_LOSS,),
}
_HIGHEST_FLOOR = Fraction(3, 4)  # Pokémon's cap for a player who dropped, which a floor must not pass
_FINEST_FLOOR = 10_000  # a percentage with two decimals; a larger denominator only slows the exact arithmetic


def _text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"{key} must be text in quotation marks.")
    return without_controls(value)


def _flag(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{key} must be true or false.")
    return value


def _one_of(options: type[StrEnum]) -> Callable[[object, str], StrEnum]:
    return lambda value, key: options(choose(_text(value, key), options, key))


def _floor(value: object, key: str) -> Number:
    ratio = re.fullmatch(r"([0-9]{1,4})/([1-9][0-9]{0,3})", str(value))
    floor = Fraction(int(ratio[1]), int(ratio[2])) if ratio else as_number(value, key)
    if not 0 <= floor <= _HIGHEST_FLOOR or floor.denominator > _FINEST_FLOOR:
        raise InputError(f'{key} must be a share from 0 to 0.75, such as 0.33 or "1/3".')
    return floor


# By table and key: the policy that it sets, and how its value is read.
_POLICIES: dict[str, dict[str, tuple[str, Callable[[object, str], object]]]] = {
    "unplayed": {
        "in_opponents_score": ("opponent_score", _one_of(OpponentScore)),
        "own_opponent": ("own_unplayed", _one_of(OwnUnplayed)),
        "in_round_robins": ("plain_round_robins", lambda value, key: not _flag(value, key)),
        "cut_first": ("cut_voluntary_first", _flag),
        "forfeits_are_games": ("forfeits_are_games", _flag),
        "adjust_sonneborn_berger": ("adjust_sonneborn_berger", _flag),
    },
    "progressive": {
        "unplayed": ("progressive_unplayed", _one_of(Unplayed)),
        "from_round": ("progressive_from_round", lambda value, key: whole_number(value, key, 1, limits.ROUNDS)),
        "reset": ("progressive_reset", _flag),
    },
    "percentages": {"floor": ("percentage_floor", _floor), "floor_own_games": ("floor_own_games", _flag)},
}
KEYS = ("version", "name", "base", "tiebreaks", "scoring", "round_down", "points", *_POLICIES)


def parse_house_rules(text: str) -> Rulebook:
    limits.at_most(len(text), _LONGEST, "characters in house rules")
    try:
        return _rulebook(tomllib.loads(text, parse_float=str), text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"The house rules are not valid TOML: {str(error)[:120]}.", "rules") from None
    except (InputError, OptionError) as error:
        raise InputError(f"In the house rules: {error}", "rules") from None


def _table(found: object, keys: Iterable[str], name: str = "") -> dict[str, Any]:
    if not isinstance(found, dict):
        raise InputError(f"{name} must be a table, headed [{name}].")
    for key in found.keys() - set(keys):
        where = f" in [{name}]" if name else ""
        moved = " It belongs above the first table." if name and key in KEYS else ""
        raise InputError(
            f"unknown key {quoted(key)}{where}.{moved or suggestion(key, keys)} The keys are {', '.join(keys)}."
        )
    return found


def _rulebook(data: dict[str, Any], text: str) -> Rulebook:
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise InputError(f"they are in format version {version}, which needs a newer release of tiebreak.")
    _table(data, KEYS)
    if type(version) is not int or version != VERSION:
        raise InputError(f"the first line must be `version = {VERSION}`.")
    if "base" not in data:
        raise InputError('name the rulebook to start from, such as `base = "fide-2026"`.')
    base = lookup.rulebook(_text(data["base"], "base"))
    policies: dict[str, Any] = {
        known[key][0]: known[key][1](value, key)
        for table, known in _POLICIES.items()
        for key, value in _table(data.get(table, {}), known, table).items()
    }
    if policies.keys() & {"opponent_score", "own_unplayed"}:
        policies["unplayed_article"] = "house rule"
    codes = _codes(data["tiebreaks"]) if "tiebreaks" in data else None
    descriptors.parse_list(codes or "", base.family)
    points = _table(data.get("points", {}), _BYES, "points")
    house = House(
        text=text,
        sets_unplayed=bool(data.get("unplayed")) and "plain_round_robins" not in policies,
        tiebreaks=codes,
        scoring=parse_scoring(_text(data["scoring"], "scoring")) if "scoring" in data else None,
        points=tuple((outcome, _points(value, key)) for key, value in points.items() for outcome in _BYES[key]),
        policies=tuple(policies.items()),
        round_down=_flag(data["round_down"], "round_down") if "round_down" in data else None,
    )
    name = " ".join(_text(data.get("name", "house rules"), "name").split())[:80]
    return base._replace(
        name=f"{name} (on {base.name})",
        title=f"House rules that start from {base.name}",
        summary=f"{base.summary} The house rules then set: {', '.join(_stated(data)) or 'nothing'}.",
        policy=house.applied_to(base.policy),
        scoring=house.scoring or base.scoring,
        house=house,
    )


def _codes(listed: object) -> str:
    return ",".join(_text(each, "tiebreaks") for each in (listed if isinstance(listed, list) else [listed]))


def _points(value: object, key: str) -> Number | str:
    return str(value).lower() if str(value).lower() in ("win", "draw", "loss") else as_number(value, key)


def _stated(data: dict[str, Any]) -> list[str]:
    tables = {name: values for name, values in data.items() if isinstance(values, dict)}
    plain = [f"{key} = {data[key]}" for key in ("scoring", "round_down") if key in data]
    return plain + [f"{name}.{key} = {value}" for name, values in tables.items() for key, value in values.items()]
