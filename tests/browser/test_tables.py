"""The standings, audit and comparison, driven in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SCREENS, assert_accessible, open_example, show, use_screen


def test_explanations(page):
    open_example(page, "open.trf")
    page.locator("tr[data-id='1'] [data-code='BH/C1']").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("own score of 4, capped at 2.5")
    page.keyboard.press("Escape")
    page.get_by_label("Compare Okafor").check()
    page.get_by_label("Compare Moreau").check()
    expect(page.get_by_role("dialog")).to_contain_text("Moreau, Cleo is ahead of Okafor, Adaeze")


def test_audit_crosstable_and_comparison(page):
    open_example(page, "published.csv", "audit")
    expect(page.locator("#view")).to_contain_text("1 difference found")
    expect(page.locator("#view")).to_contain_text("Places that would change under fide-2026")
    page.get_by_role("button", name="Crosstable", exact=True).click()
    expect(page.locator(".crosstable tbody tr")).to_have_count(13)
    page.get_by_role("button", name="Compare", exact=True).click()
    expect(page.locator("#view")).to_contain_text("change place")


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_tables_fit_and_pass_axe(page, width, scheme):
    use_screen(page, width, scheme)
    open_example(page, "last-round.trf")
    for tab, ready in (("audit", ".audit"), ("compare", ".comparison")):
        show(page, tab)
        expect(page.locator(ready).first).to_be_visible()
        assert_accessible(page)
    open_example(page, "open.trf")
    page.locator("[data-code='SB']").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
