"""The tournament page's state, settings and downloads, driven in Chromium."""

import csv

import pytest
from playwright.sync_api import expect

from tests.support import tables
from tests.support.browser.driving import SCREENS, assert_accessible, names, open_example, use_screen
from tests.support.browser.workbench import show_settings


def test_upload_settings_reload_and_download(page, saved):
    awkward = {1: "<script>alert(1)</script>", 2: "=1+1"}
    path = saved(tables.as_csv(tables.pairing_list(name=lambda p: awkward.get(p, tables.name(p)))), "club.csv")
    page.goto("/tournament")
    page.locator("#file").set_input_files(path)
    expect(names(page)).to_have_count(11)
    page.get_by_role("button", name="Move SB earlier").click()
    expect(page.locator("#view")).to_contain_text("Ranked by: PTS, BH/C1, SB, BH, DE")
    page.get_by_label("Tie-break to add").fill("ps")
    page.keyboard.press("Enter")
    page.get_by_label("Game and rules").select_option("fide-2009")
    page.get_by_role("button", name="Previous round").click()
    expect(page.locator("#view")).to_contain_text("after round 4")
    page.reload()
    expect(page.locator("#view")).to_contain_text("Rules: fide-2009")
    expect(page.locator("#view")).to_contain_text("Ranked by: PTS, BH/C1, SB, BH, DE, PS")
    shown = names(page).all_inner_texts()
    assert set(awkward.values()) < set(shown)

    page.get_by_text("Download", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row["Name"] for row in rows] == [name.replace("=", "'=") for name in shown]
    page.get_by_label("Find a name").fill("jorg")
    expect(names(page)).to_have_text(["Voss, Jörg"])


def test_a_pasted_table_with_a_mistake(page):
    page.goto("/tournament")
    page.get_by_label("Or paste a table").fill("Round,White,Black,Result\n1,Ann,Bob,1-O")
    page.get_by_role("button", name="Rank it").click()
    expect(page.locator("#error")).to_contain_text("line 2, round 1")
    page.get_by_role("button", name="Open another").click()
    page.locator("#recent strong").click()
    page.get_by_role("button", name="Edit line 2").click()
    expect(page.locator("dialog textarea:visible, #editor textarea")).to_have_value(
        "Round,White,Black,Result\n1,Ann,Bob,1-O"
    )


def test_corrections_are_typed_one_a_line_and_kept(page):
    page.goto("/tournament")
    games = "Round,White,Black,Result\n1,Ann,Ben Cole,1-0\n1,Cy,Di Ek,1-0\n2,B. Cole,Cy,1-0\n2,D. Ek,Ann,0-1"
    page.get_by_label("Or paste a table").fill(games)
    page.get_by_role("button", name="Rank it").click()
    expect(names(page)).to_have_count(6)
    page.get_by_text("More options").click()
    page.get_by_label("What words mean").fill("B. Cole=Ben Cole\nD. Ek=Di Ek\n")
    page.keyboard.press("Tab")
    expect(names(page)).to_have_count(4)
    page.reload()
    expect(names(page)).to_have_count(4)


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_start_and_the_settings_fit_and_pass_axe(page, width, scheme):
    use_screen(page, width, scheme)
    for path in ("/tournament", "/rules"):
        page.goto(path)
        assert_accessible(page)
    open_example(page, "open.trf")
    show_settings(page)
    assert_accessible(page)
