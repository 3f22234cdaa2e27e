"""Notices as sentences. Each is whole, so that it can be translated, and is filled in like `str.format`:

| Field | Gives |
|---|---|
| `{fact}`, `{place}` | The text or the number; a list as "a, b and c" |
| `{fact:quoted}` | The user's own text, in quotation marks |
| `{fact:count round}` | "1 round" or "2 rounds" |
| `{fact:each game}` | A list of mappings, each written as the phrase `game` |
| `{fact:phrase}` | A mapping, written as the phrase that it names under "phrase" |
| `{setting:bye}` | That setting, as the host calls it; `{setting}` alone is the notice's own |
| `{answer:0}`, `{answers}` | One of the notice's answers, or all of them, as the host takes them |
"""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import takewhile
from string import Formatter
from typing import TYPE_CHECKING, Any

from tiebreak.messages.figures import show
from tiebreak.messages.sentences import (
    calculators,
    categories,
    combined,
    decisions,
    entries,
    hall,
    native,
    prizes,
    ranking,
    reading,
    refusals,
    requests,
    saved,
    standings_alone,
    table_games,
    trf,
)
from tiebreak.messages.words import listed, plural, quoted

if TYPE_CHECKING:
    from tiebreak.messages.notices import Notice

CONFIRMED = "confirmed"  # the fact that marks a question which the user says is right as it stands

_SUBJECTS = (
    combined,
    decisions,
    entries,
    prizes,
    categories,
    saved,
    hall,
    native,
    reading,
    refusals,
    requests,
    standings_alone,
    table_games,
    trf,
    ranking,
    calculators,
)
SENTENCES = {code: text for subject in _SUBJECTS for code, text in subject.SENTENCES.items()}
_PHRASES = {name: text for subject in _SUBJECTS for name, text in subject.PHRASES.items()}
_NAMES_A_SETTING = re.compile(r"\{(setting|answers?)\b")

# How a host names a setting, or the setting with a value.
SettingNamer = Callable[[str, str | None], str]


def as_flag(setting: str, value: str | None) -> str:
    """A setting as the command line takes it. The value is quoted so that a shell leaves it as text."""
    if setting == "teams" and value is not None:
        return "--teams" if value == "true" else "--no-teams"
    flag = "--" + setting.replace("_", "-")
    if value is None:
        return flag
    if re.fullmatch(r"[\w=.,/:@+-]+", value):
        return f"{flag} {value}"
    if not re.search(r'["$`\\!]|%.*%', value):  # cmd.exe takes a pair of % for a variable
        return f'{flag} "{value}"'  # the only quotation marks that every shell takes
    from shlex import quote

    return f"{flag} {quote(value)}"


def for_readers(setting: str, value: str | None) -> str:
    """The public can change no setting, so `worded` leaves out whatever would tell them to."""
    return ""


def _without_advice(sentences: str) -> str:
    """Each sentence as far as its first clause that names a setting."""
    kept = []
    for sentence in re.split(r"(?<=\.) ", sentences):
        facts = "; ".join(takewhile(lambda clause: not _NAMES_A_SETTING.search(clause), sentence.split("; ")))
        if facts:
            kept.append(facts if facts == sentence else f"{facts}.")
    return " ".join(kept)


def worded(notice: "Notice", named: SettingNamer = as_flag) -> str:
    sentences = _without_advice(SENTENCES[notice.code]) if named is for_readers else SENTENCES[notice.code]
    answers = [named(*answer) for answer in notice.answers]
    facts = {"place": notice.place, "answers": listed(answers, joiner="or"), **notice.facts}
    parts = [f"{facts['about_event']}: "] if "about_event" in facts else []
    if CONFIRMED in facts:
        parts.append("Confirmed as it stands: ")
    for text, field, form, _ in Formatter().parse(sentences):
        parts.append(text)
        if field == "setting":
            parts.append(named(form or notice.setting or "", None))
        elif field == "answer":
            parts.append(answers[int(form or 0)])
        elif field:
            parts.append(_spelt(facts[field], form or ""))
    return "".join(parts)


def phrase(facts: Mapping[str, Any]) -> str:
    """The one that it names under "phrase"."""
    return _phrase(facts["phrase"], facts)


def _phrase(name: str, facts: Mapping[str, Any]) -> str:
    fields = Formatter().parse(_PHRASES[name])
    return "".join(text + (_spelt(facts[field], form or "") if field else "") for text, field, form, _ in fields)


def _spelt(fact: Any, form: str) -> str:
    kind, _, name = form.partition(" ")
    if kind == "count":
        return plural(fact, name)
    if kind == "phrase":
        return _phrase(fact["phrase"], fact)
    if kind == "each":
        return listed(_phrase(name, each) for each in fact)
    if isinstance(fact, list | tuple):
        return listed(_spelt(each, form) for each in fact)
    if kind == "quoted":
        return quoted(fact)
    return show(fact) if isinstance(fact, Fraction) else str(fact)
