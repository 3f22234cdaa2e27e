"""The results page and the sheets, as they are downloaded and then read."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import SCREENS, assert_accessible, open_example, printed, settled, use_screen


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.suggested_filename, download.value.path().read_text("utf-8")


def results_page(page):
    open_example(page, "open.trf")
    page.locator("#downloads summary").click()
    name, html = downloaded(page, page.get_by_role("button", name="Results page with explanations"))
    assert name.endswith(" results.html")
    return html


def reading(context, html):
    """As a club's site would serve it."""
    reader = context.new_page()
    reader.route("**/results.html", lambda route: route.fulfill(body=html, content_type="text/html"))
    reader.goto("/results.html")
    return reader


def test_a_name_opens_its_card_by_keyboard_with_no_script(page, browser, site):
    html = results_page(page)
    with browser.new_context(base_url=site, java_script_enabled=False) as context:
        reader = reading(context, html)
        name = reader.get_by_role("link", name="Okafor, Adaeze", exact=True)
        expect(reader.locator("section:visible")).to_have_count(0)
        name.press("Enter")
        expect(reader.locator("section:visible h2")).to_have_text("Okafor, Adaeze")
        expect(reader.locator("#standings")).to_be_hidden()
        sheet = " ".join(printed(reader))
        assert "Rating" not in sheet
        assert "Rules: fide-2026" in sheet
        assert "Okafor, Adaeze (1) is in place 2." in sheet
        reader.keyboard.press("Tab")
        reader.keyboard.press("Enter")
        expect(name).to_be_focused()


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_results_page_is_accessible(page, width, scheme):
    reader = reading(page.context, results_page(page))
    use_screen(reader, width, scheme)
    assert_accessible(reader)
    reader.get_by_role("link", name="Okafor, Adaeze").click()
    reader.get_by_role("link", name="Moreau, Cleo (3)").click()
    expect(reader.locator("section:visible h2")).to_have_text("Moreau, Cleo")
    assert_accessible(reader)


@pytest.mark.parametrize(
    ("example", "tab", "answer"),
    [
        ("published.csv", "audit", "1 difference found"),
        ("open.trf", "compare", "Every place"),
        ("last-round.trf", "whatif", "Chance"),
    ],
)
def test_a_tab_downloads_its_sheet(page, example, tab, answer):
    open_example(page, example, tab)
    name, text = downloaded(page, page.get_by_role("button", name="Markdown"))
    assert name.endswith(".md")
    assert answer in text
    reader = reading(page.context, downloaded(page, page.get_by_role("button", name="Page to print"))[1])
    use_screen(reader, 360, "light")
    assert_accessible(reader)
    assert answer in " ".join(printed(reader))


def test_a_reopened_round_is_on_its_sheet(page):
    open_example(page, "open.trf", "whatif")
    page.locator("#reopen").click()
    settled(page)
    assert "open games" in downloaded(page, page.get_by_role("button", name="Markdown"))[1]


def test_the_dialog_downloads_the_explanation_that_it_shows(page):
    open_example(page, "open.trf")
    for player in ("Okafor, Adaeze", "Moreau, Cleo"):
        page.get_by_label(f"Compare {player}").check()
    name, html = downloaded(page, page.locator("#why").get_by_role("button", name="Page to print"))
    assert name.endswith(" explanation Moreau, Cleo and Okafor, Adaeze.html")
    assert "Moreau, Cleo is ahead of Okafor, Adaeze." in html
    assert_accessible(page)


def test_a_phone_shows_the_points_and_the_first_tiebreak_without_scrolling(page):
    reader = reading(page.context, results_page(page))
    expect(reader.get_by_role("columnheader", name="Rating")).to_be_visible()
    use_screen(reader, 360, "light")
    expect(reader.get_by_role("columnheader", name="BH/C1")).to_be_in_viewport(ratio=1)
