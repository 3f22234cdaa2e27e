"""The hall screen, driven in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SCREENS, assert_accessible, names, use_screen
from tests.conftest import EXAMPLES
from tests.serving import served


def test_the_hall_screen_follows_its_file(page, saved):
    text = (EXAMPLES / "open.trf").read_text()
    with served(saved(text)) as address:
        page.goto(address)
        saved(text[:-200])
        expect(page.locator("#hall .alert")).to_contain_text("last good table")
        expect(names(page)).to_have_count(11)
        saved(text.replace("Moreau, Cleo", "<b>Cleo</b> "))
        expect(names(page).first).to_have_text("<b>Cleo</b>")
        expect(page.locator("#hall .alert")).to_have_count(0)
        names(page).first.get_by_role("link").click()
        expect(page.locator("main")).to_contain_text("is in place 1")


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_hall_pages_fit_and_pass_axe(page, width, scheme):
    use_screen(page, width, scheme)
    for path in ("/hall", "/hall/player?id=1"):
        page.goto(path)
        assert_accessible(page)
