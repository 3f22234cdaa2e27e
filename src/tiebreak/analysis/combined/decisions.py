"""Which of several events the arbiter's words are about."""

from collections.abc import Sequence
from typing import Any

from tiebreak.analysis.combined.spellings import spelling
from tiebreak.model.errors import OptionError, quoted
from tiebreak.model.tournament import Tournament

_ONE_EVENT = "Save that event with it, using tiebreak save, or pick the event with --event."


def options_for_each(events: Sequence[Tournament], options: dict[str, Any]) -> list[dict[str, Any]]:
    """A number is somebody else in each event, so only a full name says who is meant."""
    if len(events) == 1:
        return [options]
    for setting in ("correct", "withdrawn", "playoff"):
        if options.get(setting):
            raise OptionError(f"--{setting} is about one event, and here are several. {_ONE_EVENT}", setting)
    shared = {name: value for name, value in options.items() if name not in ("exclude", "penalty")}
    each = [dict(shared) for _ in events]
    for setting in ("exclude", "penalty"):
        given = options.get(setting) or ()
        for text in [given] if isinstance(given, str) else given:
            name = text.rpartition("=")[0] if setting == "penalty" else str(text)
            wanted = spelling(name)
            found = [at for at, event in enumerate(events) if any(spelling(p.name) == wanted for p in event.players)]
            if not found:
                raise OptionError(f"No event has a player for {quoted(text)}. Give the full name.", setting)
            if setting == "penalty" and len(found) > 1:
                raise OptionError(
                    f"{quoted(name)} plays in several events. A penalty is for one. {_ONE_EVENT}", setting
                )
            for at in found:
                each[at].setdefault(setting, []).append(text)
    return each
