"""No click, reload or failure of storage loses what the user typed. Driven in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import (
    SCREENS,
    as_file,
    assert_accessible,
    names,
    open_example,
    open_text,
    settled,
    show,
    start,
    use_screen,
)
from tests.support.browser.workbench import (
    DROP,
    FUND,
    HOUSE,
    KEEP_AS_RELEASED,
    ONE,
    TWO,
    asks_before_leaving,
    button,
    chips,
    editor,
    enter,
    give_prizes,
    money_of,
    recent,
    save,
    setting,
)

THREE = TWO + "3,Ann,Cy,0-1\n3,Bob,Di,1-0\n"
EDITED_LIST = ["PTS", "BH/C1", "SB", "BH", "DE"]


def type_text(page, text):
    editor(page).fill(text)
    button(page, "Done").click()
    settled(page)


def press(page, name, text):
    button(page.locator("#editor"), name).click()
    expect(page.locator("#editor-text")).to_have_value(text)
    settled(page)


def test_undo_takes_back_one_round_and_redo_outlives_a_reload(page):
    open_text(page, ONE)
    type_text(page, TWO)
    type_text(page, THREE)
    editor(page)
    press(page, "Undo", TWO)
    for screen in SCREENS:
        use_screen(page, *screen)
        assert_accessible(page)
    press(page, "Undo", ONE)
    expect(page.locator("#undo-edits")).to_be_disabled()
    page.reload()
    editor(page)
    press(page, "Redo", TWO)
    press(page, "Redo", THREE)
    expect(page.locator("#redo-edits")).to_be_disabled()


def test_a_break_in_typing_starts_a_step_and_a_short_pause_does_not(page):
    page.clock.install()
    open_text(page, ONE)
    box = editor(page)
    for text, games, wait in ((TWO, 4, "30:00"), (TWO + "3,Ann,Cy,0-1\n", 5, "00:05"), (THREE, 6, "00:05")):
        box.fill(text)
        expect(page.locator("#view")).to_contain_text(f"{games} games")
        page.clock.fast_forward(wait)
    press(page, "Undo", TWO)


def test_typed_rounds_outlast_two_newer_files(page):
    open_text(page, ONE)
    type_text(page, THREE)
    for text, games in ((ONE, 2), (TWO, 4)):
        page.locator("#newer-file").set_input_files(as_file("club.csv", text))
        expect(page.locator("#view")).to_contain_text(f"{games} games")
    editor(page)
    press(page, "Undo", ONE)
    press(page, "Undo", THREE)


def test_edits_that_a_release_kept_can_be_undone_and_redone(page):
    page.goto("/rules")
    page.evaluate(KEEP_AS_RELEASED, [ONE, THREE])
    start(page)
    recent(page).click()
    expect(setting(page, "unrated")).to_have_value("1400")
    editor(page)
    press(page, "Undo", ONE)
    press(page, "Redo", THREE)


def test_text_in_the_start_box_is_kept_until_it_is_an_event(page):
    start(page)
    box = page.get_by_label("Or paste a table")
    box.fill(ONE)
    page.reload()
    expect(box).to_have_value(ONE)

    with page.context.new_page() as other:
        start(other)
        expect(other.get_by_label("Or paste a table")).to_have_value(ONE)
        other.get_by_label("Or paste a table").fill(TWO)
    page.reload()
    expect(box).to_have_value(ONE)

    page.route("**/view/open", lambda route: route.abort(), times=1)
    button(page, "Rank it").click()
    expect(page.locator("#start-error")).to_be_visible()
    expect(box).to_have_value(ONE)
    button(page, "Rank it").click()
    expect(names(page)).to_have_count(4)
    start(page)
    expect(box).to_have_value("")


@pytest.mark.parametrize("way", ["reset", "house rules"])
def test_a_list_that_is_replaced_can_be_had_back(page, way):
    open_example(page, "open.trf")
    setting(page, "rules").select_option("fide-2024")
    button(page, "Move SB earlier").click()
    if way == "reset":
        button(page, "Reset").click()
    else:
        page.evaluate(DROP, ["club.toml", HOUSE.read_text()])
    expect(chips(page)).not_to_have_text(EDITED_LIST)
    for screen in SCREENS:
        use_screen(page, *screen)
        assert_accessible(page)
    button(page, "Undo").click()
    expect(page.locator("#view")).to_contain_text("Rules: fide-2024")
    expect(chips(page)).to_have_text(EDITED_LIST)
    expect(page.locator("#news")).to_be_hidden()


def test_house_rules_can_be_had_back_but_not_on_another_event(page):
    open_example(page, "open.trf")
    page.evaluate(DROP, ["club.toml", HOUSE.read_text()])
    expect(page.locator("#view")).to_contain_text("Junior club")
    setting(page, "rules").select_option("")
    expect(page.locator("#view")).not_to_contain_text("Junior club")
    button(page, "Undo").click()
    expect(page.locator("#view")).to_contain_text("Junior club")
    setting(page, "rules").select_option("")
    page.evaluate(DROP, ["games.csv", ONE])
    expect(names(page)).to_have_count(4)
    expect(button(page, "Undo")).to_be_disabled()


@pytest.mark.parametrize("way", ["dropped", "chosen", "category removed"])
def test_a_typed_fund_that_is_replaced_can_be_had_back(page, way):
    open_example(page, "open.trf", "prizes")
    give_prizes(page, 0, [500, 300])
    expect(page.locator(".read-out")).to_contain_text("300")
    if way == "dropped":
        page.evaluate(DROP, ["fund.toml", FUND])
    elif way == "chosen":
        page.locator("#fund-file").set_input_files(as_file("fund.toml", FUND))
    else:
        button(page, "Remove this category").click()
    expect(page.locator("#view")).not_to_contain_text("300")
    button(page, "Undo").click()
    expect(page.locator(".read-out")).to_contain_text("300")
    expect(money_of(page, 0, 2)).to_have_value("300")


@pytest.mark.parametrize(("field", "text"), [("#fund-0-money_1", "50"), ("#fund-text", FUND)], ids=["form", "text"])
def test_a_fund_that_is_typed_just_before_the_page_is_left_is_applied_on_return(page, field, text):
    open_example(page, "open.trf", "prizes")
    page.get_by_text("The fund as a file").click()
    page.route("**/view/fund", lambda route: None, times=1)  # it is never answered
    page.locator(field).fill(text)
    page.get_by_role("navigation", name="Pages").get_by_role("link", name="Rules").click(delay=200)
    expect(page).to_have_title("Rules and tie-breaks · tiebreak")
    page.goto("/tournament")
    expect(page.locator(".read-out")).to_contain_text("50")
    expect(money_of(page, 0)).to_have_value("50")


def test_the_browser_is_asked_to_keep_its_storage_once_there_is_an_event(page):
    page.add_init_script("window.asked = 0; StorageManager.prototype.persist = async () => ++window.asked")
    start(page)
    assert page.evaluate("asked") == 0
    open_text(page, ONE)
    enter(page, "unrated", "1400")
    page.locator("#close").click()
    expect(recent(page)).to_have_count(1)
    assert page.evaluate("asked") == 1
    assert not asks_before_leaving(page)
    expect(page.locator("#on-disk")).to_be_hidden()


def test_without_storage_an_event_stays_in_the_list_and_leaving_asks_until_it_is_saved(page):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }")
    open_text(page, ONE)
    enter(page, "unrated", "1400")
    page.locator("#close").click()
    expect(page.locator("#recent .unsaved")).to_be_visible()
    assert asks_before_leaving(page)
    recent(page).click()
    expect(setting(page, "unrated")).to_have_value("1400")
    save(page)
    show(page, "crosstable")
    assert not asks_before_leaving(page)
