"""A prize list as spreadsheets."""

from collections.abc import Mapping

from tiebreak.messages.figures import Number, fixed
from tiebreak.messages.wording import SettingNamer
from tiebreak.prize_giving.awards import Award, Prizes, Unawarded
from tiebreak.ranking.basis import json_number
from tiebreak.reports.document import SIGNATURE_LINE, Report
from tiebreak.reports.prizes import balance, calls, decimals, prizes_outline
from tiebreak.writers.spreadsheets import Column, Value, Worksheet

_CSV_COLUMNS = (
    *("List", "Category", "Place", "Rank", "ID", "Name", "Points"),
    *("Prize", "To pay", "Currency", "Items", "Signature", "Explanation"),
)
_PROSE_WIDTH = 100  # characters: a column of sentences that still fits across a page

Record = dict[str, Value]


def _lists(prizes: Prizes, report: Report) -> dict[str, list[Record]]:
    """By name, the lists that have rows. Only payments are under "To pay", so that column adds up to what is paid."""
    places = decimals(prizes)

    def money(value: Number) -> Value:
        return (float if places else int)(fixed(value, places)) if value else None

    def of(row: Award | Unawarded) -> Record:
        return {"Section": row.section} if prizes.sections else {}

    read_out: list[Record] = [
        {
            **of(call.award),
            "Category": call.category,
            "Place": call.place_shown,
            "Name": call.award.name,
            "Points": json_number(call.award.points),
            "Prize": money(call.money),
            "Currency": prizes.currency if call.money else None,
            "Items": ", ".join(call.items),
        }
        for call in calls(prizes)
    ]
    payments: list[Record] = [
        {
            **of(award),
            "Rank": award.rank,
            "ID": award.id if award.id != award.name else None,
            "Name": award.name,
            "To pay": money(award.money),
            "Currency": prizes.currency if award.money else None,
            "Items": ", ".join(award.items),
            "Signature": SIGNATURE_LINE,
        }
        for award in prizes.awards
        if award.money
    ]
    unawarded: list[Record] = [
        {**of(each), "Category": each.category, "Prize": money(each.money) or each.prize, "Explanation": each.reason}
        for each in prizes.unawarded
    ]
    reasons: list[Record] = [
        {
            **(of(each) if isinstance(each, Award) else {}),
            "Rank": each.rank,
            "Name": each.name,
            "Explanation": each.explanation,
        }
        for each in ([prizes.player] if prizes.player else prizes.awards)
    ]
    notes: list[Record] = [{"Explanation": line} for line in _notes(prizes, report)]
    lists = {"Read out": read_out, "Payments": payments, "Not awarded": unawarded, "Reasons": reasons, "Notes": notes}
    return {name: records for name, records in lists.items() if records}


def _notes(prizes: Prizes, report: Report) -> list[str]:
    return [
        report.heading,
        *report.doubts(),
        *report.basis_with_notes(),
        balance(prizes),
        *(each.text for each in report.foot()),
    ]


def csv_columns(prizes: Prizes, named: SettingNamer) -> list[Column]:
    """One heading row, then the lists one after another, with the list's name in the first column."""
    lists = _lists(prizes, prizes_outline(prizes)._replace(named=named))
    rows = [{"List": name, **record} for name, records in lists.items() for record in records]
    headings = (*_CSV_COLUMNS, "Section") if any("Section" in row for row in rows) else _CSV_COLUMNS
    return [(heading, [row.get(heading) for row in rows]) for heading in headings]


def sheets(prizes: Prizes, named: SettingNamer) -> list[Worksheet]:
    report, money = prizes_outline(prizes)._replace(named=named), {"num_format": fixed(0, decimals(prizes))}
    styles: dict[str, Mapping[str, object]] = {"Prize": money, "To pay": money, "Explanation": {"text_wrap": True}}
    warned = "There are warnings: read the sheet Notes before paying." if report.doubts() else ""
    return [
        Worksheet(
            name,
            [(heading, [record[heading] for record in records]) for heading in records[0]],
            lambda heading, _: styles.get(heading),
            {"Explanation": _PROSE_WIDTH},
            footer="" if name == "Notes" else warned,
        )
        for name, records in _lists(prizes, report).items()
    ]
