"""The prizes, categories, clubs and series tabs."""

import tomllib

import pytest
from playwright.sync_api import expect

import tiebreak
from tests.support.browser.driving import (
    SCREENS,
    as_file,
    assert_accessible,
    open_example,
    open_text,
    opened,
    settled,
    show,
    use_screen,
)
from tests.support.browser.workbench import money_of
from tests.support.cases import EXAMPLES
from tests.support.giving import FUND, JUNE, MAY


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_text("utf-8")


def type_across(page, *texts):
    for text in texts:
        page.keyboard.type(text)
        page.keyboard.press("Tab")


def test_a_fund_is_built_by_keyboard_and_saved_with_the_event(page):
    open_example(page, "open.trf", "prizes")
    money_of(page, 0).focus()
    type_across(page, "500", "Trophy", "300")
    expect(page.locator(".read-out tbody tr").last).to_contain_text("Moreau, Cleo")
    page.get_by_role("button", name="Rating band").press("Enter")
    expect(money_of(page, 1)).to_be_focused()
    type_across(page, "40", *[""] * 6, "1700")  # on through the places to "Rated from", while the list is redrawn
    expect(page.locator(".read-out tbody tr").first).to_contain_text("Brennan, Hugh")
    page.get_by_label("Why did a player").select_option(label="Vasquez, Julio")
    expect(page.locator(".enquiry p")).to_contain_text("Not eligible")
    assert "Brennan" in downloaded(page, page.locator("#prizes-csv"))
    page.get_by_text("The fund as a file").click()
    fund = tomllib.loads(downloaded(page, page.locator("#fund-download")))
    assert fund["category"][0] == {"name": "Open", "money": [500, 300], "items": ["Trophy"]}
    saved = tiebreak.read(downloaded(page, page.get_by_role("button", name="Save", exact=True)).encode())
    assert tomllib.loads(saved.fund) == fund


def test_a_mistake_holds_the_list_back_and_outlives_a_reload(page):
    open_example(page, "open.trf", "prizes")
    for line in ("500", "1,000"):
        money_of(page, 0).fill(line)
        money_of(page, 0).press("Tab")
        settled(page)
    expect(money_of(page, 0)).to_have_attribute("aria-invalid", "true")
    settled(page)
    page.reload()
    opened(page)
    expect(money_of(page, 0)).to_have_value("1,000")
    expect(page.locator(".held-back")).to_be_visible()
    expect(page.locator(".read-out")).to_be_hidden()
    money_of(page, 0).fill("1000")
    money_of(page, 0).press("Tab")
    expect(page.locator(".read-out")).to_contain_text("1000")
    expect(page.locator(".held-back")).to_be_hidden()


def test_a_fund_is_opened_and_edited_as_text(page):
    open_example(page, "open.trf", "prizes")
    page.get_by_text("The fund as a file").click()
    page.locator("#fund-file").set_input_files(as_file("fund.toml", FUND))
    expect(money_of(page, 0)).to_have_value("300")
    page.locator("#fund-text").fill(FUND.decode().replace("money", "cash"))
    page.keyboard.press("Tab")
    expect(page.locator("#fund-text-mistake")).to_contain_text("cash")
    page.locator("#fund-text").fill(FUND.decode().replace("300", "400"))
    page.keyboard.press("Tab")
    expect(money_of(page, 0)).to_have_value("400")
    expect(page.locator(".read-out")).to_contain_text("350")


def test_a_list_of_players_brings_clubs_and_categories(page):
    open_example(page, "open.trf", "clubs")
    page.get_by_label("Attach a list of players").set_input_files(EXAMPLES / "open-players.csv")
    expect(page.locator(".giving tbody tr")).to_have_count(3)
    show(page, "categories")
    form = page.locator("[data-asks=categories]")
    form.locator("[name=age]").select_option("age_under=12")
    form.get_by_role("checkbox", name="Born").check()
    expect(page.locator(".giving tbody tr").first).to_contain_text("2014")
    settled(page)
    page.reload()
    expect(form.locator("[name=age]")).to_have_value("age_under=12")
    expect(form.get_by_role("checkbox", name="Born")).to_be_checked()


def test_a_series_is_put_together_and_outlives_a_reload(page):
    open_text(page, JUNE, name="june.csv")
    open_text(page, MAY, "series", name="may.csv")
    page.get_by_label("Add a recent event").select_option(index=1)
    page.get_by_role("button", name="Yes, the same").click()
    settled(page)
    page.get_by_label("Add files").set_input_files([as_file("april.csv", MAY), as_file("notes.txt", "nonsense")])
    page.get_by_role("button", name="Remove notes.txt").click()
    expect(page.locator(".season li")).to_have_count(3)
    page.get_by_role("button", name="Move april.csv earlier").click()
    settled(page)
    page.reload()
    expect(page.locator(".season li")).to_contain_text(["may.csv", "april.csv", "june"])
    expect(page.locator(".giving table").first.locator("tbody tr")).to_have_count(3)


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_example_is_accessible(page, width, scheme):
    use_screen(page, width, scheme)
    open_example(page, "prize-giving.tiebreak")
    for tab in ("prizes", "categories", "clubs", "series"):
        show(page, tab)
        expect(page.locator(".giving table").first).to_be_visible()
        assert_accessible(page)


@pytest.mark.parametrize("way", ["download", "print button", "print keys"])
@pytest.mark.parametrize(("tab", "box"), [("clubs", "best"), ("series", "points")])
def test_what_is_typed_and_not_yet_entered_is_downloaded_and_printed(page, tab, box, way):
    """Ada won with 3 points, and her club has 5. Her score alone counts, or first place is worth 77."""
    results = "Rank,Name,Club,Points\n1,Ada,North,3\n2,Bram,North,2\n3,Cleo,South,1\n"
    typed, figure = ("1", "3") if tab == "clubs" else ("77, 50", "77")
    open_text(page, results, tab)
    page.evaluate(
        "() => { window.print = () => (window.onPaper = document.querySelector('.giving tbody tr').innerText) }"
    )
    page.locator(f"[data-asks={tab}] [name={box}]").press_sequentially(typed)
    if way == "download":
        first = downloaded(page, page.locator(f"#{tab}-csv")).splitlines()[1].split(",")
    else:
        page.locator(f"#{tab}-print").click() if way == "print button" else page.keyboard.press("Control+p")
        first = page.wait_for_function("() => window.onPaper").json_value().split()
    assert figure in first and "5" not in first
