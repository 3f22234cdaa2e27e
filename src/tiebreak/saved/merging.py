"""What is saved, together with what is given beside it. A setting is replaced, and decisions add up."""

from collections.abc import Mapping
from typing import Any, cast

from tiebreak.event.section import Section
from tiebreak.ranking.options import Options

DECISIONS = ("withdrawn", "playoff", "correct", "penalty", "exclude")
_ADDING_UP = (*DECISIONS, "column", "means")


def stated(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that say something, with those that may be repeated as lists of text."""
    found = {}
    for name, value in options.items():
        if type(value) in (list, tuple):  # not isinstance: a Rulebook is a named tuple
            value = [str(each) for each in value]
        elif name in _ADDING_UP and value:
            value = [str(value)]
        # An empty list of tie-breaks does say something: that there are none.
        if value is not None and (name == "tiebreaks" or value not in ("", [])):
            found[name] = value
    return found


def merged(saved: Mapping[str, Any], beside: Mapping[str, Any]) -> dict[str, Any]:
    """A decision that is repeated word for word counts once."""
    found = dict(saved)
    for name, value in stated(beside).items():
        if name in _ADDING_UP:
            kept = [old for old in saved.get(name, ()) if not any(_replaces(name, new, old) for new in value)]
            value = [*kept, *value]
        found[name] = value
    return found


def _replaces(name: str, new: str, old: str) -> bool:
    new_subject, _, new_value = new.casefold().partition("=")
    old_subject, _, old_value = old.casefold().partition("=")
    if name == "column":
        return new_value == old_value or (new_subject == old_subject and new_subject != "ignore")
    if name == "correct":
        return _game(new_subject) == _game(old_subject)
    if name == "penalty":  # or a slip of the shift key would take the points off twice
        return (new_subject.split(), new_value.strip()) == (old_subject.split(), old_value.strip())
    return new == old


def _game(text: str) -> tuple[set[str], str]:
    """12:7@3 and 7:12@3 are one game."""
    pair, _, round_ = text.partition("@")
    return {who.strip() for who in pair.split(":")}, round_.strip()


def with_saved(event: Section, options: Options) -> Options:
    return cast(Options, merged(event.record.options, options)) if event.record.options else options
