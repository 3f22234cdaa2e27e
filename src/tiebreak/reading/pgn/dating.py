"""When the event began. A date such as `2019.??.??` is no day, but it still selects the FIDE edition."""

import re
from calendar import monthrange
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from tiebreak.event.section import Section
from tiebreak.messages.notices import note, question
from tiebreak.reading.dates import possible_days, start_date
from tiebreak.reading.pgn.tags import Tags
from tiebreak.rulebooks.fide import in_force

_PARTIAL = re.compile(r"([12][0-9]{3})(?:[./-](?:(0?[1-9]|1[0-2])|\?\??|00))?(?:[./-](?:\?\??|00))?")


def dated(event: Section, games: Sequence[Tags]) -> Section:
    """`event` starts on the day of its first game, if any game has one."""
    stated = games[0].get("eventdate", "")
    begins, notices = start_date("" if "?" in stated or _PARTIAL.fullmatch(stated) else stated, "")
    event = replace(event, start_date=begins or event.start_date, notices=(*event.notices, *notices))
    if event.start_date:
        return event
    texts = {stated, *(game.get("date", "") for game in games)}
    spans = [(*_span(found), text) for text in texts if (found := _PARTIAL.fullmatch(text))]
    if not spans:
        days = [day for text in {game.get("utcdate", "") for game in games} for day in possible_days(text)[:1]]
        return replace(event, start_date=min(days, default=None))
    last, first, text = min((last, first, text) for first, last, text in spans)
    taken = in_force(first + (last - first) / 2).name
    editions = dict.fromkeys([taken, in_force(first).name, in_force(last).name])
    if len(editions) == 1:
        notice = note("pgn-partial-date", text=text, edition=taken).set_by("rules")
    else:
        notice = question("pgn-date-spans-editions", text=text, edition=taken).set_by("rules", *editions)
    return replace(event, declared=event.declared._replace(rules=taken), notices=(*event.notices, notice))


def _span(found: re.Match[str]) -> tuple[date, date]:
    year = int(found[1])
    first, last = (int(found[2]), int(found[2])) if found[2] else (1, 12)
    return date(year, first, 1), date(year, last, monthrange(year, last)[1])
