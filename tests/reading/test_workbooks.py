"""What an invented workbook holds besides plain cells: hidden sheets and errors."""

import io
import struct

import pytest
import xlsxwriter
import xlwt

import tiebreak
from tests.support.reading import refusal

HEADING = ["White", "Black", "Result"]
ROUND_1 = [HEADING, ["Ada", "Bo", "1-0"], ["Cy", "Di", "0-1"]]
ROUND_2 = [HEADING, ["Di", "Ada", "0-1"], ["Bo", "Cy", "1-0"]]
CROSSTABLE = [
    ["No", "Name", "R1", "R2"],
    ["1", "Ada", "2w1", "3b1"],
    ["2", "Bo", "1b0", "-1"],
    ["3", "Cy", "-1", "1w0"],
]
STANDINGS = [["Rank", "Name", "Points"], ["1", "Ada", "2"], ["2", "Bo", "1"]]


def xlsx(sheets, hidden):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
        book.get_worksheet_by_name(hidden).hide()
    return data.getvalue()


def xls(sheets, hidden=None):
    """A cell that is a function writes itself."""
    book, data = xlwt.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name == hidden)
        for at, row in enumerate(rows):
            for column, cell in enumerate(row):
                cell(sheet.row(at), column) if callable(cell) else sheet.write(at, column, cell)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("saved_as", [xlsx, xls])
@pytest.mark.parametrize(("first", "second"), [(ROUND_1, ROUND_2), ([], CROSSTABLE), ([], STANDINGS)])
def test_a_hidden_sheet_that_counts_is_named(saved_as, first, second):
    table = tiebreak.standings(tiebreak.read(saved_as({"Round 1": first, "Round 2": second}, hidden="Round 2")))
    assert (table[0].name, table[0].values["PTS"]) == ("Ada", 2)
    assert any("hidden sheet" in each and "'Round 2'" in each for each in table.warnings)


def test_a_hidden_sheet_without_results_is_not_mentioned():
    sheets = {"Round 1": ROUND_1, "Round 2": ROUND_2, "Lists": [["Oak School"], ["Elm School"]]}
    assert tiebreak.read(xlsx(sheets, hidden="Lists")).warnings == ()


@pytest.mark.parametrize(("code", "error"), [(0x2A, "#N/A"), (0x17, "#REF!")])
def test_an_error_in_an_xls_is_no_bye(code, error):
    def with_cell(cell):
        return xls({"Round 1": ROUND_1, "Round 2": [HEADING, ["Bo", cell, "1-0"], ["Di", "Ada", "0-1"]]})

    pasted = with_cell(lambda row, column: row.set_cell_error(column, code))
    # xlwt leaves a formula's result as an empty text, where Excel would store the error.
    empty_text, stored_error = struct.pack("<Q", 0xFFFF000000000003), bytes([2, 0, code, 0, 0, 0, 255, 255])
    computed = with_cell(lambda row, column: row.write(column, xlwt.Formula("NA()"))).replace(empty_text, stored_error)
    for content in (pasted, computed):
        assert "sheet 'Round 2', row 2" in refusal(content)
        assert f"'{error}'" in refusal(content)
