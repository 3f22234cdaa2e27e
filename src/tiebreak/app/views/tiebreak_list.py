"""The box in which tie-breaks are added to the list."""

from tiebreak.app.page_event import Page
from tiebreak.app.tournament import View
from tiebreak.ranking.preparation import rulebook_of
from tiebreak.tiebreaks import descriptors


class ListForm(Page):
    codes: str = ""  # the list as it stands
    typed: str


def with_typed(form: ListForm) -> View:
    """One tie-break goes to the end of the list, and several are the whole list."""
    section = form.own(form.kept or form.as_read)
    family = rulebook_of(section, section.settings)[0].family
    typed = [each.code for each in descriptors.parse_list(form.typed, family)]
    earlier = [code for code in form.codes.split(",") if code and code not in typed] if len(typed) == 1 else []
    return {"codes": [*earlier, *typed]}
