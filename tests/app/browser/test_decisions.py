"""The crosstable and the arbiter's decisions, driven in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import (
    SCREENS,
    assert_accessible,
    names,
    open_example,
    open_text,
    settled,
    show,
    use_screen,
)
from tests.support.decision_files import FOUR


def decisions(page):
    return page.locator("#decisions li")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_result_is_corrected_twice_and_undone_by_keyboard(page):
    open_text(page, FOUR, "crosstable")
    stop = page.locator("#crosstable [tabindex='0']")
    stop.focus()
    press(page, "ArrowDown", "End", "ArrowLeft", "Enter")
    expect(page.get_by_role("button", name="Ada drew with Bram")).to_be_focused()
    press(page, "Tab", "Enter")
    expect(decisions(page)).to_contain_text(["Round 3: Ada lost to Bram, in place of ½-½"])
    expect(page.locator("#crosstable tbody th").first).to_have_text("Bram")
    expect(page.locator("#crosstable tr[data-id=Bram] .corrected")).to_be_focused()
    expect(stop).to_have_count(1)

    press(page, "Enter")
    expect(page.get_by_role("button", name="0-1 Ada lost to Bram")).to_be_focused()
    press(page, "Tab", "Enter")
    expect(decisions(page)).to_contain_text(["Ada beat Bram by forfeit"])
    expect(decisions(page)).to_have_count(1)

    page.get_by_role("button", name="Take back").press("Enter")
    expect(decisions(page)).to_have_count(0)
    expect(page.locator(".corrected")).to_have_count(0)


def test_ties_are_settled_by_a_play_off_and_by_lots(page):
    open_text(page, FOUR)
    page.get_by_title("Settle the tie").first.press("Enter")
    page.get_by_role("button", name="Move Bram up").press("Enter")
    expect(page.get_by_role("button", name="Move Bram up")).to_be_focused()
    page.get_by_role("button", name="Use this order").press("Enter")
    expect(names(page)).to_have_text(["Bram", "Ada", "Cleo", "Dara"])
    page.get_by_title("Settle the tie").first.click()
    page.get_by_role("button", name="Draw lots").click()
    expect(page.get_by_title("Settle the tie")).to_have_count(0)
    page.reload()
    expect(decisions(page)).to_contain_text(["Play-off: Bram, then Ada", "Lots settle"])

    page.emulate_media(media="print")
    expect(decisions(page).first).to_be_visible()
    expect(page.get_by_role("button", name="Take back")).to_have_count(0)


def test_a_player_is_penalised_excluded_and_withdrawn(page):
    open_text(page, FOUR)
    page.get_by_role("button", name="Ada", exact=True).click()
    page.get_by_role("button", name="Penalise, exclude or withdraw").click()
    page.get_by_label("Points", exact=True).fill("some")
    press(page, "Enter")
    expect(page.locator("#why .alert:visible")).to_contain_text("number of points")
    page.get_by_label("Points", exact=True).fill("0.5")
    press(page, "Enter")
    expect(names(page)).to_have_text(["Bram", "Ada", "Cleo", "Dara"])

    show(page, "crosstable")
    for name, button in (("Bram", "Exclude"), ("Dara", "Mark as withdrawn")):
        page.get_by_role("rowheader", name=name).click()
        page.get_by_role("button", name=button).click()
        expect(decisions(page).last).to_contain_text(name)
        settled(page)
    expect(page.locator("#crosstable tbody th")).to_have_text(["Ada", "Cleo", "Dara", "Bram"])


def test_a_decision_that_stops_the_ranking_is_undone(page):
    open_text(page, FOUR)
    page.locator("#more summary").click()
    page.locator("#settings [name=exclude]").fill("Zed")
    press(page, "Tab")
    expect(page.locator("#error")).to_contain_text("Zed")
    page.locator("#decisions").get_by_role("button", name="Take back").click()
    expect(names(page)).to_have_count(4)


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_dialogs_and_the_list_pass_axe(page, width, scheme):
    use_screen(page, width, scheme)
    open_text(page, FOUR, "crosstable")
    for column, button in ((0, "Close"), (3, "Ada lost to Cleo by forfeit"), (2, "Exclude")):
        page.locator("#crosstable tr[data-id=Ada] > *").nth(column).click()
        expect(page.locator("#why")).to_be_visible()
        assert_accessible(page)
        page.locator("#why").get_by_role("button", name=button).click()
        expect(page.locator("#why")).to_be_hidden()
        settled(page)
    expect(decisions(page)).to_have_count(2)
    assert_accessible(page)


def test_a_name_in_standings_without_games_leads_straight_to_the_decisions(page):
    open_example(page, "schools.csv")
    expect(page.locator(".ranking [data-code], .ranking .pick")).to_have_count(0)  # there is nothing to explain
    page.get_by_role("button", name="Ada Lin").click()
    page.locator("#why").get_by_role("button", name="Exclude").click()
    expect(names(page).first).to_have_text("Bo Tam")
    expect(page.locator("#error")).to_be_hidden()
