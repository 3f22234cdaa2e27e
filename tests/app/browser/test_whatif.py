"""The what-if tab, driven in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import (
    SCREENS,
    as_file,
    assert_accessible,
    open_example,
    open_text,
    settled,
    show,
    use_screen,
)
from tests.support.decision_files import OPEN, POSTED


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


def test_fixed_results_outlast_a_change_of_settings(page):
    open_text(page, OPEN, "whatif")
    page.get_by_label("Not fixed").first.focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#view")).to_contain_text("Ada beats Bram")
    expect(page.get_by_label("Ada wins")).to_be_focused()
    page.locator("#settings [name=rules]").select_option("fide-2024")
    expect(page.locator("#view")).to_contain_text("fide-2024")
    expect(page.get_by_label("Ada wins")).to_be_checked()

    page.locator("#more summary").click()
    corrections = page.locator("#settings [name=correct]")
    corrections.fill("Ada:Bram=0-1")
    corrections.press("Tab")
    expect(page.locator("#set-aside")).to_contain_text("Ada against Bram in round 3, 1-0")
    page.locator("#decisions").get_by_role("button", name="Take back").click()
    expect(page.get_by_label("Ada wins")).to_be_checked()


def test_no_places_can_be_corrected_after_a_reload(page):
    open_text(page, OPEN, "whatif")
    places = page.get_by_role("spinbutton", name="Places that count")
    places.fill("0")
    places.press("Tab")
    expect(page.locator("#error")).to_be_visible()
    page.reload()
    expect(places).to_have_value("0")
    places.fill("1")
    places.press("Enter")
    expect(page.locator(".forecast")).to_be_visible()


def test_a_route_is_tried_and_cleared(page):
    open_example(page, "last-round.trf", "whatif")
    page.get_by_label("What does this player need?").select_option("1")
    page.get_by_role("button", name="Try the way out").press("Enter")
    expect(page.locator(".chance")).to_contain_text("eliminated")
    page.get_by_role("button", name="Clear all").press("Enter")
    expect(page.locator("#view")).to_contain_text("7 open games")


def test_pairings_are_pasted_or_uploaded(page):
    open_text(page, POSTED, "whatif")
    pasted = page.get_by_label("Pairings of the next round")
    pasted.fill("Ada vs Dara\nBram vs Cleo")
    pasted.press("Tab")
    expect(page.get_by_role("radiogroup", name="Ada against Dara")).to_be_visible()
    pasted.fill("")
    pasted.press("Tab")
    settled(page)
    page.get_by_label("Or a file of pairings").set_input_files(as_file("tables.txt", "Ada vs Cleo\nBram vs Dara"))
    expect(page.get_by_role("radiogroup", name="Ada against Cleo")).to_be_visible()
    page.get_by_role("button", name="Remove tables.txt").click()
    expect(page.get_by_role("radiogroup", name="Ada against Bram")).to_be_visible()


def test_a_long_forecast_can_be_stopped_and_run_again(page):
    open_example(page, "last-round.trf")
    held = []
    page.route("**/view/whatif", lambda route: held.append(route))
    page.locator(".tabs [data-view=whatif]").click()
    expect(page.get_by_role("progressbar", name="Working out the forecast")).to_be_visible()
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Stop").press("Enter")
    expect(page.locator("#view")).to_contain_text("The forecast was stopped")
    expect(page.locator("#view")).to_be_focused()
    expect(page.locator("#forecasting")).to_be_hidden()
    expect(page.locator("#error")).to_be_hidden()

    page.unroute("**/view/whatif")
    page.get_by_role("button", name="Run it again").click()
    expect(page.locator("#view")).to_contain_text("7 open games")


def test_a_download_shows_that_it_is_being_worked_out_and_can_be_stopped(page):
    open_example(page, "last-round.trf", "whatif")
    held, bar = [], page.get_by_role("progressbar", name="Working out the forecast")
    page.route("**/view/whatif/file", lambda route: held.append(route))
    page.locator("#whatif-markdown").click()
    expect(bar).to_be_visible()
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Stop").press("Enter")
    expect(bar).to_be_hidden()
    expect(page.locator("#view")).to_contain_text("7 open games")
    expect(page.locator("#error")).to_be_hidden()

    page.locator("#whatif-markdown").click()
    expect(bar).to_be_visible()
    page.get_by_label("Belmonte, Ivo wins").check()  # the tab's own forecast comes and goes
    expect(page.locator(".forecast tr", has_text="Belmonte")).to_contain_text("clinched")
    expect(bar).to_be_visible()
    with page.expect_download() as download:
        held[-1].fulfill(body="The forecast")
    assert download.value.suggested_filename.endswith(" forecast.md")
    expect(bar).to_be_hidden()


def test_the_box_for_pairings_does_not_outlast_its_event(page):
    open_text(page, POSTED, "whatif")
    expect(page.locator("#pairings")).to_be_visible()
    page.locator("#close").click()
    page.locator("[data-example='last-round.trf']").click()
    expect(page.locator(".ranking")).to_be_visible()
    page.route("**/view/whatif", lambda route: None)  # a forecast that takes long
    page.locator(".tabs [data-view=whatif]").click()
    expect(page.get_by_label("Places that count").locator("visible=true")).to_be_visible()
    expect(page.locator("#pairings")).to_be_hidden()
