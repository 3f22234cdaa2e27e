"""How a file was read: answering questions, choosing columns and editing the text."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import SCREENS, assert_accessible, names, open_text, settled, show, use_screen
from tests.support.browser.workbench import button, enter
from tests.support.faulty_files import FAULTY, GAMES, MISSPELT, RUSSIAN, SECTIONS


def test_a_question_is_answered_and_the_answer_undone_by_keyboard(page):
    open_text(page, MISSPELT)
    expect(names(page)).to_have_count(5)
    button(page, "Sarha is Sarah").press("Enter")
    expect(names(page)).to_have_count(4)
    page.locator(".tabs [data-view=reading]").press("Enter")
    button(page, "Undo: Sarha is Sarah").press("Enter")
    expect(button(page, "They are two people")).to_be_visible()


def test_a_refusal_offers_the_events_by_name(page):
    open_text(page, SECTIONS)
    button(page, "Juniors").click()
    expect(names(page)).to_have_text(["Dara", "Cleo"])


def test_a_menu_gives_a_column_another_role(page):
    open_text(page, GAMES, "reading")
    menu = page.get_by_label("What column 3, Black, holds")
    menu.focus()
    menu.select_option(label="White, or first player")
    expect(page.locator(".corrections li")).to_have_count(1)
    expect(menu).to_be_focused()
    show(page, "standings")
    expect(names(page).first).to_have_text("Cleo")  # who lost every game the other way round
    show(page, "reading")
    page.get_by_label("What column 2, White, holds").select_option(label="White, or first player")
    expect(page.locator(".corrections li span")).to_have_text(["Column “White”: White, or first player"])


def test_a_typo_is_corrected_in_place_with_the_settings_kept(page):
    open_text(page, "\n" * 60 + FAULTY)
    page.locator("#settings [name=rules]").select_option("us-chess")
    settled(page)
    expect(page.locator("#editor mark")).to_have_text("65")
    button(page, "Edit line 65").press("Enter")
    expect(page.locator("#editor-text")).to_be_focused()
    expect(page.locator("#editor mark")).to_be_in_viewport()
    for key in ("End", "Backspace", "Backspace", "0"):
        page.keyboard.press(key)
    expect(names(page)).to_have_count(4)
    expect(page.locator("#editor mark")).to_have_count(0)
    expect(page.locator("#editor-text")).to_be_focused()
    settled(page)

    page.reload()
    expect(names(page)).to_have_count(4)
    expect(page.locator("#settings [name=rules]")).to_have_value("us-chess")
    show(page, "reading")
    button(page, "Edit the text").click()
    expect(page.locator("#editor-text")).to_have_value("\n" * 60 + GAMES)
    page.locator("#undo-edits").click()
    expect(page.locator("#editor-text")).to_have_value("\n" * 60 + FAULTY)
    expect(page.locator("#editor mark")).to_have_text("65")


def test_a_file_in_an_old_code_page_keeps_its_letters_after_an_edit(page):
    open_text(page, RUSSIAN, name="club.csv")
    enter(page, "encoding", "cp1251")
    show(page, "reading")
    button(page, "Edit the text").click()
    box = page.locator("#editor-text")
    expect(box).to_be_focused()
    box.fill(box.input_value().replace("Dara", "Åsa"))
    show(page, "standings")
    expect(names(page)).to_have_text(["Åsa", "Иванова", "Bram", "Cleo"])


def test_a_workbook_cannot_be_edited(page):
    open_text(page, b"PK\x03\x04 cut off", name="club.xlsx", tab="reading")
    page.locator("#edit-text").click()
    expect(page.locator("#editor")).to_contain_text("A workbook cannot be edited")
    expect(page.locator("#editor-text")).to_be_hidden()


def test_a_message_leads_to_its_control(page):
    open_text(page, GAMES)
    page.locator("#more summary").click()
    page.locator("#settings [name=unrated]").fill("lots")
    page.locator("#more summary").click()
    expect(page.locator("#error")).to_contain_text("“Rating for the unrated” must be a whole number.")
    button(page, "Go to “Rating for the unrated”").click()
    expect(page.locator("#settings [name=unrated]")).to_be_focused()


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_tab_and_the_editor_are_accessible(page, width, scheme):
    use_screen(page, width, scheme)
    open_text(page, FAULTY, "reading")
    expect(page.locator("#editor mark")).to_be_visible()
    assert_accessible(page)
    open_text(page, MISSPELT, "reading")
    assert_accessible(page)
