"""A prize list in each format."""

import io

from tiebreak.messages.errors import choose
from tiebreak.messages.figures import Number, fixed
from tiebreak.messages.wording import SettingNamer, as_flag
from tiebreak.prize_giving.awards import Prizes
from tiebreak.ranking.basis import json_number
from tiebreak.reports.document import Report
from tiebreak.reports.prizes import SIGNATURE_LINE, balance, calls, decimals, prizes_outline, prizes_report
from tiebreak.writers import markup
from tiebreak.writers.sheets import FORMATS, Value, columns_as_csv, write_cell

_CSV_COLUMNS = (
    *("List", "Category", "Place", "Rank", "ID", "Name", "Points"),
    *("Prize", "To pay", "Currency", "Items", "Signature", "Explanation"),
)
_PROSE_WIDTH = 100  # characters: a column of sentences that still fits across a page
_SIGNING_HEIGHT = 28  # points: room for a pen

Record = dict[str, Value]


def written(prizes: Prizes, format_: str, named: SettingNamer = as_flag) -> bytes:
    format_ = choose(format_, FORMATS, "format")
    if format_ == "json":
        return markup.as_json(prizes.as_json())
    if format_ in ("csv", "xlsx"):
        outline = prizes_outline(prizes)._replace(named=named)
        return _as_csv(prizes, outline) if format_ == "csv" else _as_xlsx(prizes, outline)
    return markup.report_as(prizes_report(prizes)._replace(named=named), format_)


def _lists(prizes: Prizes, report: Report) -> dict[str, list[Record]]:
    """By name, the lists that have rows. Only payments are under "To pay", so that column adds up to what is paid."""
    places = decimals(prizes)

    def money(value: Number) -> Value:
        return (float if places else int)(fixed(value, places)) if value else None

    read_out: list[Record] = [
        {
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
            "Rank": award.rank,
            "ID": award.id if award.id != award.name else None,
            "Name": award.name,
            "To pay": money(award.money),
            "Currency": prizes.currency if award.money else None,
            "Items": ", ".join(award.items),
            "Signature": SIGNATURE_LINE,
        }
        for award in prizes.awards
    ]
    unawarded: list[Record] = [
        {"Category": each.category, "Prize": money(each.money) or each.prize, "Explanation": each.reason}
        for each in prizes.unawarded
    ]
    reasons: list[Record] = [
        {"Rank": each.rank, "Name": each.name, "Explanation": each.explanation}
        for each in ([prizes.player] if prizes.player else prizes.awards)
    ]
    notes: list[Record] = [{"Explanation": line} for line in _notes(prizes, report)]
    lists = {"Read out": read_out, "Payments": payments, "Not awarded": unawarded, "Reasons": reasons, "Notes": notes}
    return {name: records for name, records in lists.items() if records}


def _notes(prizes: Prizes, report: Report) -> list[str]:
    return [report.heading, *report.doubts(), *report.basis_with_notes(), balance(prizes)]


def _as_csv(prizes: Prizes, report: Report) -> bytes:
    """One heading row, then the lists one after another, with the list's name in the first column."""
    rows = [{"List": name, **record} for name, records in _lists(prizes, report).items() for record in records]
    return columns_as_csv([(heading, [row.get(heading) for row in rows]) for heading in _CSV_COLUMNS])


def _as_xlsx(prizes: Prizes, report: Report) -> bytes:
    from xlsxwriter import Workbook

    data, places = io.BytesIO(), decimals(prizes)
    with Workbook(data, {"in_memory": True}) as book:
        bold, prose = book.add_format({"bold": True}), book.add_format({"text_wrap": True})
        money = book.add_format({"num_format": fixed(0, places)})
        styles = {"Prize": money, "To pay": money, "Explanation": prose}
        for name, records in _lists(prizes, report).items():
            sheet = book.add_worksheet(name)
            for at, heading in enumerate(records[0]):
                sheet.write_string(0, at, heading, bold)
                for number, record in enumerate(records, 1):
                    write_cell(sheet, number, at, record[heading], styles.get(heading))
            sheet.autofit()
            if "Explanation" in records[0]:
                sheet.set_column(len(records[0]) - 1, len(records[0]) - 1, _PROSE_WIDTH)
            if "Signature" in records[0]:
                sheet.set_default_row(_SIGNING_HEIGHT)
            if name != "Notes" and report.doubts():
                sheet.write_string(len(records) + 2, 0, "There are warnings: read the sheet Notes before paying.", bold)
            sheet.freeze_panes(1, 0)
            sheet.repeat_rows(0)
            sheet.fit_to_pages(1, 0)
    return data.getvalue()
