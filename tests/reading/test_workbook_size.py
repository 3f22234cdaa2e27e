"""A workbook with more rows than the games allowed is refused before it is loaded."""

import pytest

import tiebreak
from tests.support import tables
from tiebreak.messages import limits
from tiebreak.reading.containers import workbook

GAME = ["1", "Ann", "Bob", "1-0"]


@pytest.mark.parametrize("saved_as", [tables.as_xlsx, tables.as_ods])
def test_too_many_rows(monkeypatch, saved_as):
    monkeypatch.setattr(limits, "GAMES", 5)
    assert len(workbook.workbook_grids(saved_as([GAME] * 6))[0].rows) == 6
    monkeypatch.delattr(workbook, "CalamineWorkbook")
    with pytest.raises(tiebreak.LimitError, match="Too many games"):
        workbook.workbook_grids(saved_as([GAME] * 7))


def test_rows_that_are_only_formatted_do_not_count(monkeypatch):
    monkeypatch.setattr(limits, "GAMES", 5)
    filled = '<table:table-cell office:value-type="string"><text:p>Ann</text:p></table:table-cell>'
    cells = [filled] + ['<table:table-cell table:style-name="ce1"/>'] * 2_000
    rows = "".join(f"<table:table-row>{cell}</table:table-row>" for cell in cells)
    assert len(workbook.workbook_grids(tables.ods_of(rows))[0].rows) == 1
