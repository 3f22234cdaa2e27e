"""Teaching a table on the page. The events are invented."""

from playwright.sync_api import expect

from tests.support.browser.driving import assert_accessible, names, open_text, settled, show, use_screen
from tests.support.browser.workbench import button

WEEK_1 = "Peg\tWho\tGo 1\tGo 2\n1\tMia\t✓2\t~3\n2\tNoah\t✗1\t✓4\n3\tOli\t✓4\t~1\n4\tLiam\t✗3\t✗2\n"
WEEK_2 = "Peg\tWho\tGo 1\n1\tZara\t✗2\n2\tEthan\t✓1\n3\tJo\t~4\n4\tKai\t~3\n"


def test_marks_are_taught_once_and_offered_for_next_weeks_file(page):
    use_screen(page, 360, "dark")
    open_text(page, WEEK_1, "reading")
    page.get_by_label("What ✓ means").select_option(label="A win")
    expect(page.locator("#first-games li").first).to_have_text("Round 1: Mia – Noah 1-0")
    page.get_by_label("What ~ means").select_option(label="A draw")
    assert_accessible(page)
    with page.expect_download() as download:
        button(page, "Save as a recipe").click()
    assert '"✗" = "loss"' in download.value.path().read_text("utf-8")

    open_text(page, WEEK_2)
    button(page, "Read this one in the same way").click()
    expect(names(page)).to_have_text(["Ethan", "Jo", "Kai", "Zara"])
    page.reload()
    expect(names(page)).to_have_count(4)


def test_a_table_its_layout_and_its_columns_are_picked(page):
    open_text(
        page,
        "Round;White;Black;Result\n1;Ann;Bob;1-0\n1;Cy;Di;0-1\n\nLadder\nAa;Name;Rating;Cc\nx;Ed;900;7\ny;Flo;800;9\n",
        "reading",
    )
    page.locator("#which-table").select_option("2")
    settled(page)
    page.locator("#which-layout").select_option("standings")
    settled(page)
    page.locator("#column-4").select_option("total=Cc")
    settled(page)
    show(page, "standings")
    expect(names(page)).to_have_text(["Flo", "Ed"])
