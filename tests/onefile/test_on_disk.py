"""Pages that are opened from a disk share their storage, so the one-file app keeps nothing there unasked."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import SCREENS, assert_accessible, names, opened, show, use_screen
from tests.support.browser.workbench import (
    DROP,
    KEEP_AS_RELEASED,
    ONE,
    TWO,
    asks_before_leaving,
    button,
    enter,
    recent,
    save,
    setting,
)
from tests.support.onefile.visiting import go, started, visiting

NOTHING = {"databases": {}, "texts": {}}
# All that the browser keeps for local pages, with each database as the keys that it holds.
KEPT = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const databases = {};
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    databases[name] = await done(database.transaction("kept").objectStore("kept").getAllKeys());
    database.close();
  }
  return { databases, texts: { ...localStorage, ...sessionStorage } };
}"""


@pytest.fixture
def page(browser, built):
    with visiting(browser, offline=True) as (page, _):
        page.file = built.as_uri()
        yield page


@pytest.fixture
def neighbour(page, tmp_path):
    """Another page on the same disk."""
    (path := tmp_path / "other.html").write_text("<title>Another page</title>")
    other = page.context.new_page()
    other.goto(path.as_uri())
    return other


def try_to_reload(page):
    """The browser asks first, and the user stays."""
    page.once("dialog", lambda question: question.dismiss())
    with page.expect_event("dialog"):
        page.evaluate("location.reload()")


def choose(page, name):
    page.locator("#on-disk summary").click()
    expect(page.locator("#on-disk")).to_contain_text("can read what is kept here: names, birth dates")
    for screen in SCREENS:
        use_screen(page, *screen)
        assert_accessible(page)
    button(page, name).click()
    expect(page.locator("#on-disk")).not_to_have_attribute("open", "")


def test_nothing_is_kept_and_nothing_is_lost_without_a_question(page, neighbour):
    page.goto(page.file)
    started(page)
    expect(page.get_by_text("Nothing is kept once this page is closed")).to_be_visible()
    assert not asks_before_leaving(page)
    box = page.get_by_label("Or paste a table")
    box.press_sequentially(ONE)
    try_to_reload(page)
    go(page, "Rules")
    go(page, "Tournament")
    expect(box).to_have_value(ONE)
    assert page.evaluate(KEPT) == NOTHING

    button(page, "Rank it").click()
    opened(page)
    enter(page, "penalty", "Ann=1")
    page.evaluate(DROP, ["second.csv", TWO])
    expect(page.locator("#name")).to_have_text("second.csv")
    save(page)
    go(page, "Buchholz")
    try_to_reload(page)  # for the first event
    go(page, "Tournament")
    expect(page.locator("#name")).to_have_text("second.csv")
    page.locator("#close").click()
    expect(recent(page)).to_contain_text(["second.csv", "Pasted table"])
    expect(page.locator("#recent li:has(.unsaved:visible) strong")).to_contain_text("Pasted table, ")
    recent(page).last.click()
    expect(setting(page, "penalty")).to_have_value("Ann=1")
    save(page)
    show(page, "crosstable")
    assert not asks_before_leaving(page)
    enter(page, "penalty", "Ann=0.5")
    assert asks_before_leaving(page)
    assert page.evaluate(KEPT) == neighbour.evaluate(KEPT) == NOTHING


def test_events_are_kept_once_that_is_chosen_and_until_it_is_taken_back(page, neighbour):
    page.goto(page.file)
    started(page)
    page.get_by_label("Or paste a table").fill(TWO)
    page.evaluate(DROP, ["club.csv", ONE])
    opened(page)
    choose(page, "Keep events in this browser anyway")
    assert not asks_before_leaving(page)
    assert len(neighbour.evaluate(KEPT)["databases"]["tiebreak"]) == 1  # which is what the page warned of
    page.reload()
    started(page)
    expect(names(page)).to_have_count(4)
    expect(page.get_by_text("Events are kept in this browser")).to_be_visible()
    expect(page.get_by_label("Or paste a table")).to_have_value(TWO)

    choose(page, "Remove all events, and keep none")
    page.locator("#close").click()
    expect(page.locator("#recent .unsaved")).to_be_visible()
    assert page.evaluate(KEPT) == {"databases": {"tiebreak": []}, "texts": {}}
    try_to_reload(page)


def test_an_event_that_a_release_kept_opens_and_can_be_removed(page, neighbour):
    neighbour.evaluate(KEEP_AS_RELEASED, [ONE, TWO])
    page.goto(page.file)
    started(page)
    expect(page.get_by_text("Earlier events are still in this browser")).to_be_visible()
    recent(page).click()
    expect(names(page)).to_have_count(4)
    show(page, "crosstable")
    assert not asks_before_leaving(page)
    enter(page, "unrated", "1000")
    page.once("dialog", lambda question: question.accept())
    with page.expect_event("dialog"):
        page.reload()
    started(page)
    recent(page).click()
    expect(setting(page, "unrated")).to_have_value("1400")  # the change was not written

    page.locator("#close").click()
    button(page, "Remove club.csv").click()
    expect(page.get_by_text("Nothing is kept once this page is closed")).to_be_visible()
    button(page, "Put it back").click()
    expect(page.locator("#recent .unsaved")).to_be_visible()
    assert page.evaluate(KEPT) == {"databases": {"tiebreak": []}, "texts": {}}
