"""The one-file app as its users meet it, in Chromium. Each load starts Python, so the tests are few and long."""

import contextlib
import csv
import shutil

import pytest
from playwright.sync_api import expect

import tiebreak
from tests.support import generate, tables
from tests.support.browser import running
from tests.support.browser.driving import SCREENS, as_file, assert_accessible, names, opened, printed, use_screen
from tests.support.browser.workbench import DROP, save
from tests.support.cases import EXAMPLES
from tests.support.onefile.hosting import hosting
from tests.support.onefile.visiting import STARTING_MS, go, started, visiting

OPEN = (EXAMPLES / "open.trf").read_text("utf-8")

# Python does not start until the test calls release().
HELD_BACK = """{
  const released = new Promise((resolve) => (window.release = resolve));
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) { released.then(() => post.call(this, message)); };
}"""
# Gives, for each way of reaching the address, whether it got there.
REACHING = """async (address) => {
  const loaded = (tag, fields) => new Promise((resolve) => {
    const element = Object.assign(document.createElement(tag), fields);
    Object.assign(element, { onload: () => resolve(true), onerror: () => resolve(false) });
    document.body.append(element);
  });
  return [
    await fetch(address).then(() => true, () => false),
    await loaded("img", { src: address }),
    await loaded("script", { src: address }),
    await loaded("link", { rel: "stylesheet", href: address }),
  ];
}"""
# Python's own worker has had its `fetch` replaced, so the policy is tried on another that is made in the same way.
FROM_A_WORKER = """(address) => new Promise((resolve) => {
  const script = `postMessage(await fetch("${address}").then(() => true, () => false))`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
})"""


@pytest.fixture
def offline(browser, built, tmp_path):
    """The file under another name, opened from disk with the network off."""
    copy = shutil.copy(built, tmp_path / "Turnier Süd #2 (1).html")
    with visiting(browser, offline=True, permissions=["clipboard-read", "clipboard-write"]) as (page, asked):
        page.file = copy.as_uri()
        yield page
    assert {url.partition("#")[0] for url in asked} == {copy.as_uri()}


def headline(page):
    return page.locator(".headline strong").first


def test_an_event_from_its_drop_to_its_prizes(offline):
    page, ranked = offline, [row.name for row in tiebreak.standings(tiebreak.read(EXAMPLES / "open.trf"))]
    page.add_init_script(HELD_BACK)
    page.goto(page.file)
    expect(page.get_by_role("progressbar", name="Starting")).to_be_visible()
    assert_accessible(page)
    page.evaluate(DROP, ["club.trf", OPEN])
    expect(page.locator("#starting")).to_contain_text("“club.trf” opens in a moment")
    page.evaluate("release()")
    started(page)
    expect(names(page)).to_have_text(ranked)

    names(page).first.get_by_role("button").press("Enter")
    expect(page.locator("#why-title")).to_contain_text(ranked[0])
    page.get_by_role("button", name="Close").press("Enter")
    sheet = " ".join(printed(page))
    assert all(name in sheet for name in ranked)
    assert "network" not in sheet
    page.get_by_text("Download", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    assert [row["Name"] for row in csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())] == ranked

    page.locator(".ranking thead").get_by_role("link", name="BH/C1").click()
    expect(page.locator("#answer h2")).to_have_text("Buchholz Cut 1 (BH/C1)")
    page.go_back()
    expect(names(page)).to_have_text(ranked)

    page.locator("#close").click()
    page.locator("#file").set_input_files(as_file("club.xlsx", tables.as_xlsx(tables.pairing_list())))
    expect(names(page)).to_have_count(11)
    page.locator("#close").click()
    page.locator("[data-example='published.csv']").click()
    opened(page, "audit")
    expect(page.locator("#view .audit")).to_be_visible()
    page.locator("#close").click()
    page.locator("[data-example='prize-giving.tiebreak']").click()
    opened(page, "prizes")
    expect(page.locator(".read-out")).to_contain_text(ranked[0])
    assert [row.name for row in tiebreak.standings(tiebreak.read(save(page).path()))] == ranked
    for width, scheme in SCREENS:
        use_screen(page, width, scheme)
        assert_accessible(page)

    page.locator("#on-disk summary").click()
    page.get_by_role("button", name="Keep events").click()
    expect(page.get_by_text("Events are kept in this browser")).to_be_visible()
    page.reload()
    page.evaluate("release()")
    started(page)
    expect(page.locator(".read-out")).to_contain_text(ranked[0])
    page.locator("#close").click()
    expect(page.locator("#recent li")).to_have_count(4)


def test_links_forms_and_history(offline):
    page = offline
    page.goto(page.file + "#/buchholz?v=1&scores=4,3.5,3,2,1&cut_high=0")
    started(page)
    expect(headline(page)).to_have_text("12.5")
    page.get_by_label("Opponents' final scores").fill("4, 3, 2, 1")
    expect(headline(page)).to_have_text("9")
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#copied")).to_contain_text("on this computer only")

    go(page, "Rules")
    expect(page.get_by_role("link", name="OpenAPI")).to_have_count(0)
    for key in ("Tab", "Enter", "Tab"):  # by the link that skips to the content
        page.keyboard.press(key)
    page.keyboard.type('"><i>zzz</i> #&\n')
    expect(page.locator("#answer h2")).to_have_text('Nothing is called “"><i>zzz</i> #&”')
    page.get_by_role("link", name="Licences").click()
    expect(page.locator("#licences")).to_contain_text("Mozilla Public License")
    use_screen(page, 360, "dark")
    assert_accessible(page)

    page.go_back()
    expect(page.locator("#answer h2")).to_contain_text("zzz")
    page.go_back()
    expect(page.locator("#answer")).to_have_count(0)
    page.go_back()
    expect(headline(page)).to_have_text("9")
    page.go_forward()
    expect(page).to_have_title("Rules and tie-breaks · tiebreak")

    with page.context.expect_page() as tab:
        page.get_by_role("link", name="Sonneborn-Berger").first.click(modifiers=["Control"])
    expect(tab.value.locator("#answer h2").first).to_contain_text("Sonneborn-Berger", timeout=STARTING_MS)
    page.goto(page.file + "#/nowhere")
    page.get_by_role("link", name="Back to the start").click()
    expect(page.locator("#drop")).to_be_visible()


def test_a_long_forecast_shows_progress_and_stops(offline):
    page = offline
    page.goto(page.file)
    page.evaluate(DROP, ["large.trf", generate.swiss(1, 400, 5, upsets=0, open_last=True)])
    started(page)
    opened(page)
    page.locator(".tabs [data-view=whatif]").click()
    page.get_by_text("Sampling", exact=True).click()
    page.get_by_label("Combinations to try").fill("1000000")
    page.keyboard.press("Enter")
    expect(page.locator("#forecasting progress[value]")).to_be_visible(timeout=STARTING_MS)
    page.get_by_role("button", name="Stop").press("Enter")
    expect(page.locator("#view")).to_contain_text("The forecast was stopped")
    page.locator(".tabs [data-view=standings]").click()
    expect(names(page)).to_have_count(400, timeout=STARTING_MS)  # Python starts again after a stop


def test_hosted_links_work_for_someone_else(browser, built):
    with hosting(built.read_bytes()) as host:
        with visiting(browser, permissions=["clipboard-read", "clipboard-write"]) as (page, _):
            page.goto(f"{host.address}/club/tools/ties.html")
            go(page, "Buchholz")
            page.get_by_label("Opponents' final scores").fill("5, 4, 3, 2, 1")
            page.get_by_role("button", name="Copy link").click()
            expect(page.locator("#copied")).to_have_text("Link copied.")
            link = page.evaluate("navigator.clipboard.readText()")
        with visiting(browser) as (page, _):
            page.goto(link)
            started(page)
            expect(headline(page)).to_have_text("9")  # without the highest and the lowest

            page.goto(f"{host.address}/buchholz?v=1&scores=4,3.5,3,2,1&cut_high=0")
            started(page)
            expect(headline(page)).to_have_text("12.5")
            page.get_by_label("Drop highest").fill("1")
            expect(headline(page)).to_have_text("8.5")
            assert page.url.startswith(f"{host.address}/buchholz?v=1&")
            go(page, "Tournament")
            page.locator("[data-example='open.trf']").click()
            expect(names(page).first).to_be_visible()
            expect(page.locator("#on-disk")).to_be_hidden()
            page.go_back()
            expect(headline(page)).to_have_text("8.5")
    assert host.asked == ["/club/tools/ties.html"] * 2 + ["/buchholz?v=1&scores=4,3.5,3,2,1&cut_high=0"]


def test_the_policy_blocks_a_request(browser, built):
    with hosting(b"") as host, contextlib.closing(browser.new_context()) as context:
        page = context.new_page()
        page.goto(built.as_uri())
        for name in ("Rules", "Tournament"):  # the policy outlasts a change of page
            assert page.evaluate(REACHING, host.address) == [False] * 4
            assert page.evaluate(FROM_A_WORKER, host.address) is False
            go(page, name)
        assert host.asked == []

        page.goto(host.address)  # with no policy, the same attempts arrive
        assert page.evaluate(REACHING, f"{host.address}/reached")[0] is True
        assert page.evaluate(FROM_A_WORKER, f"{host.address}/from-a-worker") is True


@pytest.mark.parametrize(
    ("lack", "message"),
    [
        ("delete WebAssembly.Tag", "too old"),
        ("window.Worker = class { constructor() { throw new RangeError('Out of memory'); } }", "not enough memory"),
    ],
)
def test_a_browser_that_cannot_run_it_says_why(offline, lack, message):
    page = offline
    page.add_init_script(lack)
    page.goto(page.file)
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("#starting")).to_be_hidden()
    go(page, "Buchholz")
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert_accessible(page)


def test_without_javascript_it_says_what_to_do(browser, built):
    with visiting(browser, java_script_enabled=False) as (page, _):
        page.goto(built.as_uri())
        expect(page.get_by_text("Open this file in an up-to-date")).to_be_visible()


def test_an_event_is_entered_and_projected_in_a_second_window(offline):
    page = offline
    page.goto(page.file)
    started(page)
    running.enter_two_rounds(page)
    hall = running.project_and_correct(page)
    names(hall).first.get_by_role("link").click()
    expect(hall.locator("#why-title")).to_have_text("Ada Lin")
    hall.locator("#back").click()
    expect(names(hall)).to_have_count(5)
    assert_accessible(hall)


def test_a_file_that_is_dropped_during_the_start_outlives_a_change_of_page(offline):
    page = offline
    page.add_init_script(HELD_BACK)
    page.goto(page.file)
    page.evaluate(DROP, ["club.trf", OPEN])
    expect(page.locator("#starting")).to_contain_text("“club.trf” opens in a moment")
    go(page, "Rules")
    page.evaluate("release()")
    started(page)
    go(page, "Tournament")
    expect(names(page)).to_have_count(11)
