"""The what-if tab, driven in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SCREENS, assert_accessible, open_example, show, use_screen


def test_what_if(page):
    open_example(page, "last-round.trf", "whatif")
    expect(page.locator("#view")).to_contain_text("7 open games")
    leader = page.locator("#view .ranking tr[data-id='2'] .score")
    expect(leader).to_have_text("3.5")
    page.get_by_label("Belmonte, Ivo wins").check()
    expect(leader).to_have_text("4.5")
    expect(page.locator(".forecast tr", has_text="Belmonte")).to_contain_text("clinched")
    page.reload()
    expect(page.get_by_label("Belmonte, Ivo wins")).to_be_checked()
    page.get_by_label("Intentional draws").select_option("true")
    expect(page.locator("#view")).to_contain_text("Intentional draws:")
    page.get_by_label("Draw rate", exact=True).fill("0.5")
    page.keyboard.press("Tab")
    expect(page.locator("#view")).to_contain_text("50% draws")

    open_example(page, "open.trf", "whatif")
    page.get_by_role("button", name="Reopen the last round").click()
    expect(page.locator("#view")).to_contain_text("5 open games")


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_forecast_and_crosstable_fit_and_pass_axe(page, width, scheme):
    use_screen(page, width, scheme)
    open_example(page, "last-round.trf")
    for tab, ready in (("crosstable", ".crosstable"), ("whatif", ".forecast")):
        show(page, tab)
        expect(page.locator(ready).first).to_be_visible()
        assert_accessible(page)
