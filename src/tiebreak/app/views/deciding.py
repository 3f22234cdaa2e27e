"""What a choice in a dialog does to the event. It replaces any earlier decision on the same game, player or tie."""

from typing import Any, Literal

from pydantic import Field

import tiebreak
from tiebreak.app import forms
from tiebreak.app.tournament import View
from tiebreak.app.views.decision_list import subject_of
from tiebreak.event.corrected_results import corrected
from tiebreak.event.decisions import CORRECT, PENALTY
from tiebreak.event.numbers import parse_count, parse_number
from tiebreak.event.section import Section
from tiebreak.messages.errors import OptionError
from tiebreak.ranking.decided import read_penalty
from tiebreak.ranking.play_offs import playoffs, with_later_playoffs


class DecideForm(forms.RankingForm):
    decision: Literal["correct", "penalty", "bonus", "exclude", "withdrawn", "playoff", "lots"]
    subject: str = ""  # a game or a player
    value: str = ""  # a result, points, or the seed of the lots
    score: str = ""  # which of a team's two scores a penalty comes off
    order: list[str] = Field([])


def decide(form: DecideForm) -> View:
    """The fields of the event that change. A decision under which it cannot be ranked is refused."""
    event = form.read()
    changes = _changes(event, form)
    tiebreak.standings(event, **form.options() | changes)
    return {"changes": {field: value if isinstance(value, list) else str(value) for field, value in changes.items()}}


def _changes(event: Section, form: DecideForm) -> dict[str, Any]:
    if form.decision == "lots":
        seed = parse_count(form.value)
        if seed is None:
            raise OptionError("Give a whole number to draw the lots from.", "value")
        return {"lots": seed}
    if form.decision == "playoff":
        return {"playoff": _playoffs(event, form)}
    if form.decision == CORRECT:
        return {CORRECT: _corrections(event, form)}
    if form.decision in (PENALTY, "bonus"):
        return {PENALTY: _penalties(event, form)}
    return {form.decision: [*_others(event, form, form.decision, form.subject), form.subject]}


def _others(event: Section, form: DecideForm, field: str, text: str) -> list[str]:
    subject = subject_of(event, field, text)
    return [each for each in getattr(form, field) if subject_of(event, field, each) != subject]


def _corrections(event: Section, form: DecideForm) -> list[str]:
    """To choose the file's own result takes the correction back."""
    text = f"{form.subject}={form.value.strip()}"
    decision, others = corrected(event, text)[1], _others(event, form, CORRECT, text)
    return others if decision.was == decision.now else [*others, text]


def _penalties(event: Section, form: DecideForm) -> list[str]:
    points = parse_number(form.value)
    if points is None or points <= 0:
        raise OptionError("Give the number of points, such as 1 or 0.5.", "value")
    sign = "-" if form.decision == "bonus" else ""
    text = f"{form.subject}={sign}{form.value.strip()}{form.score}"
    read_penalty(event, text)
    return [*_others(event, form, PENALTY, text), text]


def _playoffs(event: Section, form: DecideForm) -> list[str]:
    """One that settles an earlier round says so, or it would be taken for the last."""
    is_earlier = form.after_round is not None and form.after_round < event.rounds_played
    text = ">".join(form.order) + (f"@{form.after_round}" if is_earlier else "")
    return with_later_playoffs(event, playoffs(event, {"playoff": form.playoff}), [text])
