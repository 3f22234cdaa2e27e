"""The settings show what is in use, and what is printed is what is set. Driven in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support import tables
from tests.support.browser.driving import names, open_example, open_text, settled, show
from tests.support.browser.workbench import RECORD_PRINTING, chips, show_settings
from tests.support.cases import EXAMPLES


def setting(page, name):
    return page.locator(f"#settings [name={name}]")


def test_a_rulebook_replaces_house_rules_but_not_an_edited_list(page):
    open_example(page, "open.trf")
    page.locator("[data-attach=house_rules]").set_input_files(EXAMPLES / "junior-club.toml")
    expect(setting(page, "rules").locator(":checked")).to_have_text("House rules: junior-club.toml")
    expect(chips(page)).to_have_text(["PTS", "CUM/C1", "SOLK", "H2H"])
    setting(page, "rules").select_option("fide-2024")
    expect(page.locator("#view")).to_contain_text("Rules: fide-2024")
    expect(page.locator("#settings")).not_to_contain_text("junior-club")

    page.get_by_role("button", name="Move SB earlier").press("Enter")
    settled(page)
    expect(page.get_by_role("button", name="Move SB earlier")).to_be_focused()
    for rulebook, used in (("", "fide-2026"), ("mtg", "mtg")):
        setting(page, "rules").select_option(rulebook)
        expect(page.locator("#view")).to_contain_text(f"Rules: {used}")
        expect(chips(page)).to_have_text(["PTS", "BH/C1", "SB", "BH", "DE"])
    expect(page.get_by_text("your own list")).to_be_visible()
    page.get_by_role("button", name="Reset").click()
    expect(chips(page)).to_have_text(["PTS", "BH/C1", "BH", "SB", "DE"])  # the file's own list, unedited
    expect(page.locator("#default-list")).to_be_hidden()


def test_a_redraw_leaves_the_text_and_the_focus_alone(page):
    open_example(page, "open.trf")
    held = []
    page.route("**/view/standings", lambda route: held.append(route), times=1)
    page.get_by_text("More options").click()
    setting(page, "scoring").fill("3-1-0")
    with page.expect_request("**/view/standings"):
        setting(page, "unrated").click()
    page.keyboard.type("14")
    held[0].continue_()
    expect(page.locator("#view")).to_contain_text("3-1-0")
    page.keyboard.type("00")
    expect(setting(page, "unrated")).to_have_value("1400")
    expect(setting(page, "unrated")).to_be_focused()


@pytest.mark.parametrize("way", ["button", "keys"])
def test_a_playoff_that_is_still_being_typed_is_printed(page, way):
    page.add_init_script(RECORD_PRINTING)
    open_text(page, "Round,White,Black,Result\n1,Ann,Bob,1-0\n1,Cy,Di,1-0")
    expect(names(page).first).to_contain_text("Ann")
    page.get_by_text("More options").click()
    setting(page, "playoff").fill("Cy > Ann")
    if way == "button":
        page.get_by_role("button", name="Print", exact=True).click()
    else:
        page.keyboard.press("Control+p")
    assert page.wait_for_function("() => window.printed").json_value()[:2] == ["Cy", "Ann"]


def test_the_browsers_own_menu_never_prints_an_outdated_table(page):
    open_example(page, "open.trf")
    page.route("**/view/standings", lambda route: None)
    page.get_by_text("More options").click()
    setting(page, "penalty").fill("Moreau=2")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(page.locator(".ranking")).to_be_hidden()


def test_fixed_results_stay_when_a_setting_changes(page):
    open_example(page, "last-round.trf", "whatif")
    page.get_by_label("Belmonte, Ivo wins").check()
    settled(page)
    page.get_by_role("button", name="Move SB earlier").click()
    setting(page, "rules").select_option("fide-2024")
    expect(page.locator("#view")).to_contain_text("fide-2024")
    show(page, "standings")
    show(page, "whatif")
    expect(page.get_by_label("Belmonte, Ivo wins")).to_be_checked()


def test_an_error_is_in_view_marks_its_control_and_goes_once_fixed(page):
    page.set_viewport_size({"width": 360, "height": 500})
    open_text(page, tables.as_csv(tables.pairing_list()))
    show_settings(page)
    setting(page, "scoring").fill("lots")
    page.keyboard.press("Tab")
    expect(page.locator("#error")).to_be_in_viewport(ratio=1)
    expect(setting(page, "scoring")).to_have_attribute("aria-invalid", "true")
    setting(page, "scoring").fill("")
    page.keyboard.press("Tab")
    expect(page.locator("#error")).to_be_hidden()
    expect(page.locator("#settings [aria-invalid]")).to_have_count(0)

    settled(page)
    page.route("**/view/explain", lambda route: route.abort(), times=1)
    value = page.locator(".ranking tbody tr").last.locator("[data-code]").first
    value.click()
    expect(page.locator("#error")).to_contain_text("cannot be reached")
    expect(page.locator("#error")).to_be_in_viewport(ratio=1)
    value.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator("#error")).to_be_hidden()


def test_a_menu_closes_on_escape_and_on_a_click_elsewhere(page):
    open_example(page, "open.trf")
    summary, choice = page.locator("#downloads summary"), page.locator("#downloads button").first
    summary.press("Enter")
    page.keyboard.press("Tab")
    expect(choice).to_be_focused()
    page.keyboard.press("Escape")
    expect(choice).to_be_hidden()
    expect(summary).to_be_focused()
    summary.click()
    expect(choice).to_be_visible()
    page.locator("#name").click()
    expect(choice).to_be_hidden()
