"""The public function `save`."""

import os
from typing import Any, cast

from tiebreak import api
from tiebreak.arguments import OF_READ, RANKING, checked, event_or_source
from tiebreak.event.section import Section
from tiebreak.messages.errors import OptionError
from tiebreak.prize_giving.fund import read_fund
from tiebreak.ranking.options import Options
from tiebreak.ranking.standings import Standings
from tiebreak.reading import files
from tiebreak.reading.files import Source
from tiebreak.reading.text import decode
from tiebreak.rulebooks import lookup
from tiebreak.saved.document import SavedEvent, written
from tiebreak.saved.merging import merged
from tiebreak.writers import saving


@checked((*RANKING, *OF_READ), event=event_or_source)
def save(
    event: Section | Source,
    output: str | os.PathLike[str] | None = None,
    *,
    fund: Source | None = None,
    **options: Any,
) -> SavedEvent:
    """An event's file together with everything that was said about it, written to `output` if that is given.

    `options` are those that rank an event and, where `event` is a source that is still to be read, those of `read`.
    """
    if not isinstance(event, Section):
        event = api.read(event, **{name: options.pop(name) for name in OF_READ if name in options})
    record = event.record
    if not record.content:
        raise OptionError("Only an event that was read from a file can be saved. Export this one as a TRF first.")
    inputs = (*record.paths, files.name_of(fund or b""), files.name_of(options.get("rules") or b""))
    options = dict(api._resolved(cast(Options, options)))
    if isinstance(options["rules"], str):
        options["rules"] = lookup.rulebook(options["rules"])
    # Ranking it shows an unknown player or code now, and not on the day of a protest.
    table = Standings(api._ranked(event, cast(Options, options)))
    record = record._replace(options=merged(record.options, options), fund=_fund_text(fund) or record.fund)
    with files.naming(event.source):
        result = written(record, api.inspect(event), table.notices)
    if output is not None:
        saving.save(output, result.content, inputs)
    return result


def _fund_text(fund: Source | None) -> str | None:
    if fund is None:
        return None
    with files.naming(files.name_of(fund) or "The fund"):
        text = decode(files.load(fund), None)
        read_fund(text)
    return text
