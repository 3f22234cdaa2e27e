"""The door of each public function: arguments become plain Python, and one of the wrong kind is refused by name.

Only the kind is checked here. Ranges and spellings are checked where they are used, as for the command.
"""

import io
import os
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from fractions import Fraction
from functools import wraps
from inspect import signature
from typing import Any, ParamSpec, TypeVar

from tiebreak.event.section import Section
from tiebreak.messages import limits
from tiebreak.messages.errors import ArgumentError
from tiebreak.messages.words import suggestion, without_controls
from tiebreak.ranking.options import Options
from tiebreak.reading import READING
from tiebreak.reading.frame_values import described, has_labels, is_frame, is_list, plain, text_of
from tiebreak.rulebooks.rulebook import Rulebook

P = ParamSpec("P")
R = TypeVar("R")
Kind = Callable[[Any, str], Any]  # from a value and the argument's name to the plain value

RANKING = tuple(Options.__annotations__)
OF_READ = (*READING, "name")
OF_STANDINGS = (*RANKING, "only", "year", "top", "show")


def _wrong(name: str, wanted: str, value: object, hint: str = "") -> ArgumentError:
    if type(value).__name__ == "LazyFrame":
        hint = "Call its collect() first."
    return ArgumentError(f"{name} must be {wanted}, not {described(value)}. {hint}".strip(), name)


def _one_of(wanted: str, *types: type) -> Kind:
    """A blank is refused: it must not pass for an option that was left out."""

    def kind(given: Any, name: str) -> Any:
        value = plain(given)
        if not isinstance(value, types) or (isinstance(value, bool) and bool not in types):
            raise _wrong(name, wanted, given if value is None else value)
        return value

    return kind


def _cleaned(kind: Kind) -> Kind:
    """For users' text, which results repeat. It is cleaned as the text of a file is, so that the two still match."""

    def cleaned(given: Any, name: str) -> Any:
        value = kind(given, name)
        return without_controls(value) if isinstance(value, str) else value

    return cleaned


text = _cleaned(_one_of("text", str))
_whole = _one_of("a whole number", int, str, float, Fraction)  # all but an int are refused later, with the range
_amount = _one_of("a number", int, float, Fraction, str)
_name_or_number = _cleaned(_one_of("a name or a number", str, int))
_day = _one_of("a datetime.date", date)


def _rate(value: Any, name: str) -> float:
    if isinstance(value, float):
        return float(value)  # NaN can be typed at the command too, so it is refused with the range, in the host's words
    try:
        return float(_amount(value, name))
    except (ValueError, OverflowError):
        raise _wrong(name, "a number such as 0.3", value) from None


def _flag(given: Any, name: str) -> bool:
    value = plain(given)
    if not isinstance(value, int):
        raise _wrong(name, "True or False", given)
    return bool(value)


def _function(value: Any, name: str) -> Any:
    if not callable(value):
        raise _wrong(name, "a function", value)
    return value


def _path(value: Any, name: str) -> Any:
    if not isinstance(value, str | os.PathLike):
        raise _wrong(name, "a path", value)
    return value


def _label(value: Any, name: str) -> str:
    return str(_name_or_number(str(value) if isinstance(value, os.PathLike) else value, name))


def _player(value: Any, name: str) -> Any:
    """A row of a result stands for its id."""
    return _name_or_number(getattr(value, "id", value) if isinstance(value, tuple) else value, name)


def _is_many(value: object) -> bool:
    """Where a dictionary has no meaning of its own, it stands for its keys, as anywhere in Python."""
    return is_list(value) or isinstance(value, Mapping)


def _players(value: Any, name: str) -> list[str]:
    is_many = _is_many(value) and not hasattr(value, "_fields")
    return [str(_player(each, name)) for each in (value if is_many else [value] if plain(value) != "" else [])]


def _texts(example: str) -> Kind:
    def kind(given: Any, name: str) -> str | list[str]:
        items = [plain(each) for each in given] if _is_many(given) else [given]
        for each in items:
            if not isinstance(each, str):
                raise _wrong(name, f'text such as "{example}", or a list of such texts', each)
        return without_controls(given) if isinstance(given, str) else list(map(without_controls, items))

    return kind


def _in_order(example: str) -> Kind:
    """Python gives a set of texts another order in each run, and the ranking would change with it."""

    def kind(given: Any, name: str) -> Any:
        if isinstance(given, set | frozenset) and len(given) > 1:
            raise _wrong(name, "a list", given, "Tie-breaks apply in order, and a set has none.")
        return _texts(example)(given, name)

    return kind


_codes = _in_order("BH/C1")


def lists_of_codes(value: Any, name: str) -> Any:
    return [each if each is None else _codes(each, name) for each in value] if _is_many(value) else _codes(value, name)


def _conditions(value: Any, name: str) -> Any:
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return _texts("sex=f")(value, name)


def numbers(value: Any, name: str) -> Any:
    """Typed as a line, or given one by one. A blank is a gap."""
    if not is_list(value):
        one = _one_of("a list of numbers, or text", str, int, float, Fraction)(value, name)
        return one if isinstance(one, str) else [one]
    return [_amount(each, name) if text_of(each) else None for each in value]


def _lists_of_numbers(value: Any, name: str) -> Any:
    if not is_list(value):
        return _one_of("a list with the opponents' scores for each sheet", str)(value, name)
    return [numbers(each, name) if text_of(each) else "" for each in value]


def _sheets(value: Any, name: str) -> Any:
    """A dictionary gives each name its results, and a frame has a row for each player."""
    if is_frame(value):
        from tiebreak.reading.frames import columns_of

        rows = list(zip(*(each.cells for each in columns_of(value)), strict=True))
        if not all(isinstance(row[0], str) for row in rows) or not _starts_with_names(value):
            raise ArgumentError("A frame of sheets needs the names as its index, or in a first column `name`.", name)
        return [f"{row[0]}: {_sheet(row[1:], name)}" for row in rows]
    if isinstance(value, Mapping) or (has_labels(value) and all(isinstance(each, str) for each in value)):
        return [f"{text_of(who)}: {_sheet(results, name)}" for who, results in value.items()]
    if not is_list(value):
        return _one_of('text such as "Ada: W D L", or a list of sheets', str)(value, name)
    sheets = list(value)
    is_one_sheet = not all(isinstance(each, str) or is_list(each) for each in sheets)
    return [_sheet(each, name) for each in ([sheets] if is_one_sheet else sheets)]


def _starts_with_names(frame: Any) -> bool:
    """Otherwise a first round's W would be taken for a player."""
    return has_labels(frame) or text_of(next(iter(frame.columns), "")).lower() in ("name", "player")


def _sheet(results: Any, name: str) -> str:
    if not is_list(results):
        return str(_one_of("a list of results for each player", str)(results, name))
    return "".join(f"{text_of(each)};" for each in numbers(results, name))


def source(value: Any, name: str) -> Any:
    """A table becomes the content of a file."""
    if isinstance(value, io.TextIOBase):
        raise _wrong(name, "a binary file", value, 'Open it with "rb", or give its path.')
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    if isinstance(value, str | os.PathLike | bytes) or callable(getattr(value, "read", None)):
        return value
    from tiebreak.reading.frames import as_csv, is_table

    if not is_table(value):
        hint = "For a list of games, use tiebreak.tournament." if name == "source" and is_list(value) else ""
        raise _wrong(name, "a path, bytes, a binary file, a frame or a list of dictionaries", value, hint)
    return as_csv(value)


def _player_lists(value: Any, name: str) -> list[Any]:
    """A list of dictionaries is one table, and any other list holds several sources."""
    if isinstance(value, list | tuple) and not value:  # as from the command, which then loads no more than it needs
        return []
    from tiebreak.reading.frames import is_table

    sources = value if isinstance(value, list | tuple) and not is_table(value) else [value]
    limits.at_most(len(sources), limits.PLAYER_LISTS, "lists of players")
    return [source(each, name) for each in sources]


def an_event(value: Any, name: str) -> Section:
    if not isinstance(value, Section):
        hint = f"Make one first, as in tiebreak.read({value!r:.60})." if isinstance(value, str) else ""
        raise _wrong(name, "a Tournament", value, hint or "Make one with tiebreak.read or tiebreak.tournament.")
    return value


def event_or_source(value: Any, name: str) -> Any:
    return value if isinstance(value, Section) else source(value, name)


def events_or_sources(value: Any, name: str) -> Any:
    from tiebreak.reading.frames import is_table

    if not is_list(value) or is_table(value) or hasattr(value, "read"):
        return event_or_source(value, name)
    return [each if _is_named_content(each) else event_or_source(each, name) for each in value]


def _is_named_content(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and isinstance(value[0], str) and isinstance(value[1], bytes)


def rulebook(value: Any, name: str) -> Any:
    if isinstance(value, Mapping):
        from tiebreak.reading.as_toml import as_toml
        from tiebreak.rulebooks.house import parse_house_rules

        return parse_house_rules(as_toml(value, "rules").decode())
    if not isinstance(value, str | os.PathLike | bytes | Rulebook):
        hint = "For several, use tiebreak.compare." if is_list(value) else ""
        raise _wrong(name, "a rulebook's name, or house rules as a path or a dictionary", value, hint)
    return value


def rulebooks(value: Any, name: str) -> Any:
    from tiebreak.rulebooks.house import KEYS

    is_house_rules = isinstance(value, Mapping) and any(key in KEYS for key in value)
    if isinstance(value, Rulebook) or is_house_rules or not _is_many(value):
        return rulebook(value, name)
    return [each if each is None else rulebook(each, name) for each in value]


def _fund(value: Any, name: str) -> Any:
    if isinstance(value, Mapping):
        from tiebreak.reading.as_toml import as_toml

        return as_toml(value, name)
    if is_frame(value) or (is_list(value) and not hasattr(value, "read")):
        raise _wrong(name, "a path, bytes or a dictionary", value)
    return source(value, name)


def as_given(value: Any, _: str) -> Any:
    return value


def _each(kind: Kind, *names: str) -> dict[str, Kind]:
    return dict.fromkeys(names, kind)


# An argument's name means the same in every function that does not say otherwise.
_KINDS: dict[str, Kind] = {
    **_each(_whole, "after_round", "best", "cut_high", "cut_low", "from_round", "lots", "minimum"),
    **_each(_whole, "port", "rounds", "samples", "seed", "top", "unrated", "year"),
    **_each(_amount, "bye", "half_bye", "outright", "score"),
    **_each(
        text,
        "by",
        "encoding",
        "format",
        "host",
        "model",
        "preset",
        "primary",
        "scoring",
        "sharing",
        "system",
        "unplayed",
    ),
    **_each(_flag, "explain", "intentional_draws", "reset", "teams"),
    **_each(numbers, "dummy", "points", "results", "scores"),
    **_each(source, "pairings", "source"),
    **_each(_players, "exclude", "withdrawn"),
    **_each(_player, "other", "player"),
    **_each(_function, "progress", "ready"),
    **_each(_path, "file", "output"),
    "assume": _texts("12:7=1-0"),
    "column": _texts("name=Pupil"),
    "correct": _texts("12:7@3=0-1"),
    "draw_rate": _rate,
    "event": _name_or_number,
    "fund": _fund,
    "means": _texts("Ghost=bye"),
    "name": _label,
    "only": _conditions,
    "opponents": _lists_of_numbers,
    "penalty": _texts("12=1"),
    "players": _player_lists,
    "playoff": _texts("7>3"),
    "reserve": _texts("sex=f"),
    "rules": rulebook,
    "sheets": _sheets,
    "show": _texts("club"),
    "start_date": _day,
    "tiebreaks": _codes,
    "ties": _in_order("FIRSTS"),
}


def checked(options: Iterable[str] = (), /, **kinds: Kind) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """`options` are what the function takes as `**options`, and `kinds` are for arguments of its own."""
    kind_of = _KINDS | kinds

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        parameters = [each for each in signature(function).parameters.values() if each.kind != each.VAR_KEYWORD]
        positional = [each.name for each in parameters if each.kind == each.POSITIONAL_OR_KEYWORD]
        required = {each.name for each in parameters if each.default is each.empty}
        known = [*(each.name for each in parameters), *options]

        def made_plain(name: str, value: Any) -> Any:
            if name not in known:
                hint = suggestion(name, known) or f" {function.__name__} takes {', '.join(known)}."
                raise ArgumentError(f"Unknown option {name!r}.{hint}", name)
            kind = kind_of.get(name, as_given)
            # As from `progress=verbose and report`. For a number, False might be meant as 0.
            is_left_out = value is None or (value is False and kind not in (_flag, _whole, _amount, _rate))
            return None if is_left_out and name not in required else kind(value, name)

        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            first = [*map(made_plain, positional, args), *args[len(positional) :]]
            named = {name: made_plain(name, value) for name, value in kwargs.items()}
            return function(*first, **named)

        return call

    return decorate
