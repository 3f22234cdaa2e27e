"""How a file was read, laid out."""

from tiebreak.event.inspection import Inspection
from tiebreak.messages.words import plural
from tiebreak.reports.document import Block, Heading, Report, Table, Text, in_sections, table

_MOST_LEFT_OUT = 100
_LONGEST_TEXT = 90  # characters, so that a row fits a terminal
_KEY = (
    "A choice is proved by the checks, labelled by a heading, given by you, or guessed. A column can be given "
    "another role, and any text in the file another meaning."
)


def inspection_report(inspection: Inspection) -> Report:
    if inspection.sections:
        each_one = {each.event: inspection_report(each._replace(events=())) for each in inspection.sections}
        return in_sections("how the event was read", "", each_one)
    size = [plural(inspection.players, "player"), plural(inspection.rounds, "round"), plural(inspection.games, "game")]
    found = "The file is refused, and this is the nearest plan." if inspection.error else f"{', '.join(size)}."
    blocks: list[Block] = [Text(found, "lead")]
    if len(inspection.events) > 1:
        events = [[str(number), name or "unnamed"] for number, name in enumerate(inspection.events, 1)]
        blocks.append(Table(["Event", "Name"], "rl", events))
    if len(inspection.tables) > 1:
        blocks.append(
            Table(["Table", "Where"], "rl", [[str(at), each] for at, each in enumerate(inspection.tables, 1)])
        )
    if columns := inspection.columns:
        cells = [
            ("Column", "r", [str(each.number) for each in columns]),
            ("Heading", "l", [each.heading for each in columns]),
            ("Role", "l", [each.role for each in columns]),
            ("How", "l", [each.how for each in columns]),
            ("Starts with", "l", [" | ".join(each.sample) for each in columns]),
        ]
        blocks.append(table(cells))
    if inspection.marks:
        marks = [[each.text, each.meaning or "?", each.how, str(each.cells)] for each in inspection.marks]
        blocks.append(Table(["Mark", "Means", "How", "Cells"], "lllr", marks))
    if inspection.choices:
        choices = [[each.what, each.how, each.value] for each in inspection.choices]
        blocks += [Heading("Other choices"), Table(["Choice", "How", "Taken as"], "lll", choices)]
    if inspection.left_out:
        shown = [[each.place, each.text[:_LONGEST_TEXT]] for each in inspection.left_out[:_MOST_LEFT_OUT]]
        blocks += [Heading("Left out"), Table(["Place", "Text"], "ll", shown)]
        if more := len(inspection.left_out) - len(shown):
            blocks.append(Text(f"And {more:,} more, which the JSON lists.", "note"))
    basis = f"Format: {inspection.format}. Layout: {inspection.layout}."
    return Report("how the file was read", [basis], [*blocks, Text(_KEY, "note")], inspection.notices, inspection.event)
