"""Nothing that the arbiter said is lost, or comes to mean something else, as the file and its reading change."""

import csv
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import tiebreak
from tests.support.browser.driving import as_file, assert_accessible, names, open_example, open_text, settled, show
from tests.support.browser.workbench import (
    DROP,
    FUND,
    RECORD_PRINTING,
    button,
    editor,
    enter,
    recent,
    save,
    second_tab,
    setting,
)
from tests.support.cases import EXAMPLES
from tests.support.faulty_files import GAMES, MISSPELT, RUSSIAN, SECTIONS

CROSSTABLE = "No,Name,R1\n1,Ada,+2\n2,Bram,-1\n3,Cleo,+4\n4,Dara,-3\n"


def rename(page, name):
    button(page, "Rename").click()
    page.keyboard.type(name)
    page.keyboard.press("Enter")
    settled(page)


def test_a_decision_follows_its_player_to_another_number(page):
    open_text(page, CROSSTABLE)
    enter(page, "exclude", "2")
    expect(page.locator("#decisions")).to_contain_text("Bram")
    editor(page).fill("No,Name,R1\n1,Ada,+4\n2,Dara,-3\n3,Cleo,+2\n4,Bram,-1\n")
    expect(setting(page, "exclude")).to_have_value("4")
    page.reload()
    expect(page.locator("#decisions")).to_contain_text("Bram")


def test_a_decision_on_a_player_who_vanishes_says_whom_it_was_about(page):
    open_text(page, CROSSTABLE)
    enter(page, "exclude", "4")
    expect(page.locator("#decisions")).to_contain_text("Dara")
    editor(page).fill("No,Name,R1\n1,Ada,+2\n2,Bram,-1\n")
    expect(page.locator("#decisions .faulty")).to_contain_text("Dara")
    page.locator("#undo-edits").click()
    expect(page.locator("#decisions .faulty")).to_have_count(0)


def test_decisions_stay_with_their_section(page):
    open_text(page, SECTIONS)
    button(page, "Juniors").click()
    enter(page, "penalty", "Dara=2")
    button(page, "Open").click()
    expect(names(page)).to_have_text(["Ada", "Bram"])
    expect(page.locator("#decisions")).to_be_empty()
    assert_accessible(page)
    page.reload()
    button(page, "Juniors").click()
    expect(names(page)).to_have_text(["Cleo", "Dara"])
    assert tiebreak.read(save(page).path().read_bytes()).section_names == ("Open", "Juniors")


def test_a_field_in_which_a_key_was_typed_and_deleted_still_follows_the_event(page):
    open_text(page, GAMES)
    page.locator("#more summary").click()
    setting(page, "exclude").focus()
    for key in ("x", "Backspace", "Tab"):
        page.keyboard.press(key)
    page.locator("[data-choose=place]").first.click()
    page.locator("[data-choose=player]").click()
    button(page, "Exclude").click()
    expect(names(page)).to_have_count(3)
    assert [edit.entrant for edit in tiebreak.read(save(page).path().read_bytes()).edits] == ["Sarah"]


def test_the_last_keys_in_the_editor_are_printed(page):
    page.add_init_script(RECORD_PRINTING)
    open_text(page, GAMES)
    box = editor(page)
    show(page, "standings")
    box.fill(GAMES.replace("Cleo", "Clio"))
    page.keyboard.press("Control+p")
    assert "Clio" in page.wait_for_function("() => window.printed").json_value()


def test_a_reload_keeps_a_setting_that_is_still_being_typed(browser, site):
    with browser.new_context(base_url=site) as context:
        page = context.new_page()
        page.on("dialog", lambda question: question.dismiss())
        open_text(page, GAMES)
        page.locator("#more summary").click()
        setting(page, "exclude").fill("Cleo")
        with page.expect_event("dialog"):
            page.evaluate("location.reload()")
        expect(names(page)).to_have_count(3)
        settled(page)
        page.reload()
        expect(setting(page, "exclude")).to_have_value("Cleo")


def test_a_given_name_heads_the_downloads_and_is_not_cut_at_a_full_stop(page):
    open_example(page, "open.trf")
    rename(page, "Cup of St.Albans")
    open_text(page, save(page).path().read_bytes(), name="sent.tiebreak")
    expect(page.locator("#name")).to_have_text("Cup of St.Albans")
    expect(page.locator("#news")).to_be_hidden()
    page.locator("#downloads summary").click()
    with page.expect_download() as download:
        button(page, "Printable page").click()
    assert download.value.suggested_filename == "Cup of St.Albans standings.html"
    text = download.value.path().read_text()
    assert "Cup of St.Albans" in text and "Riverside" not in text


@pytest.mark.parametrize("name", [None, "Club night"])
def test_a_newer_file_keeps_the_answers_the_decisions_and_the_fund(page, name):
    open_text(page, MISSPELT.rpartition("3,Bram")[0])
    button(page, "Sarha is Sarah").click()
    enter(page, "penalty", "Sarah=0.5")
    if name:
        rename(page, name)
    show(page, "prizes")
    page.locator("#fund-file").set_input_files(as_file("fund.toml", FUND))
    show(page, "reading")
    with page.expect_file_chooser() as chooser:
        button(page, "Use a newer file").click()
    chooser.value.set_files(as_file("final.csv", MISSPELT))
    expect(page.locator("#view")).to_contain_text("6 games")
    expect(page.locator("#name")).to_have_text(name or "final.csv")
    saved = tiebreak.read(save(page).path().read_bytes())
    assert [row.name for row in tiebreak.standings(saved)] == ["Dara", "Sarah", "Bram", "Cleo"]
    assert saved.fund == FUND


def test_the_code_page_can_still_be_chosen_after_an_edit(page):
    open_text(page, RUSSIAN, name="club.csv")
    box = editor(page)
    box.fill(box.input_value().replace("Dara", "Dora"))
    show(page, "standings")
    enter(page, "encoding", "cp1251")
    expect(names(page)).to_have_text(["Dora", "Иванова", "Bram", "Cleo"])


def test_a_wrong_setting_is_in_view_on_the_reading_tab_too(page):
    page.set_viewport_size({"width": 360, "height": 500})
    open_text(page, GAMES, "reading")
    enter(page, "scoring", "lots")
    expect(page.locator("#error")).to_be_in_viewport(ratio=1)
    expect(setting(page, "scoring")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".as-read")).to_be_visible()
    enter(page, "scoring", "")
    expect(page.locator("#error")).to_be_hidden()


def test_the_audit_keeps_to_the_tables_own_list_and_says_when_the_rules_are_not_its_own(page):
    open_example(page, "published.csv")
    button(page, "Move SB earlier").click()
    show(page, "audit")
    expect(page.locator("#view")).to_contain_text("1 difference found")  # the example's one slip
    expect(page.locator("#view")).not_to_contain_text("rules that you chose")
    setting(page, "rules").select_option("us-chess")
    expect(page.locator("#view")).to_contain_text("rules that you chose")


def test_an_answer_given_after_a_fund_is_saved_with_it_and_the_command_ranks_alike(page, tmp_path):
    open_text(page, MISSPELT, "prizes")
    page.locator("#fund-file").set_input_files(as_file("fund.toml", FUND))
    show(page, "standings")
    button(page, "Sarha is Sarah").click()
    enter(page, "playoff", "Dara > Sarah")
    expect(names(page)).to_have_text(["Dara", "Sarah", "Bram", "Cleo"])
    save(page).save_as(saved := tmp_path / "club.tiebreak")
    command = [sys.executable, "-m", "tiebreak", "standings", saved, "--format", "csv"]
    rows = csv.DictReader(subprocess.check_output(command, encoding="utf-8-sig").splitlines())
    assert [row["Name"] for row in rows] == ["Dara", "Sarah", "Bram", "Cleo"]
    assert tiebreak.read(saved).fund == FUND


def test_the_menus_show_what_the_command_saved_in_capitals(page):
    saved = tiebreak.save(EXAMPLES / "teams.csv", primary="GP", system="Swiss")
    open_text(page, saved.content, name="league.tiebreak")
    expect(setting(page, "primary")).to_have_value("gp")
    expect(setting(page, "system")).to_have_value("swiss")


def test_two_tabs_that_learn_a_new_name_make_no_copy(page):
    open_text(page, SECTIONS)
    enter(page, "event", "Juniors")
    expect(page.locator("#name")).to_have_text("Juniors")
    other = second_tab(page)
    held = []
    page.route("**/view/standings", lambda route: held.append(route), times=1)
    other.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {} }")  # its news comes too late
    setting(page, "event").fill("1")
    page.keyboard.press("Tab")
    expect(other.locator("#name")).to_have_text("Open")
    held[0].continue_()
    expect(page.locator("#name")).to_have_text("Open")
    page.locator("#close").click()
    expect(recent(page)).to_have_text(["Open"])


def test_a_list_of_players_that_is_dropped_on_an_event_is_attached(page):
    open_text(page, GAMES)
    rename(page, "Club night")
    listed = "Name,Club,Rating,Born\nSarah,North,1512,2010\nBram,South,1400,2012\nCleo,North,,2011\nDara,South,,2011\n"
    page.evaluate(DROP, ["entries.csv", listed])
    expect(page.locator("#news")).to_contain_text("list of players")
    expect(page.locator(".ranking")).to_contain_text("1512")
    expect(page.locator("#name")).to_have_text("Club night")
    show(page, "clubs")
    expect(page.locator("#view")).to_contain_text("North")


def test_a_second_list_of_players_adds_to_the_first(page):
    open_text(page, GAMES)
    rated = "Name,Section,Rating\nSarah,A,1512\nBram,A,1400\nCleo,A,1300\nDara,A,1200\nEsme,B,2100\n"
    page.evaluate(DROP, ["ratings.csv", rated])
    expect(page.locator(".ranking")).to_contain_text("1512")
    page.evaluate(DROP, ["later.csv", "Name,Club,Rating\nBram,South,1444\nDara,South,\n"])
    expect(page.locator(".ranking")).to_contain_text("1444")
    settled(page)
    page.reload()
    expect(page.locator(".ranking")).to_contain_text("1512")
    expect(page.locator(".ranking")).not_to_contain_text("Esme")
    expect(page.locator("[data-attached][data-set=players]")).to_have_text("Remove ratings.csv and later.csv")
    page.evaluate(DROP, ["again.tiebreak", save(page).path().read_text()])
    expect(page.locator("[data-attached][data-set=players]")).to_have_text("Remove ratings.csv and later.csv")
    expect(page.locator(".ranking")).to_contain_text("1444")
