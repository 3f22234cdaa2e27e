"""The pages, driven in Chromium."""

import csv
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests import tables
from tests.conftest import EXAMPLES, unavailable
from tests.serving import served

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not path:
        unavailable("Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def site(browser):
    with served(EXAMPLES / "open.trf") as address:
        yield address


@pytest.fixture
def page(browser, site):
    context = browser.new_context(base_url=site)
    page, problems = context.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("dialog", lambda dialog: problems.append(dialog.message) or dialog.dismiss())
    page.on("console", lambda message: "Content Security Policy" in message.text and problems.append(message.text))
    page.on(
        "request", lambda request: request.url.startswith(("http://127.0.0.1", "blob:")) or problems.append(request.url)
    )
    yield page
    context.close()
    assert problems == []


def headline(page):
    return page.locator(".headline strong").first


def names(page):
    return page.locator(".ranking tbody tr:visible th")


def example(page, name, view=None):
    page.goto("/tournament")
    expect(page.locator("#start")).to_have_attribute("aria-busy", "false")  # Any kept tournament is open by now.
    if page.locator("#event").is_visible():
        page.get_by_role("button", name="Open another").click()
    page.locator(f"[data-example='{name}']").click()
    expect(names(page).first).to_be_visible()
    if view:
        page.get_by_role("button", name=view, exact=True).click()


@pytest.mark.parametrize("name", ["progressive", "cumulative"])
def test_the_running_score_calculators(page, name):
    page.goto(f"/{name}")
    page.get_by_role("navigation", name="Presets").get_by_text("Late surge").click()
    expect(page.get_by_label("Results")).to_have_value("0, 1, 0.5, 1, 1")
    expect(headline(page)).to_have_text("8.5")
    page.get_by_role("button", name="Add a tied player").click()
    second = page.get_by_role("group", name="Player 2")
    second.get_by_label("Name").fill("<script>alert(1)</script>")
    second.get_by_label("Results").fill("W W X")
    expect(second.locator(".error:not(:empty)")).to_contain_text("round 3: 'X' is not a result")
    expect(second.get_by_label("Results")).to_have_value("W W X")
    second.get_by_label("Results").fill("WWDLW")
    page.locator("#cut").select_option(label="Two lowest")
    expect(headline(page)).to_have_text("8.5")
    expect(page.locator("#result")).to_contain_text(
        "<script>alert(1)</script> is ahead of Late on cut progressive, 8.5 to 7.5"
    )
    expect(page.locator("#result polyline")).to_have_count(2)

    page.goto(page.url)
    expect(page.locator("#result")).to_contain_text("8.5 to 7.5")
    expect(page.locator("#cut")).to_have_value("2,0")
    second.get_by_role("button", name="Remove").click()
    expect(headline(page)).to_have_text("7.5")


def test_the_buchholz_calculator(page):
    page.goto("/buchholz")
    page.get_by_label("Opponents' final scores").fill("8, 7, 6, 5, 3")
    page.get_by_role("combobox", name="Profile").select_option("2-1-0")
    expect(headline(page)).to_have_text("18")
    expect(page.locator(".dropped .value")).to_have_text(["8", "3"])
    page.get_by_label("Drop highest").fill("many")
    expect(page.locator("#error-cut_high")).to_have_text("Enter a whole number.")
    page.get_by_label("Drop highest").fill("0")
    expect(headline(page)).to_have_text("26")
    page.reload()
    expect(headline(page)).to_have_text("26")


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
    page.get_by_label("Rulebook", exact=False).first.select_option("fide-2009")
    page.get_by_role("button", name="Previous round").click()
    expect(page.locator("#view")).to_contain_text("after round 4")
    page.reload()
    expect(page.locator("#view")).to_contain_text("Rules: fide-2009")
    expect(page.locator("#view")).to_contain_text("Ranked by: PTS, BH/C1, SB, BH, DE, PS")
    shown = names(page).all_inner_texts()
    assert set(awkward.values()) < set(shown)

    page.get_by_text("Download").click()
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
    expect(page.get_by_label("Or paste a table")).to_have_value("Round,White,Black,Result\n1,Ann,Bob,1-O")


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


def test_explanations(page):
    example(page, "open.trf")
    page.locator("tr[data-id='1'] [data-code='BH/C1']").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("own score of 4, capped at 2.5")
    page.keyboard.press("Escape")
    page.get_by_label("Compare Okafor").check()
    page.get_by_label("Compare Moreau").check()
    expect(page.get_by_role("dialog")).to_contain_text("Moreau, Cleo is ahead of Okafor, Adaeze")


def test_audit_crosstable_and_comparison(page):
    example(page, "published.csv", "Audit")
    expect(page.locator("#view")).to_contain_text("1 difference found")
    expect(page.locator("#view")).to_contain_text("Places that would change under fide-2026")
    page.get_by_role("button", name="Crosstable", exact=True).click()
    expect(page.locator(".crosstable tbody tr")).to_have_count(13)
    page.get_by_role("button", name="Compare", exact=True).click()
    expect(page.locator("#view")).to_contain_text("change place")


def test_what_if(page):
    example(page, "last-round.trf", "What if")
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

    example(page, "open.trf", "What if")
    page.get_by_role("button", name="Reopen the last round").click()
    expect(page.locator("#view")).to_contain_text("5 open games")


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


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_every_page_fits_and_passes_axe(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")

    def check(ready):
        expect(page.locator(ready).first).to_be_visible()
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        violations = Axe().run(page).response["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    for path in ("/tournament", "/progressive?preset=junior-byes", "/buchholz", "/rules", "/hall", "/hall/player?id=1"):
        page.goto(path)
        check("h1")
    for view, ready in (
        ("Crosstable", ".crosstable"),
        ("Audit", ".audit"),
        ("Compare", ".comparison"),
        ("What if", ".forecast"),
    ):
        example(page, "last-round.trf", view)
        check(ready)
    example(page, "open.trf")
    page.get_by_text("More options").click()
    check(".chart")
    page.locator("[data-code='SB']").first.click()
    check("dialog")
