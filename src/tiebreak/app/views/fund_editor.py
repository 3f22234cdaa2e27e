"""The form that builds a prize fund. The fund itself is one thing, its TOML text, which the page keeps in the event."""

from typing import NamedTuple

from pydantic import Json

from tiebreak.app.forms import File, Form
from tiebreak.app.rendering import render
from tiebreak.app.tournament import View
from tiebreak.app.views.fund_draft import (
    Checked,
    Draft,
    Typed,
    checked,
    controls_of,
    draft_from_controls,
    draft_from_fund,
)
from tiebreak.messages.errors import TiebreakError
from tiebreak.prize_giving.fund_file import read_fund
from tiebreak.reading.text import decode

_LONGEST_DRAFT = 500_000  # characters: the longest fund, with the names of its controls


class Preset(NamedTuple):
    label: str
    typed: Typed  # `needs` has the conditions of which one must be filled in


PRESETS = {
    "woman": Preset("Best woman", {"sex": "f"}),
    "junior": Preset("Under 12", {"age_under": "12", "needs": "age_under"}),
    "senior": Preset("Seniors", {"age_from": "50", "needs": "age_from"}),
    "rating": Preset("Rating band", {"rating_below": "1800", "needs": "rating_from rating_below"}),
    "unrated": Preset("Unrated", {"unrated": "only"}),
    "club": Preset("Club", {"needs": "club"}),
    "performance": Preset("Best for their rating", {"name": "Best performance", "performance": "true"}),
    "other": Preset("Other", {}),
}


class FundForm(Form):
    fund: File | None = None  # to be shown
    typed: Json[dict[str, str]] | None = None  # or else the form's controls, by name
    add: str | None = None  # a preset
    remove: int | None = None  # the position of a category
    earlier: int | None = None

    model_config = Form.model_config | {"str_max_length": _LONGEST_DRAFT}


def fund_editor(form: FundForm) -> View:
    """The form as `html`. Where there is no mistake, `text` is the fund for the event to keep."""
    if form.typed is not None:
        draft = _rearranged(draft_from_controls(form.typed), form)
        return _drawn(draft, checked(draft))
    text = ""
    draft = Draft({}, [{"prizes": ""}])
    if form.fund:
        try:
            text = decode(form.fund.content(), None)
            draft = draft_from_fund(read_fund(text))
        except TiebreakError as error:
            return {"html": "", "text": text, "mistakes": {"text": str(error)}}
    return _drawn(draft, checked(draft)) | {"text": text}


def _rearranged(draft: Draft, form: FundForm) -> Draft:
    categories = [each for at, each in enumerate(draft.categories) if at != form.remove]
    if form.add in PRESETS:
        categories.append({"prizes": "", **PRESETS[form.add].typed})
    if form.earlier and 0 < form.earlier < len(categories):
        categories.insert(form.earlier - 1, categories.pop(form.earlier))
    return draft._replace(categories=categories)


def _drawn(draft: Draft, result: Checked) -> View:
    typed = controls_of(draft)
    html = render("fund", draft=draft, typed=typed, result=result, presets=PRESETS)
    return {"html": html, "typed": typed, "text": result.text, "mistakes": result.mistakes, "remarks": result.remarks}
