"""Start dates in the spellings that files use. A date matters because it selects the FIDE edition."""

import re
from contextlib import suppress
from datetime import date

from tiebreak.model.errors import quoted
from tiebreak.rulebooks.fide import in_force

_MONTHS = (
    "jan|ene|gen feb|fév|fev mar|mär|mrt apr|avr|abr may|mai|mei|mag jun|juin|giu "
    "jul|juil|lug aug|aoû|ago sep|set oct|okt|ott|out nov dec|dez|déc|dic"
)


def readings(text: str) -> list[date]:
    """Each day that the text could mean, the likeliest first."""
    return list(dict.fromkeys(_by_order(text).values()))


def _by_order(text: str) -> dict[str, date]:
    text = re.sub(r"[T ]\d{1,2}:\d\d.*", "", text[:80]).lower()
    numbers = re.findall(r"[0-9]+", text)[:3]
    if len(numbers) == 1 and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    named = [month for month, names in enumerate(_MONTHS.split(), 1) if re.search(rf"\b(?:{names})", text)]
    if named and len(numbers) >= 2:
        numbers = (
            [numbers[-1], str(named[-1]), numbers[0]]
            if len(numbers[0]) < 4
            else [numbers[0], str(named[0]), numbers[1]]
        )
        orders = ["ymd"]
    elif len(numbers) == 3:
        orders = ["ymd"] if len(numbers[0]) == 4 else ["dmy", "mdy"] if len(numbers[2]) == 4 else ["ymd", "dmy", "mdy"]
    else:
        return {}
    days = {}
    for order in orders:
        year, month, day = (int(numbers[order.index(part)]) for part in "ymd")
        with suppress(ValueError, OverflowError):
            days[order] = date(year + (2000 if year < 70 else 1900 if year < 100 else 0), month, day)
    return days


def start_date(start: str, end: str, warnings: list[str]) -> date | None:
    """The start date, with a warning if it is unreadable or a second reading would change the edition."""
    if not start.strip("?./- "):
        return None
    days = readings(start)
    if not days:
        warnings.append(f"The start date {quoted(start)} cannot be read, so it does not select the rules; use --rules.")
        return None
    ends = _by_order(end)  # the end date is written the same way, and often settles which way that is
    days = [day for order, day in _by_order(start).items() if order in ends and ends[order] >= day] or days
    if other := next((day for day in days if in_force(day) is not in_force(days[0])), None):
        warnings.append(
            f"The start date {quoted(start)} is ambiguous. It is read as {days[0]} ({in_force(days[0]).name}); "
            f"if it means {other}, use --rules {in_force(other).name}."
        )
    return days[0]
