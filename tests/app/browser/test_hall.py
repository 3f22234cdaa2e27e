"""The hall screen, driven in Chromium. The page's clock is ours, so no test waits for it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import assert_accessible, names
from tests.support.cases import EXAMPLES
from tests.support.generate import swiss
from tests.support.hall import GAMES, game_list
from tests.support.serving import served

PROJECTOR, PHONE = {"width": 1920, "height": 1080}, {"width": 360, "height": 740}
LARGE = swiss(1, 200, 9).replace("142 9", "142 11")
IN_VIEW = """() => [...document.querySelectorAll("#board table:not([hidden]) tbody tr")].filter((row) => {
  const box = row.getBoundingClientRect(), room = document.getElementById("board").getBoundingClientRect();
  return box.bottom <= Math.min(room.bottom, innerHeight) + 1 && box.right <= room.right + 1;
}).map((row) => row.dataset.id)"""


def on_the_projector(page, address):
    page.set_viewport_size(PROJECTOR)
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.goto(address)
    expect(page.locator("body.wall")).to_be_attached()


@pytest.mark.parametrize("tiebreaks", ["BH/C1,BH,SB", "BH/C1,BH,SB,DE,WIN,PS,ARO,TPR,KS,BPG"])
def test_200_players_come_round_within_30_seconds(page, saved, tiebreaks):
    with served(saved(LARGE), "-t", tiebreaks) as address:
        on_the_projector(page, address)
        seen = set()
        for _ in range(15):
            seen.update(page.evaluate(IN_VIEW))
            page.clock.run_for(2000)
        assert len(seen) == 200
        expect(page.locator("#page-number")).to_contain_text("Page 1 of")
        assert names(page).first.evaluate("cell => parseFloat(getComputedStyle(cell).fontSize)") >= 22
        expect(page.get_by_text("Provisional standings")).to_be_in_viewport()
        expect(page.get_by_text("after round 9 of 11")).to_be_in_viewport()


def test_a_new_table_does_not_restart_the_paging(page, saved):
    with served(saved(LARGE)) as address:
        on_the_projector(page, address)
        page.get_by_role("button", name="Next page").press("Enter")
        saved(LARGE.replace("142 11", "142 12"))
        page.clock.run_for(2500)
        expect(page.get_by_text("after round 9 of 12")).to_be_visible()
        expect(page.locator("#page-number")).to_contain_text("Page 2 of")
        expect(page.get_by_role("button", name="Next page")).to_be_focused()
        page.clock.run_for(5000)  # less than a whole page's time since the update
        expect(page.locator("#page-number")).to_contain_text("Page 3 of")
        page.get_by_role("button", name="Pause").press("Enter")
        page.clock.fast_forward(60_000)
        expect(page.locator("#page-number")).to_contain_text("Page 3 of")
        page.clock.fast_forward(61_000)
        expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_a_phone_gets_one_list_to_search_that_follows_the_file(page, saved):
    text = (EXAMPLES / "open.trf").read_text()
    page.set_viewport_size(PHONE)
    with served(saved(text)) as address:
        page.goto(address)
        expect(page.locator("#board table")).to_have_count(1)
        expect(names(page)).to_have_count(11)
        page.get_by_label("Find a name").fill("lukasz")
        expect(page.get_by_text("Nobody found")).to_be_visible()
        saved(text.replace("Moreau, Cleo ", "<b>Łukasz</b>"))
        expect(names(page)).to_have_text(["<b>Łukasz</b>"])
        expect(page.get_by_label("Find a name")).to_be_focused()
        names(page).get_by_role("link").click()
        expect(page.locator("main")).to_contain_text("is in place 1")
        assert_accessible(page)


def test_the_arbiter_accepts_a_shorter_file_and_states_the_rounds_by_keyboard(page, saved):
    page.set_viewport_size(PROJECTOR)
    with served(saved(game_list())) as address:
        page.goto(address)
        saved(game_list(GAMES[:6]))
        expect(page.get_by_text("Showing the last good table")).to_be_in_viewport()
        expect(names(page).first).to_have_text("Bob")
        assert_accessible(page)
        page.get_by_role("button", name="Accept this version").press("Enter")
        expect(names(page).first).to_have_text("Ann")
        expect(page.get_by_text("Provisional standings")).to_be_visible()
        page.get_by_label("How many rounds").press("2")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Final standings")).to_be_visible()
    expect(page.get_by_text("The server cannot be reached")).to_be_in_viewport()


def test_the_views_fit_and_pass_axe(page):
    with served(EXAMPLES / "open.trf", "--fund", EXAMPLES / "fund.toml") as address:
        page.goto(address)
        for view, size, scheme in (
            ("Under 1800", PHONE, "dark"),
            ("Prizes", PHONE, "light"),
            ("Prizes", PROJECTOR, "dark"),
        ):
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=scheme)
            page.get_by_role("link", name=view).press("Enter")
            expect(page.get_by_role("link", name=view)).to_have_attribute("aria-current", "page")
            page.wait_for_load_state()
            assert_accessible(page)
        assert names(page).locator("a").evaluate_all("all => all.every((a) => a.scrollWidth <= a.clientWidth)")


def test_a_phone_sees_the_prize_without_scrolling_sideways(page):
    page.set_viewport_size(PHONE)
    with served(EXAMPLES / "open.trf", "--fund", EXAMPLES / "fund.toml") as address:
        page.goto(f"{address}/hall?view=prizes")
        expect(page.get_by_role("cell", name="Riverside Cup")).to_be_visible()
        assert page.locator("#board").evaluate("board => board.scrollWidth <= board.clientWidth")


def test_the_screen_waits_for_round_1_and_then_fills_by_itself(page, saved):
    page.set_viewport_size(PROJECTOR)
    with served(saved("")) as address:
        page.goto(address)
        expect(page.get_by_text("Waiting for the results of round 1")).to_be_in_viewport()
        assert_accessible(page)
        saved(game_list(GAMES[:3]))
        expect(names(page).first).to_have_text("Ann")


def test_tabbing_to_a_name_holds_the_page_and_a_printout_has_everyone(page, saved):
    with served(saved(LARGE)) as address:
        on_the_projector(page, address)
        page.locator("#board").focus()
        for _ in range(page.locator("#board table:not([hidden]) thead").first.get_by_role("link").count() + 1):
            page.keyboard.press("Tab")
        page.clock.run_for(12_000)
        expect(names(page).first.get_by_role("link")).to_be_focused()
        page.get_by_label("Find a name").fill("nobody at all")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        page.emulate_media(media="print")
        expect(page.locator("#board tr[data-id]:visible")).to_have_count(200)
        expect(page.get_by_text("Provisional standings")).to_be_visible()


def test_a_long_event_name_leaves_the_category_in_view(page, saved):
    text = (EXAMPLES / "open.trf").read_text().replace("012 ", "012 " + "The Long-Named Memorial " * 5, 1)
    with served(saved(text), "--fund", EXAMPLES / "fund.toml") as address:
        on_the_projector(page, f"{address}/hall?category=Under+1800")
        expect(page.get_by_role("heading").get_by_text("Under 1800")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("players", [8, 60])
def test_a_category_has_room_for_a_very_long_name(page, saved, players):
    long = "Featherstonehaugh-Wolfeschlegelstein Maximiliana Alexandra"
    games = [(1, long if at == 0 else f"White {at}", f"Black {at}", "1-0") for at in range(players // 2)]
    fund = saved(game_list(games)).with_name("fund.toml")
    fund.write_text('version = 1\n[[category]]\nname = "Unrated"\nunrated = "only"\nmoney = [50]\n')
    with served(saved(game_list(games)), "--fund", fund) as address:
        on_the_projector(page, f"{address}/hall?category=Unrated")
        expect(page.get_by_role("columnheader", name="Overall").first).to_be_visible()
        assert page.get_by_role("link", name=long).evaluate("name => name.scrollWidth <= name.clientWidth")
        assert page.locator("#board").evaluate("board => board.scrollWidth <= board.clientWidth")
