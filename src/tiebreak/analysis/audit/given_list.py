"""Holding the printed columns to a list that the user gave."""

from tiebreak.analysis.audit.hints import Hint
from tiebreak.analysis.audit.identify import OWN_WAY, Fit
from tiebreak.analysis.audit.readings import Printed, Reading
from tiebreak.analysis.standings import Ranked


def paired_with_list(fits: list[Fit], ranked: Ranked, notes: list[str]) -> list[Fit]:
    """Columns and tie-breaks pair in order if they are as many; otherwise each tie-break takes its best match."""
    book = ranked.prepared.book
    listed = [column for column in ranked.columns if column.step.tiebreak.code != "PTS" and not column.step.order]
    printed = [each for each in fits if not (each.readings and each.under(book).step.tiebreak.code == "PTS")]
    paired: dict[Printed, Fit] = {}
    for position, (step, values, *_) in enumerate(listed):
        checkable = bool(step.tiebreak.value) and any(value is not None for value in values.numbers())
        free = [each for each in printed if each.printed not in paired]
        if len(listed) == len(printed):
            free = [printed[position]]
        elif checkable:
            counts = {each.printed: int(each.printed.agrees(values).sum()) for each in free}
            free = [each for each in free if 2 * counts[each.printed] > len(each.printed.figures)]
            free.sort(key=lambda each: -counts[each.printed])
        else:
            free = [each for each in free if each.hint.tiebreak == step.tiebreak.code]
        if not free:
            notes.append(f"No printed column is {step.code}.")
        elif checkable:
            paired[free[0].printed] = free[0]._replace(readings=[Reading(step, book, values)], note="")
        else:
            note = OWN_WAY if step.tiebreak.group else f"{step.code} has no values in this event."
            paired[free[0].printed] = Fit(free[0].printed, Hint(step.code), [], note)
    unlisted = {each.printed: each._replace(readings=[], note="Not in the given list.") for each in printed}
    return [(unlisted | paired).get(each.printed, each) for each in fits]
