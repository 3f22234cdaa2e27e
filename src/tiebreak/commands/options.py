"""The door: options as they are given become edits of the event. Paths become content here."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tiebreak.event.edits import Edit, SetOption
from tiebreak.event.event import Event
from tiebreak.event.names import name_key
from tiebreak.event.section import Section
from tiebreak.event.settings import DECISIONS, LARGEST_SEED, OPTIONS, Kind, Rules
from tiebreak.event.typed_decisions import decisions_from, fitting, in_several_sections
from tiebreak.messages.errors import whole_number
from tiebreak.reading import files
from tiebreak.reading.text import decode
from tiebreak.rulebooks import lookup
from tiebreak.rulebooks.rulebook import Rulebook


def with_options(event: Event, options: Mapping[str, Any], section: str | int | None = None) -> Event:
    """The settings come first, since a decision may depend on them. It is all one step for Undo."""
    groups = [(event.sections if section is None else (event.section(section, "section"),), options)]
    groups += [((event.section(name, "per_section"),), own) for name, own in (options.get("per_section") or {}).items()]
    settings = [edit for sections, given in groups for edit in settings_from(sections, given)]
    if not any(given.get(option) for _, given in groups for option in DECISIONS):
        return event.edited(settings)
    now, decisions = {each.key: each for each in event.edited(settings).sections}, []
    for sections, given in groups:
        for option in DECISIONS:
            if texts := as_list(given.get(option)):
                decisions += decisions_from(event, [now[each.key] for each in sections], option, texts)
    return event.edited([*settings, *decisions], "correct" if options.get("correct") else None)


def as_list(given: str | Sequence[str] | None) -> list[str]:
    return [given] if isinstance(given, str) and given else list(given or ())


def settings_from(sections: Sequence[Section], options: Mapping[str, Any]) -> Iterator[Edit]:
    teams = [each for each in sections if each.teams]
    for name, value in stated_settings(options).items():
        for section in teams if name == "primary" and teams else sections:
            if section.settings.get(name) != value:
                yield SetOption(section.key, name, value)


def stated_settings(options: Mapping[str, Any]) -> dict[str, Any]:
    """As an event keeps them. An empty list of tie-breaks does say that there are none."""
    stated = {name: options[name] for name in OPTIONS if options.get(name) is not None}
    return {
        name: rulebook_given(value) if name == "rules" else _storable(value, name)
        for name, value in stated.items()
        if value != "" or name == "tiebreaks"
    }


def _storable(value: Any, name: str) -> Any:
    is_whole = isinstance(value, int) or OPTIONS[name].kind is not Kind.WHOLE
    return value if is_whole else whole_number(value, name, 0, LARGEST_SEED)


def rulebook_given(rules: Rules) -> Rulebook:
    """A path is a house-rules file, and so is a name that ends in .toml."""
    if isinstance(rules, Rulebook) or (isinstance(rules, str) and not rules.lower().endswith(".toml")):
        return lookup.rulebook(rules)
    from tiebreak.rulebooks.house import parse_house_rules

    with files.naming(files.name_of(rules)):
        return parse_house_rules(decode(files.load(rules), None))


def fund_text(fund: files.Source) -> str:
    """Checked, so that no event holds one that cannot be shared out."""
    from tiebreak.prize_giving.fund_file import read_fund

    with files.naming(files.name_of(fund)):
        text = decode(files.load(fund), None)
        read_fund(text)
    return text


def section_of(event: Event, player: str | int, field: str = "player") -> Section:
    """The section that has this player. A full name goes before a part of another's."""
    found = fitting(event.sections, lambda section: section.players[section.find(player, field)])
    found = [each for each in found if name_key(each[1].called) == name_key(str(player))] or found
    if len(found) > 1:
        raise in_several_sections(str(player), [section for section, _ in found], "event")
    return found[0][0]
