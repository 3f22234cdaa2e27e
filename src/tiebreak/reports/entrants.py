"""An event's entrants."""

from tiebreak.event.event import Event
from tiebreak.event.section import Section
from tiebreak.reports.document import Report, in_sections, table


def entrants_report(event: Event) -> Report:
    if len(event.sections) == 1:
        return _of_section(event.sections[0])
    return in_sections("entrants", event.name, {each.label: _of_section(each) for each in event.sections})


def _of_section(section: Section) -> Report:
    players = section.players
    columns = [
        ("Id", "r", [each.id if each.id != each.name else "" for each in players]),
        ("Team" if section.teams else "Name", "l", [each.name for each in players]),
        ("Rating", "r", [str(each.rating or "") for each in players]),
        ("Club", "l", [each.club for each in players]),
    ]
    return Report("entrants", [f"{section.size_in_words}."], [table(columns)], section.notices, section.name)
