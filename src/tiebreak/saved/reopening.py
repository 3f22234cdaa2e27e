"""Reading a saved event's file again, and checking that it is read as it was."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tiebreak.event.record import Record
from tiebreak.event.section import Section
from tiebreak.messages.notices import Notice, in_order, warning
from tiebreak.reading.files import naming
from tiebreak.reading.formats import inspection_of
from tiebreak.saved.document import Plan, opened
from tiebreak.saved.merging import merged


def reopened(given: Record, read: Callable[[Record], Section]) -> Section:
    """`given` holds the saved file, and the reading options that were given beside it."""
    with naming(given.name):
        saved, plan = opened(given.content)
        reading = merged(saved.reading, given.reading)
        record = saved._replace(reading=reading, paths=given.paths)
        if given.players:
            record = record._replace(players=given.players)
        event = read(record)
    if reading != saved.reading or given.players:
        return event  # the user asked for another reading
    now = Plan.model_validate(inspection_of(event).as_json())
    return replace(event, notices=in_order([*event.notices, *_differences(plan, now)]))


def _differences(then: Plan, now: Plan) -> list[Notice]:
    before, after = _facts(then), _facts(now)
    changes = [
        {"what": what, "then": before[what], "now": after[what]}
        for what in before
        if what in after and before[what] != after[what]
    ]
    return [warning("saved-reading-differs", changes=changes).set_by("column")] if changes else []


def _facts(plan: Plan) -> dict[str, Any]:
    counts = {f"the number of {what}": getattr(plan, what) for what in ("players", "rounds", "games")}
    roles = {f"column {column.get('number')}": column.get("role") for column in plan.columns}
    choices: dict[str, list[str]] = {}
    for choice in plan.choices:
        choices.setdefault(f"the choice of {choice.get('what')}", []).append(choice.get("value", ""))
    return {"the event": plan.event} | counts | roles | choices
